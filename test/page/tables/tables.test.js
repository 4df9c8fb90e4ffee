import { loadPage } from '../../../src/api/load-page.js';
import { toMarkdown } from '../../../src/api/to-markdown.js';
import { toText } from '../../../src/api/to-text.js';
import { layOut } from '../../../src/core/layout/builder.js';
import { optionReader } from '../../../src/core/options/check.js';
import { TEXT_RULES } from '../../../src/core/options/rules.js';
import { TABLE_ROLES } from '../../../src/page/tables/grids.js';
import { tablesOf } from '../../../src/page/tables/tables.js';

function tables(html, options) {
  const settings = optionReader(TEXT_RULES)(options);
  const page = loadPage(html, settings);
  return tablesOf(layOut(page, settings, { roles: TABLE_ROLES }), page, settings);
}

const GRID = '<tr><td>a<td>b<tr><td>c<td>d';
const COLUMN = `<p>${'word '.repeat(50)}`.repeat(2);
const ruled = (table) => ({ rules: [{ selector: 'table', table }] });

test.each([
  ['a header row', `<table><tr><th>a<th>b<tr><td>${COLUMN}<td><h2>d</h2>`],
  ['two full rows', `<table>${GRID}`],
  ['one full row under a title', '<table><tr><th colspan=2>a<tr><td>b<td>c'],
  ['a heading with its value', '<table><tr><th>a<td>b'],
  ['one full row with a caption', '<table><caption>a</caption><tr><td>b<td>c'],
  ['a long cell of one paragraph', `<table>${GRID}<tr><td>e<td><p>${'word '.repeat(200)}`],
  ['a column that is hidden', `<table>${GRID}<div hidden>${COLUMN}</div>`],
  ['ARIA roles', `<div role=table>${'<div role=row><b role=cell>a</b><b role=cell>b</b></div>'.repeat(2)}`],
  ['a rule', '<table role=presentation><tr><td>a<td>b', ruled('data')],
])('data: %s', (_, html, options = {}) => expect(tables(html, options)).toHaveLength(1));

test.each([
  ['one row', '<table><tr><td>a<td>b'],
  ['one row of header cells', '<table><tr><th>a<th>b'],
  ['one column', '<table><tr><td>a<td> <tr><td>b<td>'],
  ['its role', `<table role=presentation><tr><th>a<th>b${GRID}`],
  ['a column of text', `<table>${GRID}${COLUMN}`],
  ['a heading', `<table>${GRID}<h2>e</h2>`],
  ['a table inside', `<table>${GRID}<table><tr><td>e</table>`],
  ['a rule', `<table><tr><th>a<th>b${GRID}`, ruled('layout')],
])('layout: %s', (_, html, options = {}) => expect(tables(html, options)).toEqual([]));

test('a rule settles whether plain text joins the lines of a cell', () => {
  expect(toText('<table><tr><td>a<br>b<td>c', ruled('data'))).toBe('a b\tc');
  expect(toText('<table><tr><th>x<td>a<br>b', ruled('layout'))).toBe('x\ta\nb');
});

test('a table has its caption, its range, and spanning cells in each place', () => {
  const html = `x<table><caption>Piers</caption><tr><th rowspan=2>Pier<th colspan=2>Depth<tr><th>low<th>high
    <tr><td rowspan=2>North<td>9<br>m<td>12<tr><td colspan=2>closed<tbody><tr><td><td>1<td>2`;
  expect(tables(html)).toEqual([
    {
      caption: 'Piers',
      header: ['Pier', 'Depth low', 'Depth high'],
      rows: [
        ['North', '9 m', '12'],
        ['North', 'closed', 'closed'],
        ['', '1', '2'],
      ],
      start: 3,
      end: 55,
    },
  ]);
});

test.each([
  ['none', GRID, null],
  ['bold cells', `<tr><td><b>x</b><td><b>y</b>${GRID}`, ['x', 'y']],
  ['headings of rows', '<tr><th>a<td>b<tr><th>c<td>d', null],
  ['a first row whose value is missing', '<tr><th>a<td><tr><th>c<td>d', null],
  ['the title of a group of rows', `<tr><th>x<th>y<tr><th colspan=2>z${GRID}`, ['x', 'y']],
  ['rows in thead', `<thead><tr><td>x<td>y<tr><td>kg<td>m<tbody>${GRID}`, ['x kg', 'y m']],
  ['a title of the table', `<tr><th colspan=2>x<tr><th>y<th>z${GRID}`, ['x y', 'x z']],
])('the header with %s', (_, rows, header) => expect(tables(`<table>${rows}`)[0].header).toEqual(header));

test('a row span ends with its group of rows, and counts empty rows', () => {
  const html = '<table><tr><td rowspan=9>a<td rowspan=2>b<td>c<tr><tr><td>d<td>e<tbody><tr><td><td>f<td>g';
  expect(tables(html)[0].rows.map((row) => row.join())).toEqual(['a,b,c', 'a,d,e', ',f,g']);
});

test('a result that repeats itself without measure is refused', () => {
  const html = `<table><tr><th>a<th>b<tr><td rowspan=0>${'x'.repeat(50_000)}${'<tr><td>c'.repeat(500)}`;
  expect(() => tables(html)).toThrow(expect.objectContaining({ code: 'RESULT_TOO_LARGE' }));
});

test.each([
  ['units', '<tr><th>x<th>y<tr><th><th>(kg)', ['x', 'y (kg)']],
  ['a second language', '<tr><th>Name<th>Age<tr><th>Nom<th>Âge', ['Name Nom', 'Age Âge']],
  ['totals', '<tr><th>x<th>y<tr><th>World<th>8,000', ['x', 'y']],
])('a second row of headings with %s', (_, rows, header) => {
  expect(tables(`<table>${rows}${GRID}`)[0].header).toEqual(header);
});

describe('figures that are split over cells', () => {
  const FILING = `<table><tr><td><td colspan=3><b>2025</b><tr><td>Sales<td>$<td>4,210<td><tr><td>Other<td><td>12<td>
    <tr><td>Margin<td colspan=2>(1.5<td>)%<tr><td>Net<td><b>€</b><td><b>(5</b><td><b>)</b>`;

  test('are whole, and in one column', () => {
    expect(tables(FILING)[0].rows.map((row) => row.join())).toEqual([
      'Sales,$4,210',
      'Other,12',
      'Margin,(1.5)%',
      'Net,€(5)',
    ]);
    expect(toMarkdown(FILING).split('\n').slice(4)).toEqual(['| Margin | (1.5)% |', '| Net | **€(5)** |']);
  });

  test.each([
    ['signs under a heading', '<tr><th>Sign<th>Code<tr><td>$<td>36', ['$', '36']],
    ['signs in every row', '<tr><td>€<td>8364<tr><td>$<td>36', ['$', '36']],
    ['units of several kinds', '<tr><th colspan=2>x<tr><td>3<td>kg<tr><td>4<td>%', ['4', '%']],
  ])('are not %s', (_, rows, last) => expect(tables(`<table>${rows}`)[0].rows.at(-1)).toEqual(last));
});

test('a cell without text has what its icons say, as in Markdown', () => {
  const html = '<table><tr><th>a<th><i title=Audit></i><tr><td><svg aria-label=Yes></svg><td><input type=checkbox>';
  expect(tables(html)[0]).toMatchObject({ header: ['a', 'Audit'], rows: [['Yes', '[ ]']] });
  expect(toMarkdown(html).replaceAll('\\', '')).toBe('| a | Audit |\n| --- | --- |\n| Yes | [ ] |');
  expect(JSON.stringify(tables(html, { images: 'none' }))).not.toContain('Yes');
});

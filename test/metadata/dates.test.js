import { extract } from '../../src/index.js';
import { runModule } from '../support/run.js';

const below = (html, lang = '') => extract(`<html lang="${lang}"><h1>Quay reopens</h1>${html}`);
const tag = (time) => `<meta property=article:published_time content="${time}">`;

test.each([
  '2026-03-04',
  '4 March 2026',
  'Wednesday, Mar. 4th, 2026 at 9:30 p.m.',
  '4<sup>th</sup> of March, 2026',
  '4. März 2026',
  '04.03.26',
  '4 de marzo de 2026',
  '4 mars 2026',
  '4 marca 2026',
  '4 марта 2026 г.',
  '2026年3月4日',
  '2026년 3월 4일',
  '<time datetime="2026-03-04T23:30-05:00">yesterday</time>',
  '<span itemprop=datePublished content=20260304>today</span>',
  'This was published on 4 March 2026.',
])('%s is 4 March 2026', (text) => {
  expect(below(`<p>${text}</p>`)).toMatchObject({ published: '2026-03-04', modified: null });
});

test.each([
  ['01/02/2024', '', null],
  ['01/02/2024', 'en', null],
  ['01/02/2024', 'en-US', '2024-01-02'],
  ['01/02/2024', 'en-GB', '2024-02-01'],
  ['01/02/2024', 'fr', '2024-02-01'],
  ['13/02/2024', '', '2024-02-13'],
  ['02/13/2024', '', '2024-02-13'],
  ['29.02.2024', '', '2024-02-29'],
  ['29.02.2023', '', null],
  ['Version 1.2.10', '', null],
  ['March 2026', '', null],
  ['The regatta starts on 4 March 2026.', '', null],
])('%s in the language "%s" is %s', (text, lang, published) => {
  expect(below(`<p>${text}</p>`, lang).published).toBe(published);
});

test.each([
  ['<p>Updated 6 March 2026, first published 4 March 2026', '2026-03-04'],
  ['<p>4 March 2026 (updated 6 March 2026)', '2026-03-04'],
  [
    '<p><b>Updated</b> <time datetime=2026-03-06>Friday</time> <time datetime=2026-03-04>Wednesday</time>',
    '2026-03-04',
  ],
  ['<dl><dt>Last updated<dd>6 March 2026</dl>', null],
  ['<meta property=article:modified_time content=2026-03-06>', null],
])('%s tells a change from the publication', (html, published) => {
  expect(below(html)).toMatchObject({ published, modified: '2026-03-06' });
});

test.each(['0001-01-01T00:00:00Z', '1970-01-01T00:00:00Z', '2026-13-01', 'soon'])('%s is no date', (time) => {
  expect(extract(tag(time)).published).toBeNull();
});

test('a time in UTC gives way only to the neighbouring day that the page shows', () => {
  expect(below(`${tag('2026-03-01T02:00:00Z')}<p>28 February 2026`).published).toBe('2026-02-28');
  expect(below(`${tag('2026-03-01T02:00:00Z')}<p>27 February 2026`).published).toBe('2026-03-01');
  expect(below(`${tag('2026-03-01T02:00:00+01:00')}<p>28 February 2026`).published).toBe('2026-03-01');
});

test.each([
  ['/2026/03/04/quay', '2026-03-04'],
  ['/2026/mar/04/quay', '2026-03-04'],
  ['/quay-2026-03-04.html', '2026-03-04'],
  ['/2026/03/quay', null],
  ['/quay?from=/2026/03/04/', null],
])('the date in %s is %s', (path, published) => {
  expect(extract('<p>Tea', { baseUrl: `https://example.com${path}` }).published).toBe(published);
});

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])('the day is the same in %s', (zone) => {
  const pages = JSON.stringify(['2026-03-04T23:30:00-05:00', 'Wed, 04 Mar 2026 00:30:00 GMT'].map(tag));
  const program = `import { extract } from 'plaintree'; process.env.TZ = '${zone}';
    console.log(${pages}.map((html) => extract(html).published).join());`;
  expect(runModule(program)).toBe('2026-03-04,2026-03-04\n');
});

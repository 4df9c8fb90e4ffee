import assert from 'node:assert/strict';
import fc from 'fast-check';
import { chunk } from '../../../src/api/chunk.js';
import { extract } from '../../../src/api/extract.js';
import { toText } from '../../../src/api/to-text.js';
import { check, markup, tableMarkup } from '../../support/markup.js';

const texts = (html, options) => chunk(html, options).map(({ text }) => text);
const words = (text) => text.match(/\S+/g)?.length ?? 0;
const ink = (text) => text.replace(/\s/g, '');

describe('sections', () => {
  test('a chunk ends with its section, and a bare heading joins what follows', () => {
    expect(chunk('Hello<h1 id=b>Boats</h1><h2 id=s>Skiffs</h2>Small.<h2>Yawls</h2>')).toEqual([
      { text: 'Hello', start: 0, end: 5, path: [], anchor: null, tableHeader: null },
      {
        text: 'Boats\n\nSkiffs\n\nSmall.',
        start: 7,
        end: 28,
        path: ['Boats', 'Skiffs'],
        anchor: 's',
        tableHeader: null,
      },
      { text: 'Yawls', start: 30, end: 35, path: ['Boats', 'Yawls'], anchor: null, tableHeader: null },
    ]);
  });

  test('each chunk of a long run of bare headings has the path of its last', () => {
    const paths = chunk('<h2>aa</h2><h2>bb</h2><h2>cc</h2><h2>dd</h2>', { size: 6 }).map(({ path }) => path);
    expect(paths).toEqual([['bb'], ['dd']]);
  });

  test('the URL of a link around a heading is no text of its own', () => {
    expect(texts('<a href=/a><h1>A</h1></a><h2>B</h2>b', { links: 'inline' })).toEqual(['A [/a]\n\nB\n\nb']);
  });

  test('an entry has its own anchor, and the section goes on after it', () => {
    const html = '<h1 id=m>Module</h1>Intro<dl><dt id=f>f()<dd>Runs.</dl>More';
    expect(chunk(html).map(({ text, anchor }) => [text, anchor])).toEqual([
      ['Module\n\nIntro', 'm'],
      ['f()\nRuns.', 'f'],
      ['More', 'm'],
    ]);
  });

  test('a rule can make a heading', () => {
    const rules = [{ selector: '.title', as: 'h2', after: ':' }];
    expect(chunk('a<div class=title id=b>B</div>b', { rules })[1]).toMatchObject({ text: 'B:\n\nb', anchor: 'b' });
  });

  test('the list of footnotes is a chunk of no section', () => {
    expect(chunk('<h1 id=a><a href=/x>A</a></h1>', { links: 'footnote' })).toMatchObject([
      { text: 'A [1]', path: ['A'], anchor: 'a' },
      { text: '[1] /x', path: [], anchor: null },
    ]);
  });
});

test.each([
  ['between blocks', '<p>One.<p>Two. Three four.', 18, ['One.', 'Two. Three four.']],
  ['between lines', 'One.<br>Two. Three four.', 18, ['One.', 'Two. Three four.']],
  ['a block that must be cut anyway', '<p>One.<p>Two. Three four. Five.', 18, ['One.\n\nTwo.', 'Three four. Five.']],
  ['between words', 'one two three four', 10, ['one two', 'three four']],
  ['between the words of Japanese', '今日は図書館に行きます', 5, ['今日は', '図書館に', '行きます']],
  ['between cells', '<table><tr><td>aa bb cc<td>dd ee</table>', 12, ['aa bb cc', 'dd ee']],
  ['between graphemes', 'e\u0301e\u0301👩‍🚀', 5, ['e\u0301e\u0301', '👩‍🚀']],
  ['a grapheme that is too large between code points', '👩‍🚀', 3, ['👩‍', '🚀']],
  ['no code point', '😀😀', 1, ['😀', '😀']],
  [
    'a paragraph sooner than leave its heading alone',
    '<h1>Tide</h1>It rose. It fell.',
    18,
    ['Tide\n\nIt rose.', 'It fell.'],
  ],
  [
    'a long sentence after its heading',
    '<h1>Tide</h1>it rose and then it fell',
    18,
    ['Tide\n\nit rose and', 'then it fell'],
  ],
  ['no code that fits', '<h1>Run</h1><pre>a()\n\nb()</pre>', 9, ['Run', 'a()\n\nb()']],
  ['no item that fits', '<ul><li>One<li><p>Two<p>Three<li>Four</ul>', 11, ['One', 'Two\n\nThree', 'Four']],
  ['no item, with its sublist', '<ul><li>One<li>Two<ul><li>a<li>b</ul></ul>', 9, ['One', 'Two\na\nb']],
  ['no row that fits', '<table><tr><td>a<td>b<tr><td>c<br>d<td>e</table>', 6, ['a\tb', 'c\nd\te']],
  ['code with its indentation', '<pre>if a:\n  b()\n  c()</pre>', 12, ['if a:\n  b()', '  c()']],
  ['off indentation that leaves no room', '<pre>a\n        b()</pre>', 4, ['a', 'b()']],
])('cuts %s', (_, html, size, expected) => {
  expect(texts(html, { size })).toEqual(expected);
});

describe('a lead-in stays with what follows', () => {
  test.each([
    ['a colon', '<p>It is late.<p>Run this:<pre>go()\nstop()</pre>', 24, ['It is late.', 'Run this:\n\ngo()\nstop()']],
    [
      'a colon in Chinese',
      '<p>天色已经晚了。<p>步骤如下：<p>先烧水再泡茶。',
      15,
      ['天色已经晚了。', '步骤如下：\n\n先烧水再泡茶。'],
    ],
    ['a colon in Amharic', '<p>ጊዜው መሽቷል።<p>ደረጃዎች፦<p>ውሃ አፍላ።', 18, ['ጊዜው መሽቷል።', 'ደረጃዎች፦\n\nውሃ አፍላ።']],
    [
      'a colon and a mark of direction',
      '<p>תה חם מאוד.<p>כך:&rlm;<p>מים חמים.',
      18,
      ['תה חם מאוד.', 'כך:\u200f\n\nמים חמים.'],
    ],
    ['Thai, which has no colon', '<p>ชาร้อนมาก<p>ดังนี้<ul><li>ต้มน้ำ</ul>', 18, ['ชาร้อนมาก', 'ดังนี้\n\nต้มน้ำ']],
    [
      'several terms',
      '<dl><dt>-a<dd>Sends all.<dt>-q<dt>--quiet<dd>Says less.</dl>',
      25,
      ['-a\nSends all.', '-q\n--quiet\nSays less.'],
    ],
    [
      'a caption and a header',
      '<p>It is late.<table><caption>Piers</caption><tr><th>N<th>D<tr><td>aaa<td>111</table>',
      22,
      ['It is late.', 'Piers\nN\tD\naaa\t111'],
    ],
    [
      'the title of a note',
      '<p>It is late.<aside><h3>Note</h3>Bring a coat.</aside>',
      20,
      ['It is late.', 'Note\n\nBring a coat.'],
    ],
    [
      'the last sentence of a long line',
      '<p>It is late. Run:<pre>go()\nstop()</pre>',
      18,
      ['It is late.', 'Run:\n\ngo()\nstop()'],
    ],
    ['by cutting into a paragraph', '<p>He said:<p>Go now. It is late.', 20, ['He said:\n\nGo now.', 'It is late.']],
    ['by cutting a long sentence', '<p>He said:<p>go now for it is late', 16, ['He said:\n\ngo now', 'for it is late']],
    ['but not by cutting code that fits', '<p>Run this:<pre>go()\nstop()</pre>', 16, ['Run this:', 'go()\nstop()']],
    [
      'but not a caption below its picture',
      '<figure><img alt="A pier."><figcaption>At dusk</figure><p>It is late.',
      20,
      ['A pier.\n\nAt dusk', 'It is late.'],
    ],
    ['but not a whole sentence', '<p>One.<p>It is late.<pre>go()</pre>', 18, ['One.\n\nIt is late.', 'go()']],
  ])('%s', (_, html, size, expected) => {
    expect(texts(html, { size })).toEqual(expected);
  });

  test('sooner than an overlap', () => {
    const html = '<p>Aa aa aa aa. Bb bb.<p>Run:<pre>go()\nstop()</pre>';
    expect(texts(html, { size: 20, overlap: 6 })).toEqual(['Aa aa aa aa. Bb bb.', 'Run:\n\ngo()\nstop()']);
  });
});

describe('minSize', () => {
  const menu = '<h1>Menu</h1><h2 id=t>Tea</h2>Hot.<h2 id=c>Cake</h2>Sweet.<h2 id=p>Pie</h2>Warm.';

  test('joins sections until they are no longer small, under the path that they share', () => {
    expect(chunk(menu, { minSize: 20 })).toMatchObject([
      { text: 'Menu\n\nTea\n\nHot.\n\nCake\n\nSweet.', start: 0, end: 29, path: ['Menu'], anchor: 't' },
      { text: 'Pie\n\nWarm.', path: ['Menu', 'Pie'], anchor: 'p' },
    ]);
  });

  test.each([
    ['a section of just that size', { minSize: 15 }, ['t', 'c']],
    ['sections that do not fit together', { minSize: 20, size: 24 }, ['t', 'c']],
    ['by the units of measure', { minSize: 2, measure: words }, ['t', 'c', 'p']],
  ])('leaves alone %s', (_, options, anchors) => {
    expect(chunk(menu, options).map(({ anchor }) => anchor)).toEqual(anchors);
  });

  test('does not join the list of footnotes', () => {
    expect(texts('<a href=/x>A</a>', { links: 'footnote', minSize: 50 })).toEqual(['A [1]', '[1] /x']);
  });
});

describe('overlap', () => {
  test.each([
    ['whole sentences', 'Aa aa. Bb bb. Cc cc. Dd dd.', 20, 13, ['Aa aa. Bb bb. Cc cc.', 'Bb bb. Cc cc. Dd dd.']],
    ['whole lines', 'aa<br>bb<br>cc<br>dd', 8, 4, ['aa\nbb\ncc', 'cc\ndd']],
    ['no part of a sentence', 'Aa aa. Bb bb. Cc cc.', 13, 5, ['Aa aa. Bb bb.', 'Cc cc.']],
    ['nothing of another section', 'Aa aa. Bb bb.<h1>C</h1>c', 20, 10, ['Aa aa. Bb bb.', 'C\n\nc']],
    ['nothing that would cut code', 'Aa aa. Bb bb.<pre>c()\nd()\ne()</pre>', 14, 7, ['Aa aa. Bb bb.', 'c()\nd()\ne()']],
  ])('repeats %s', (_, html, size, overlap, expected) => {
    expect(texts(html, { size, overlap })).toEqual(expected);
  });

  test('is in the units of measure', () => {
    expect(texts('Aaa aaa. Bbb bbb. Ccc ccc.', { size: 4, overlap: 2, measure: words })).toEqual([
      'Aaa aaa. Bbb bbb.',
      'Bbb bbb. Ccc ccc.',
    ]);
  });
});

describe('tableHeader', () => {
  const rows = '<tr><td>aa<td>11<tr><td>bb<td>22';
  const headers = (html) => chunk(html, { size: 5 }).map(({ tableHeader }) => tableHeader);

  test.each([
    ['a row of th', `<table><tr><th>N<th>D${rows}</table>after`, [null, 'N\tD', 'N\tD', null]],
    ['a thead', `<table><thead><tr><td>N<td>D<tbody>${rows}</table>`, [null, 'N\tD', 'N\tD']],
    ['two rows', `<table><tr><th colspan=2>T<tr><th>N<th>D${rows}</table>`, [null, 'T\nN\tD', 'T\nN\tD']],
    ['a row with an empty corner', `<p>x<table><tr><td><th>D${rows}</table>`, [null, '\tD', '\tD']],
    ['not a row that only starts with th', `<table><tr><th>N<td>D${rows}</table>`, [null, null, null]],
    ['not that of a layout table', `<table role=presentation><tr><th>N<th>D${rows}</table>`, [null, null, null]],
    ['not a th further down', `<table>${rows}<tr><th>N<th>D${rows}</table>`, [null, null, null, null, null]],
    [
      'that of the innermost table',
      `<table><tr><th>O<th>P<tr><td><table><tr><th>N<th>D${rows}</table><tr><td>after</table>`,
      [null, 'O\tP', 'N\tD', 'N\tD', 'O\tP'],
    ],
  ])('is %s', (_, html, expected) => {
    expect(headers(html)).toEqual(expected);
  });

  test('what every chunk repeats is bounded', () => {
    const long = 'word '.repeat(1000);
    const { path, tableHeader } = chunk(`<h1>${long}</h1><table><tr><th>${long}${rows.repeat(200)}</table>`).at(-1);
    expect([path[0].length, tableHeader.length]).toEqual([300, 1000]);
  });
});

test.each([
  [{ size: 0 }, /size must be a whole number of 1 or more/],
  [{ size: 10, overlap: 10 }, /overlap must be less than the size of 10/],
  [{ measure: 'tokens' }, /measure must be a function/],
  [{ measure: () => {} }, /not undefined/],
  [{ measure: () => Number.NaN }, /not NaN/],
  [{ measure: () => -1 }, /not -1/],
  [{ measure: () => Number.POSITIVE_INFINITY }, /not Infinity/],
  [{ measure: () => '3' }, /not this string/],
  [{ measure: async () => 3 }, /cannot be async/],
  [{ measure: (text) => text.split(' ') }, /Return its length/],
])('refuses bad options, case %#', (options, message) => {
  expect(() => chunk('one two', options)).toThrow(
    expect.objectContaining({ code: 'INVALID_OPTION', message: expect.stringMatching(message) }),
  );
});

describe('measure is called a few times a chunk, on a linear amount of text', () => {
  const sentence = (index) => `Boat ${index} ${'left the quay '.repeat(1 + ((index * index) % 7))}at noon. `;
  const shapes = {
    prose: (count) => Array.from({ length: count }, (_, i) => (i % 5 ? '' : '<p>') + sentence(i)).join(''),
    'short lines': (count) => 'x<br>'.repeat(10 * count),
    'one sentence': (count) => 'word '.repeat(10 * count),
    'one word': (count) => 'w'.repeat(50 * count),
    'one table': (count) => `<table>${'<tr><td>Aa aa. Bb bb.<td>cc'.repeat(count)}`,
    'nested items': (count) => '<ul><li>one two three'.repeat(count),
    'bare headings': (count) => '<h2>one two</h2>'.repeat(count),
    'mixed scripts': (count) => `${'今日は雨です。'.repeat(40)}<p>${'Rain today. '.repeat(60)}`.repeat(count / 20),
  };
  // As with a tokenizer, a unit is some letters or one other character.
  const tokens = (text) => text.match(/ ?[a-z]{1,6}|[^ ]/gi)?.length ?? 0;

  test.each(
    Object.keys(shapes).flatMap((name) => [
      [name, 500, 0],
      [name, 4000, 0],
      [name, 4000, 20],
    ]),
  )('%s, %i of them, overlap %i', (name, count, overlap) => {
    const html = shapes[name](count);
    const lengths = [];
    const measure = (text) => lengths.push(text.length) && tokens(text);
    const chunks = chunk(html, { size: 100, overlap, measure });
    expect(chunks.filter(({ text }) => tokens(text) > 100)).toEqual([]);
    expect(lengths.length / chunks.length).toBeLessThan(12);
    expect(lengths.reduce((sum, length) => sum + length) / toText(html).length).toBeLessThan(14);
  });
});

test('on broken markup, chunks are ranges that fit, keep to their section and cover the text', () => {
  const options = fc.constantFrom(
    {},
    { links: 'footnote' },
    { links: 'inline', nbsp: 'keep' },
    { lists: 'loose' },
    { content: 'main' },
  );
  // The last is not even monotonic.
  const measures = fc.constantFrom(
    (text) => text.length,
    words,
    (text) => encodeURIComponent(text).length / 12,
    (text) => (text.length > 2 && text.length % 3 === 0 ? 2 * text.length : text.length),
  );
  const sizes = fc.tuple(fc.integer({ min: 2, max: 30 }), fc.nat(2));
  check(
    fc.property(fc.oneof(markup, tableMarkup), options, measures, sizes, (html, given, measure, [size, thirds]) => {
      const overlap = Math.floor((size * thirds) / 3);
      const { text, sections } = extract(html, given);
      let covered = '';
      let previous = { start: -1, end: 0 };
      for (const each of chunk(html, { ...given, size, overlap, measure })) {
        // `expect` would take longer than the cutting.
        assert.equal(each.text, text.slice(each.start, each.end));
        assert.notEqual(ink(each.text), '');
        assert(measure(each.text) <= size, 'the chunk fits');
        assert(each.start > previous.start && each.end > previous.end, 'the chunks are in order');
        assert(measure(text.slice(each.start, previous.end)) <= overlap, 'the overlap fits');
        const passed = sections.filter(({ end }) => each.start < end && end < each.end);
        if (!given.links) {
          for (const { start, end, heading } of passed) assert.equal(ink(text.slice(start, end)), ink(heading));
        }
        covered += text.slice(Math.max(each.start, previous.end), each.end);
        previous = each;
      }
      expect(ink(covered)).toBe(ink(text));
    }),
    3000,
  );
});

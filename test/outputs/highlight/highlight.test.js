import fc from 'fast-check';
import { parse } from 'parse5';
import { extract } from '../../../src/api/extract.js';
import { highlight } from '../../../src/api/highlight.js';
import { toText } from '../../../src/api/to-text.js';
import { check, markup, standardMarkup, tableMarkup } from '../../support/markup.js';

const withoutMarks = (html) => html.replace(/<\/?mark>/g, '');

function marking(html, phrase, options) {
  const start = toText(html, options).indexOf(phrase);
  expect(start).not.toBe(-1);
  return highlight(html, [{ start, end: start + phrase.length }], options);
}

test.each([
  ['an entity', '&', '<p>Fish <mark>&amp;</mark> chips'],
  ['an entity without its semicolon', '¬', '<mark>&not</mark>it;'],
  ['one of the two characters of an entity', '\u0338', 'a<mark>&NotEqualTilde;</mark>b'],
  ['the first half of a surrogate pair', '\ud83d', 'a<mark>😀</mark>b'],
  ['the second half of a surrogate pair', '\ude00', 'a<mark>😀</mark>b'],
  ['collapsed whitespace', 'a b', '<p> <mark>a \r\n b</mark> c'],
  ['CRLF', 'a ', '<mark>a\r\n</mark>b'],
  ['the spaces around a tag', 'a b c', '<mark>a </mark><b><mark>b</mark></b><mark> c</mark>'],
  ['a space between tags', 'a b', '<i><mark>a</mark></i><mark> </mark><b><mark>b</mark></b>'],
  ['Japanese with the newlines that are no spaces', '本', '<b>日</b><mark>\n本\n</mark><b>語</b>'],
  ['Japanese after a newline that is dropped', '本', '日<pre style="display:inline">\n<mark>本</mark>'],
  ['two blocks', 'a\n\nb', '<p><mark>a</mark></p>\n<p><mark>b</mark></p>'],
  ['two cells', 'a\tb', '<table><tr><td><mark>a</mark></td> <td><mark>b</mark></table>'],
  ['code after its first newline', '  a\nb', '<pre>\n<mark>  a\nb</mark></pre>'],
  ['text around a comment', 'ab', '<mark>a</mark><!-- c --><mark>b</mark>'],
  ['text around hidden text', 'ab', '<mark>a</mark><i hidden>c</i><mark>b</mark>'],
  ['text around alt text', 'a b c', '<mark>a</mark><img alt=b><mark>c</mark>'],
  ['an item of a flex container', 'b', '<div style="display:flex"><span>a <mark>b</mark></span></div>'],
  ['HTML inside SVG', 'a', '<svg><foreignObject><p><mark>a</mark></p></foreignObject></svg>'],
  ['text after a table', 'b', '<table><tr><td>a</table><mark>b</mark>'],
])('marks %s', (_, phrase, expected) => {
  expect(marking(withoutMarks(expected), phrase)).toBe(expected);
});

test.each([
  '<img alt="word">',
  '<select><option>word</select>',
  '<select><option><b>word</b></select>',
  '<textarea>word</textarea>',
  '<xmp>word</xmp>',
  '<plaintext>word',
  '<ac:plain-text-body><![CDATA[a word]]></ac:plain-text-body>',
  '<svg><text>word</text></svg>',
  '<math><mi>word</mi></math>',
  '<div style="display:flex">a word</div>',
  '<div style="display:grid">a word</div>',
  '<table>a word <tr><td>b</table>',
  'Ann <a@word.example>',
  'word</',
  '<span class="math">\\(word\\)</span>',
])('leaves %s alone', (html) => {
  expect(marking(html, 'word')).toBe(html);
});

test('ranges index the text that the options give', () => {
  const html = '<nav>tide</nav><main><a href="/x">high</a> tide</main>';
  expect(marking(html, 'high [/x] tide', { root: 'main', links: 'inline' })).toBe(
    '<nav>tide</nav><main><a href="/x"><mark>high</mark></a><mark> tide</mark></main>',
  );
});

test('text that a rule inserts has no source to mark', () => {
  const rules = [
    { selector: 'body, b', before: '*', after: '*' },
    { selector: 'i', replace: 'new' },
  ];
  expect(marking('a<b>b</b><i>old</i>', '*a*b*new*', { rules })).toBe('<mark>a</mark><b><mark>b</mark></b><i>old</i>');
  expect(marking('a<b>b</b>', '*', { rules })).toBe('a<b>b</b>');
});

test('ranges may come in any order, overlap, touch or be empty, and are not changed', () => {
  const ranges = [
    [6, 7],
    [2, 3],
    [0, 2],
    [1, 2],
    [5, 5],
  ].map(([start, end]) => Object.freeze({ start, end }));
  expect(highlight('abcdefg', Object.freeze(ranges))).toBe('<mark>abc</mark>def<mark>g</mark>');
  expect(highlight('abc', [])).toBe('abc');
});

test.each([
  [undefined, /must be an array/],
  [{ start: 0, end: 1 }, /must be an array/],
  [[null], /index 0 must be \{ start, end \}/],
  [[[0, 1]], /index 0 must be \{ start, end \}/],
  [
    [
      { start: 0, end: 1 },
      { start: -1, end: 1 },
    ],
    /index 1 must be/,
  ],
  [[{ start: 0.5, end: 1 }], /whole numbers/],
  [[{ start: '0', end: 1 }], /whole numbers/],
  [[{ start: 0, end: Number.NaN }], /whole numbers/],
  [[{ start: 2, end: 1 }], /ends at 1, before its start at 2/],
  [[{ start: 0, end: 4 }], /ends at 4, but the text has 3 characters/],
])('refuses the ranges %j', (ranges, message) => {
  expect(() => highlight('<p>abc', ranges)).toThrow(
    expect.objectContaining({ code: 'INVALID_INPUT', message: expect.stringMatching(message) }),
  );
});

const PIECES = `<pre> <pre>\n <pre>\r\n\r\n <pre_style="white-space:normal;display:inline">\n\n </pre> <table> <tr> <td> </td>
  </table> <colgroup> <b> </b> <p> </p> <div_style="display:flex"> </div> <textarea> </textarea> <select> <option>
  </select> <svg> </svg> </body> <!----> _ _ \n \r\n word word 日 日本 a_b_c _a_ &amp; &amp &#10; &#32; &nGt; 😀 &#x1F600; \0 </>`;
/** Mostly text, in the places where a tag is most likely to disturb it. */
const wordyMarkup = fc
  .array(fc.constantFrom(...PIECES.split(/ +/)), { maxLength: 20, size: 'max' })
  .map((pieces) => pieces.join('').replaceAll('_', ' '));

/** Which characters to mark, as a pattern that repeats. */
const pattern = fc.array(fc.boolean(), { minLength: 1, maxLength: 7 });

function rangesIn(text, marks) {
  return Array.from({ length: text.length }, (_, start) => ({ start, end: start + 1 })).filter(
    ({ start }) => marks[start % marks.length],
  );
}

/** The tree that a browser builds, with each `mark` that holds only text replaced by that text. */
function treeOf(node) {
  if (node.nodeName === '#text') return node.value;
  const children = ((node.content ?? node).childNodes ?? []).map(treeOf).join('');
  if (node.nodeName === 'mark' && node.childNodes.every(({ nodeName }) => nodeName === '#text')) return children;
  return node.nodeName === '#comment' ? '' : `«${node.nodeName} ${JSON.stringify(node.attrs)}${children}»`;
}

describe('on broken markup', () => {
  const options = fc.constantFrom(
    {},
    { links: 'footnote', hidden: 'keep' },
    { cdata: 'unwrap', nbsp: 'keep', cellSeparator: ' ' },
    { stylesheets: true, links: 'inline' },
    {
      rules: [
        { selector: 'body, b, td', before: '(', after: ')' },
        { selector: 'i', replace: 'x' },
      ],
    },
  );

  test('only marks are added, and the text stays the same', () => {
    let marked = 0;
    check(
      fc.property(fc.oneof(markup, tableMarkup, wordyMarkup), pattern, options, (html, marks, given) => {
        const text = toText(html, given);
        const result = highlight(html, rangesIn(text, marks), given);
        expect(withoutMarks(result)).toBe(html);
        expect(toText(result, given)).toBe(text);
        if (result !== html) marked++;
      }),
      3000,
    );
    expect(marked).toBeGreaterThan(1000);
  });

  test("the standard's tree stays the same", () => {
    check(
      fc.property(fc.oneof(standardMarkup, tableMarkup, wordyMarkup), pattern, (html, marks) => {
        // Where `<title/>` and its like are read as in XHTML, the standard has no tree to compare.
        fc.pre(!/<(?:title|textarea|xmp|script|style|noscript|iframe|select|template).*\/>/is.test(html));
        const result = highlight(html, rangesIn(toText(html), marks));
        expect(treeOf(parse(result))).toBe(treeOf(parse(html)));
      }),
      3000,
    );
  });

  test('a word is marked exactly, or not at all', () => {
    check(
      fc.property(tableMarkup, fc.nat(), (html, choice) => {
        const words = [...toText(html).matchAll(/w\d+/g)];
        fc.pre(words.length > 0);
        const { 0: word, index: start } = words[choice % words.length];
        const result = highlight(html, [{ start, end: start + word.length }]);
        expect([html, html.replace(` ${word} `, ` <mark>${word}</mark> `)]).toContain(result);
      }),
      500,
    );
  });
});

test('a second newline is not taken for the first, which the parser drops', () => {
  expect(extract('<p>a<textarea>\n\nb', { offsets: true }).offsets[1]).toBe('<p>a<textarea>\n'.length);
});

import assert from 'node:assert/strict';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { chunk } from '../../../src/api/chunk.js';
import { toMarkdown } from '../../../src/api/to-markdown.js';
import { toText } from '../../../src/api/to-text.js';
import { check, markup, tableMarkup } from '../../support/markup.js';

const chunks = (html, options) => chunk(html, { format: 'markdown', ...options });
const texts = (html, options) => chunks(html, options).map(({ text }) => text);
const LONG_URL = `/${'x'.repeat(60)}`;

test.each([
  [
    'a fence is closed and reopened',
    '<pre class=language-sh>one()\ntwo()\nsix()</pre>',
    21,
    ['```sh\none()\ntwo()\n```', '```sh\nsix()\n```'],
  ],
  [
    'a table repeats its header',
    '<table><tr><th>N<th>D<tr><td>aa<td>11<tr><td>bb<td>22</table>',
    42,
    ['| N | D |\n| --- | --- |\n| aa | 11 |', '| N | D |\n| --- | --- |\n| bb | 22 |'],
  ],
  [
    'a header that leaves no room is written once',
    '<table><tr><th>Name of pier<th>Depth<tr><td>aa<td>11<tr><td>bb<td>22</table>',
    40,
    ['Name of pier\n\nDepth\n\naa\n\n11\n\nbb\n\n22'],
  ],
  ['items keep their numbers', '<ol start=4><li>Sand<li>Prime<li>Paint</ol>', 16, ['4. Sand\n5. Prime', '6. Paint']],
  [
    'a quote and its emphasis go on',
    '<blockquote><b>It rose. It fell.</b></blockquote>',
    15,
    ['> **It rose.**', '> **It fell.**'],
  ],
  [
    'text that comes to start a line stays text',
    '<p>It is late. # 1 is <i>first</i>',
    20,
    ['It is late.', '\\# 1 is *first*'],
  ],
  [
    'a link that is too long is its words',
    `<p>See <a href=${LONG_URL}>this</a> or <a href=/b>that</a>.`,
    40,
    ['See this or [that](/b).'],
  ],
  [
    'a picture outlives the link around it',
    `<a href=${LONG_URL}><img src=/a.png alt=Quay></a>`,
    40,
    ['![Quay](/a.png)'],
  ],
  [
    'a picture that is too long is its alt text',
    `<img src=${LONG_URL}.png alt=Quay><h1>B</h1><h2><img src=${LONG_URL}.png></h2>`,
    40,
    ['Quay', '# B'],
  ],
  [
    'a title that repeats the alt text takes no room',
    '<img src=/a.png><p><img src=/b.png alt="The quay at low water" title="The quay at low water">',
    36,
    ['![](/a.png)', '![The quay at low water](/b.png)'],
  ],
  [
    'a gallery is spread over chunks',
    '<img src=/a.png><img src=/b.png><img src=/c.png>',
    25,
    ['![](/a.png) ![](/b.png)', '![](/c.png)'],
  ],
  ['markup gives way where not one character fits', '<pre>ab</pre>', 3, ['a', 'b']],
])('%s', (_, html, size, expected) => {
  expect(texts(html, { size })).toEqual(expected);
});

test('each chunk has the definitions of its own references', () => {
  const html = '<h1>A</h1><a href=/a>a</a><h1>B</h1><a href=/b>b</a>';
  expect(texts(html, { links: 'footnote' })).toEqual(['# A\n\n[a][1]\n\n[1]: /a', '# B\n\n[b][1]\n\n[1]: /b']);
});

test('ranges, paths and anchors are those of the plain text', () => {
  const html =
    '<h1><img src=/logo.png></h1><h2 id=t><img src=/t.png> <a href=/t>Tea</a></h2><p>x<img src=/a.png><sup>2</sup><h2>End</h2>';
  expect(chunks(html).map(({ text, ...rest }) => rest)).toEqual(chunk(html).map(({ text, ...rest }) => rest));
});

test('size, overlap and minSize measure the Markdown', () => {
  expect(texts('<b>Aa.</b> <b>Be.</b> <b>Ce.</b>', { size: 15, overlap: 7 })).toEqual([
    '**Aa.** **Be.**',
    '**Be.** **Ce.**',
  ]);
  expect(texts('<h1>A</h1>a<h1>B</h1>b', { minSize: 6 })).toHaveLength(2);
  expect(texts('<h1>A</h1>a<h1>B</h1>b', { minSize: 7 })).toEqual(['# A\n\na\n\n# B\n\nb']);
});

test('on broken markup, chunks fit, render alone, and show the letters of their range', () => {
  const renderer = new MarkdownIt({ html: true });
  const letters = (text) => text.match(/\p{L}/gu) ?? [];
  const lacking = (wanted, shown) =>
    wanted.filter((letter) => shown.splice(shown.indexOf(letter) >>> 0, 1).length === 0);
  const shownBy = (markdown) => letters(toText(renderer.render(markdown)));
  const options = fc.constantFrom({}, { links: 'text', cellSeparator: ' | ' }, { content: 'main' }, { lists: 'loose' });
  check(
    fc.property(fc.oneof(markup, tableMarkup), options, fc.integer({ min: 8, max: 90 }), (html, given, size) => {
      const plain = toText(html, given);
      fc.pre(lacking(letters(plain), shownBy(toMarkdown(html, given))).length === 0);
      const covered = [];
      for (const { text, start, end } of chunks(html, { ...given, size })) {
        assert.notEqual(text.trim(), '');
        assert(text.length <= size, 'the chunk fits');
        const rendered = renderer.render(`${text}\n\n# End`);
        assert.match(rendered, /<h1>End<\/h1>\n$/);
        const shown = letters(toText(rendered.slice(0, rendered.lastIndexOf('<h1>'))));
        assert.deepEqual(lacking(letters(plain.slice(start, end)), shown), []);
        covered.push(...letters(plain.slice(start, end)));
      }
      expect(covered).toEqual(letters(plain));
    }),
    1000,
  );
});

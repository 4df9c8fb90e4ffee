import fc from 'fast-check';
import markdownIt from 'markdown-it';
import { loadPage } from '../../../src/api/load-page.js';
import { MARKDOWN_RULES } from '../../../src/api/to-markdown.js';
import { toText } from '../../../src/api/to-text.js';
import { optionReader } from '../../../src/core/options/check.js';
import { Role } from '../../../src/core/style/box.js';
import { MarkdownPage } from '../../../src/outputs/markdown/markdown-page.js';
import { STAND_IN } from '../../../src/outputs/markdown/stand-ins.js';
import { writeMarkdown } from '../../../src/outputs/markdown/writer.js';
import { check } from '../../support/markup.js';
import { richPages } from './pages.js';

function pageMarkdown(html, options) {
  const settings = optionReader(MARKDOWN_RULES)(options);
  return new MarkdownPage(loadPage(html, settings), settings);
}

/** The Markdown from the first word to the last. */
function between(html, first, last, options, shows) {
  const markdown = pageMarkdown(html, options);
  const { text } = markdown.layout;
  return writeMarkdown(markdown, { start: text.indexOf(first), end: text.indexOf(last) + last.length }, shows);
}

const TABLE = '<table><tr><th><a href=/h>h</a><th>i<tr><td>a<td>b<tr><td>c<td>d<tr><td>e<td>f</table>';

test.each([
  ['code', '<pre class=lang-c>a\nb\nc\nd</pre>', 'b', 'c', '```c\nb\nc\n```'],
  ['a list in a quote', '<blockquote><ol><li>a<li><b>b c</b><li>d e</ol>', 'c', 'd', '> 2. **c**\n> 3. d'],
  ['a table', TABLE, 'c', 'd', '| [h](/h) | i |\n| --- | --- |\n| c | d |'],
  ['a row', TABLE, 'd', 'e', '| [h](/h) | i |\n| --- | --- |\n|  | d |\n| e |  |'],
  ['text after a picture', '<p><img src=x.png alt=a><b></b>b', 'b', 'b', 'b'],
  ['a task', '<ul><li>a<li><input type=checkbox checked>b</ul>', 'b', 'b', '- [x] b'],
])('a range that cuts %s is whole', (_, html, first, last, expected) => {
  expect(between(html, first, last)).toBe(expected);
});

test('a range has its own references, those of a repeated header included', () => {
  expect(between(`<a href=/x>x</a>${TABLE}`, 'e', 'f', { links: 'footnote' })).toBe(
    '| [h][1] | i |\n| --- | --- |\n| e | f |\n\n[1]: /h',
  );
});

test('what is refused stands as plain words', () => {
  const shows = (span) => !span.is(Role.Link | Role.Image | Role.Table);
  expect(between(`<a href=/x>x</a> <img src=y.png> z${TABLE}`, 'x', 'i', {}, shows)).toMatch(/^x +z\n\nh\n\ni$/);
});

test('a link is rewritten once, however often it is written', () => {
  const urls = [];
  const markdown = pageMarkdown('<a href=/a>a</a>', { rewriteUrl: (url) => `${url}${urls.push(url)}` });
  const range = { start: 0, end: 1 };
  expect([writeMarkdown(markdown, range), writeMarkdown(markdown, range)]).toEqual(['[a](/a1)', '[a](/a1)']);
});

test('any range shows its characters, and leaves no block open', () => {
  const renderer = markdownIt({ html: true });
  const ink = (text) => text.replace(/\s|\[[ x]\]/g, '').replaceAll(STAND_IN, '');
  const pages = richPages.filter((html) => !html.includes('<table'));
  check(
    fc.property(pages, fc.nat(), fc.nat(), (html, a, b) => {
      const markdown = pageMarkdown(html);
      const { text } = markdown.layout;
      const [start, end] = [a, b].map((n) => n % (text.length + 1)).sort((x, y) => x - y);
      fc.pre(text.slice(start, end).isWellFormed());
      const written = writeMarkdown(markdown, { start, end });
      expect(ink(toText(renderer.render(written)))).toBe(ink(text.slice(start, end)));
      expect(renderer.render(`${written}\n\n# End`)).toMatch(/<h1>End<\/h1>\n$/);
    }),
    600,
  );
});

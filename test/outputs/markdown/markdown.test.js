import { readdirSync, readFileSync } from 'node:fs';
import markdownIt from 'markdown-it';
import { toMarkdown } from '../../../src/api/to-markdown.js';
import { examplesOf } from '../../support/examples.js';

const FIXTURES = 'test/outputs/markdown/fixtures';

test.each(readdirSync(FIXTURES).filter((name) => name.endsWith('.html')))('%s', (name) => {
  const read = (file) => readFileSync(`${FIXTURES}/${file}`, 'utf8');
  expect(`${toMarkdown(read(name))}\n`).toBe(read(name.replace(/html$/, 'txt')));
});

const examples = examplesOf(toMarkdown);

describe('text that needs no escape', () => {
  test.each([
    'snake_case, _private and 2 * 3',
    '5* for ~20 km, or a ` key',
    '$5 or $6, and $7-$8',
    'a < b, a<b and AT&T',
    '[1] (see) [sic] C:\\temp\\',
    '#1 in 3.5 - or +2!',
    'https://example.com/a_b?c=1&d=2',
  ])('%s', (text) => expect(toMarkdown(text.replaceAll('<', '&lt;'))).toBe(text));
});

describe('escapes', () => {
  examples([
    ['*a* _b_ ~c~ `d` $e$', '\\*a\\* \\_b\\_ \\~c\\~ \\`d\\` \\$e\\$'],
    ['<h2 style="display:inline">a #</h2>b', '## a \\#\n\nb'],
    ['a<b>1</b><br><b>2.</b>, <b>a!</b><b><a href=/x>b</a></b>', 'a**1**  \n**2.**, **a\\![b](/x)**'],
    ['&lt;<span>b</span>&gt; &amp;<span>lt;</span>', '\\<b> \\&lt;'],
    ['[a]<span>(b)</span> wow!<a href=/c>c</a>', '[a]\\(b) wow\\![c](/c)'],
    ['1984. A<br>2. b<br>1. c<br>===', '1984\\. A  \n2. b  \n1\\. c  \n\\==='],
    ['<p>[a]: b<ul><li>[x] c</ul><blockquote>[!NOTE]', '\\[a]: b\n\n- \\[x] c\n\n> \\[!NOTE]'],
    ['<a href=/a>a<br>+ b</a>', '[a  \n\\+ b](/a)'],
    ['<h2>C# and #</h2>', '## C# and \\#'],
    ['http://a.bc/<code>&lt;i&gt;</code> www.a.bc/&lt;i&gt;', 'http\\://a.bc/`<i>` www\\.a.bc/\\<i>'],
  ]);
});

describe('emphasis and code', () => {
  examples([
    ['<b> a </b>b<i>c</i><i>d<em>e</em></i><s></s>', '**a** b*cde*'],
    ['<b>a<p>b</p></b>', '**a**\n\n**b**'],
    ['<b>注意：</b>请<i>「慢」</i>用', '**注意**：请「*慢*」用'],
    ['a<b>+</b>b', 'a+b'],
    ['<span style="font-weight:700">a</span> <b style="font-weight:normal">b</b>', '**a** b'],
    ['<code>`a</code><code><i>b</i></code>', '`` `ab ``'],
    ['<code><a href=/a>a</a></code>', '[`a`](/a)'],
    ['<ul><li><pre>  a \n\n\n\tb</pre></ul>', '- ```\n    a \n\n\n  \tb\n  ```'],
    ['<code style="display:block;white-space:pre">a\n b</code>', '```\na\n b\n```'],
  ]);

  test.each([
    ['<pre><code class="hljs language-c++">a', 'c++'],
    ['<pre data-language=ts><code>a', 'ts'],
    ['<pre class="brush: js; gutter: false">a', 'js'],
    ['<pre class="sourceCode r">a', 'r'],
    ['<div class="highlight highlight-source-go"><pre>a', 'go'],
    ['<div class="language-ruby highlighter-rouge"><div class=highlight><pre>a', 'ruby'],
    ['<pre lang=ruby>a', 'ruby'],
    ['<pre lang=go>a', 'go'],
    ['<pre lang=de>a', ''],
    ['<div lang=en_GB><pre>a', ''],
    ['<div class=highlight-default><pre>a', ''],
    ['<pre class="language-a`<b>">a', ''],
  ])('the language of %s', (html, language) => expect(toMarkdown(html)).toBe(`\`\`\`${language}\na\n\`\`\``));
});

describe('formulas', () => {
  const math = (tex, display = 'inline') => `<math display=${display} alttext="${tex}"></math>`;
  examples([
    [`${math('a_{1}<b')} costs $5`, '$a_{1}<b$ costs \\$5'],
    [`[1] ${math('\\pi<a')}`, '[1] $\\pi<a$'],
    [math('\\{a\\}'), '$`\\{a\\}`$'],
    [`${math('a^*')} or ${math('b^*')}`, '$`a^*`$ or $`b^*`$'],
    [math('a', 'block') + math('a \\\\ b', 'block'), '$$a$$\n\n```math\na \\\\ b\n```'],
  ]);
});

describe('links and images', () => {
  examples([
    ['<a href="/a b(" title=\'"c"\'>[1] ]</a>', '[[1] \\]](/a%20b\\( "\\"c\\"")'],
    ['<a href="/Tea_(meal)" title="Tea (meal)">tea</a>', '[tea](/Tea_(meal))'],
    ['<a href="javascript&amp;colon;a">a</a> <a href=file:///b>b</a>', '[a](javascript&amp;colon;a) b'],
    ['<a href=/a>a</a> <a href=/b>b</a>', '[a](/a?x) b', { rewriteUrl: (url) => (url === '/a' ? `${url}?x` : null) }],
    ['<img src=blank.gif data-original=a.png alt=a> <img src=t.gif width=1 alt=b>', '![a](a.png) b'],
    ['<a href=b>b</a>', '[b](file:///a/b)', { baseUrl: 'file:///a/' }],
    ['<a href=/a><div>a</div><div>b</div></a>', '[a](/a)\n\nb'],
    ['<p><a href=/a>a<p>b', '[a](/a)\n\nb'],
    ['<img src="data:,a" alt=a> <img src="data:," data-src=b.png alt=b>', 'a ![b](b.png)'],
    ['<figure><img src=a.png alt=Tea><figcaption>Tea</figure>', '![](a.png)\n\nTea'],
    ['a<br><a href=/b><img src=b.png></a>', 'a  \n[![](b.png)](/b)'],
  ]);
});

describe('lists and quotes', () => {
  examples([
    ['<ol reversed><li>a<li hidden>x<li>b</ol>', '2. a\n1) b'],
    ['<ol><li>a<li><li>c</ol>', '1. a\n2.\n3. c'],
    ['<ul><li>a</li><ul><li>b</ul><li>c</ul><ul><li>d</ul>', '- a\n  - b\n- c\n\n+ d'],
    ['<ul><li>a<ol start=2><li>b</ol></ul>', '- a\n\n  2. b'],
    ['<ul><li style="display:inline">a<li style="display:inline">b</ul>', 'a b'],
    ['<ul><li><hr></ul>', '- ***'],
    ['<blockquote>a<blockquote>b</blockquote></blockquote><blockquote>c', '> a\n>\n> > b\n\n> c'],
  ]);
});

describe('tables', () => {
  examples([
    ['<table><tr><td>a<td>b<tr><td>c<td>d', '|  |  |\n| --- | --- |\n| a | b |\n| c | d |'],
    ['<table><tr><td><th>b<tr><th>c<td>d', '|  | b |\n| --- | --- |\n| c | d |'],
    ['<table><tr><th>a<th>b<tr><td colspan=900>c<td>d', '| a | b |  |\n| --- | --- | --- |\n| c |  | d |'],
    ['<table><tr><th colspan=2>a<tr><td>b<td>c', '| a |  |\n| --- | --- |\n| b | c |'],
    ['<table><tr><th>a<td>b', '|  |  |\n| --- | --- |\n| a | b |'],
    [
      '<table><tr><th colspan=3>t<tr><th rowspan=2>a<th colspan=2>b<tr><th>c<th>d<tr><td>1<td>2<td>3<caption>e',
      't\n\n| a | b c | b d |\n| --- | --- | --- |\n| 1 | 2 | 3 |\n\ne',
    ],
    ['<table><tr><th>a<th>b<tr><td>c<td>d', 'a\n\nb\n\nc\n\nd', { rules: [{ selector: 'table', table: 'layout' }] }],
    ['<table role=presentation><tr><td>a<td>b<tr><td>c<td>d', 'a\n\nb\n\nc\n\nd'],
    ['<table><tr><th>a<th>b<tr><td>c<td><pre>d\ne</pre>', 'a\n\nb\n\nc\n\n```\nd\ne\n```'],
  ]);
});

describe('what a cell says', () => {
  const cell = (html, options) =>
    toMarkdown(`<table><tr><th>a<th>b<tr><td>c<td>${html}</table>`, options).match(/^\| c \| (.*) \|$/m)?.[1];
  examplesOf(cell)([
    ['<svg role=img aria-label=Yes><path/></svg>', 'Yes'],
    ['<svg><title>Yes</title></svg><i aria-hidden=true title=Beta></i>', 'Yes Beta'],
    ['<i class=material-icons aria-label=No>close</i>', 'No'],
    ['<i class=material-icons>check_circle</i>', 'check circle'],
    ['<a href=/d><svg role=img aria-label="*PDF*"></svg></a>', '[\\*PDF\\*](/d)'],
    ['<svg role=img aria-label=Off></svg>', '', { images: 'none' }],
    ['<svg aria-hidden=true><title>arrow</title></svg><i hidden aria-label=No></i><input title=Search>', ''],
    ['<svg role=img aria-label=Save></svg> Save', 'Save'],
    ['<input type=checkbox checked> <input type=radio>', '[x] [ ]'],
    ['<ul><li><input type=checkbox checked>d<li><input type=checkbox>e</ul>', '[x] d<br>[ ] e'],
    ['<ol start=3><li>d<li>e</ol>f', '3. d<br>4. e<br>f'],
    ['<table><tr><td>d<td>e<tr><td>f<td>g</table>', 'd e<br>f g'],
    ['<pre>d\ne</pre>', '`d`<br>`e`', { rules: [{ selector: 'table', table: 'data' }] }],
  ]);
});

describe('checkboxes', () => {
  examples([
    ['<ul><li><input type=checkbox checked> a<li>b <input type=checkbox disabled></ul>', '- [x] a\n- b [ ]'],
    ['a <input type=checkbox checked><br>b <label><input type=checkbox id=b></label>', 'a [x]  \nb [ ]'],
    ['<ul><li><table><tr><th>a<td><input type=radio>', '- |  |  |\n  | --- | --- |\n  | a | [ ] |'],
    ['<input type=checkbox id=menu><label for=menu>a</label> <input type=radio checked id=tab>b', 'a b'],
  ]);
});

describe('marked finds no script link or tag', () => {
  examples([
    ['<i>`</i><code>*&lt;b&gt;</code> <code>a</code>', '*\\`*\\*&lt;b> `a`'],
    ['<i>a</i> <code>*</code> <code>&lt;b&gt;</code>', '*a* `*` \\<b>'],
    ['[[<code>]</code> <code>](javascript:b)</code>', '[[`]` ]\\(javascript:b)'],
    ['<s>a~</s><code>&lt;b&gt;</code>', 'a\\~`<b>`'],
    ['<a href=/a><img src=b.png alt=[1]></a>', '[![\\[1\\]](b.png)](/a)'],
    // Ordinary code keeps its form.
    ['[a <code>](/b)</code> ` <code>&lt;i&gt;</code>', '[a `](/b)` \\` `<i>`'],
    ['<code>*p</code> <b>a</b> <a href=/b>b</a> <code>List&lt;T[]&gt;</code>', '`*p` **a** [b](/b) `List<T[]>`'],
    ['~<code>[a](javascript:b)</code>', '\\~`[a](javascript:b)`'],
    ['<a href="javascript&amp;#58b">a</a>', '[a](javascript&amp;#58b)'],
    ['<a href=/a>[a](b)</a>', '[\\[a\\]\\(b)][1]\n\n[1]: /a', { links: 'footnote' }],
  ]);
});

test('a paragraph of thousands of lines stays one, and its text stays text', () => {
  const markdown = toMarkdown(`*a<b>${'<br>b'.repeat(2500)}</b><br>c*`);
  expect(
    markdownIt()
      .render(markdown)
      .replace(/<\/?strong>/g, ''),
  ).toBe(`<p>*a${'<br>\nb'.repeat(2500)}<br>\nc*</p>\n`);
});

describe('front matter', () => {
  const frontMatter = true;
  const head = `<html lang=en><title>Tea: a "guide"</title><meta name=author content="Ann Lee">
    <meta property=article:published_time content=2024-05-06><link rel=canonical href=https://example.com/tea>`;
  examples([
    [
      `${head}<p>Boil.`,
      '---\ntitle: "Tea: a \\"guide\\""\nauthors:\n  - "Ann Lee"\npublished: "2024-05-06"\nlang: "en"\nurl: "https://example.com/tea"\n---\n\nBoil.',
      { frontMatter },
    ],
    ['<p>Nothing is known.', 'Nothing is known.', { frontMatter }],
    [
      '<meta name=description content="<b> [a](b)">',
      '---\ndescription: "\\u003cb> [a]\\u0028b)"\n---',
      { frontMatter },
    ],
  ]);
});

describe('options', () => {
  const link = '<a href=/a>a</a> [1] <img src=b.png alt=b> <a href=/a>c</a>';
  const rules = [
    { selector: '.title', as: 'h3' },
    { selector: '.steps', as: 'ol' },
    { selector: '.step', as: 'li', before: '*', after: '*' },
  ];
  examples([
    [link, 'a [1] c', { links: 'text', images: 'none' }],
    [link, '[a][1] \\[1\\] ![b][2] [c][1]\n\n[1]: /a\n[2]: b.png', { links: 'footnote' }],
    ['<ul><li>a<li>b</ul>', '- a\n\n- b', { lists: 'loose' }],
    ['<table><tr><td>a<td>b', 'a / b', { cellSeparator: ' / ' }],
    ['<p class=title>a<div class=steps><p class=step>b</div>', '### a\n\n1. \\*b\\*', { rules }],
    [
      '<nav><a href=/>Home</a></nav><main><h1>Tea</h1><p>Brew it gently.</main>',
      '# Tea\n\nBrew it gently.',
      { content: 'main' },
    ],
    ['x<ol start=2><li>a</ol>', '2. a', { root: 'ol' }],
    ['<div role=heading aria-level=9>a</div>', '###### a'],
  ]);
});

describe('the result grows no faster than the page', () => {
  const longUrl = `/${'u'.repeat(2000)}`;
  test.each([
    ['nested quotes', `${'<blockquote>'.repeat(500)}${'a<br>'.repeat(500)}`],
    ['nested lists', '<ul><li>a'.repeat(500)],
    ['a reopened link', `<p><a href=${longUrl}>${'<p>a'.repeat(500)}`],
    ['a link around pictures and headings', `<a href=${longUrl}>${'<p><img src=a><h2>a</h2>'.repeat(500)}`],
    ['a ragged table', `<table><tr>${'<th>a'.repeat(500)}${'<tr><td>a'.repeat(500)}`],
  ])('%s', (_, html) => expect(toMarkdown(html).length).toBeLessThan(8 * html.length));
});

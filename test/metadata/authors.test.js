import { extract } from '../../src/index.js';

const PROSE = `<p>${'The tide turned at noon. '.repeat(8)}</p>`;
const BOTH = ['Robin Vale', 'Kit Marsh'];
const linked = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

test.each([
  ['<p>By Robin Vale and Kit Marsh</p>', BOTH],
  ['<p>4 March 2026 | Written by Robin Vale, Harbour Editor, Alby Post</p>', ['Robin Vale']],
  ['<p>Von Robin van der Vale am 4. März 2026</p>', ['Robin van der Vale']],
  ['<p>Por José Ortega y Gasset</p>', ['José Ortega y Gasset']],
  ['<p>作者：王小明、李华</p>', ['王小明', '李华']],
  ['<dl><dt>Author<dd>Robin Vale</dl>', ['Robin Vale']],
  ['<p><span>By</span><span>Robin Vale</span></p>', ['Robin Vale']],
  ['<a rel=author>Robin Vale</a> and <a rel=author>Kit Marsh</a>', BOTH],
  ['<p class=byline><a rel=author>Robin Vale</a>, reviewed by <a rel=author>Kit Marsh</a>', ['Robin Vale']],
  ['<p class=byline>Posted on March 4, 2026 by <span class="author vcard">robin</span></p>', ['robin']],
  ['<div itemprop=author itemscope><meta itemprop=name content="Robin Vale"></div>', ['Robin Vale']],
  [`${PROSE.repeat(5)}<footer>Author: Robin Vale</footer>`, ['Robin Vale']],
  ['<p>By Monday, Robin Vale had left.</p>', []],
  ['<p>Von Berlin bis Hamburg</p>', []],
  ['<p>Photo by Robin Vale</p>', []],
  ['<p class=author-date>March 4, 2026</p>', []],
  [`${PROSE}<div id=comments><p class=author>Kit Marsh</p></div>`, []],
])('below a headline, %s names %j', (html, authors) => {
  expect(extract(`<article><h1>Quay reopens</h1>${html}</article>`).authors).toEqual(authors);
});

test.each([
  ['By Robin Vale, Kit Marsh', BOTH],
  ['Robin Vale, PhD', ['Robin Vale']],
  ['Vale, Robin', ['Vale, Robin']],
  ['Di Wang', ['Di Wang']],
  ['Food and Drug Administration', ['Food and Drug Administration']],
  ['https://example.com/robin', []],
  ['robin@example.com', []],
  ['{{ author }}', []],
])('the meta tag %s names %j', (content, authors) => {
  expect(extract(`<meta name=author content="${content}">`).authors).toEqual(authors);
});

test('a byline may stand above the headline', () => {
  expect(extract('<p>By Robin Vale</p><h1>Quay reopens</h1>').authors).toEqual(['Robin Vale']);
});

test("a byline beats a login name and the site's own name", () => {
  const head = `<meta name=author content="Alby Post">${linked({ '@type': 'Article', author: 'rv1' })}`;
  expect(extract(`${head}<h1>Quay reopens</h1><p>By Robin Vale</p>`).authors).toEqual(['Robin Vale']);
});

test('references lead to things in other scripts', () => {
  const article = linked({
    '@graph': [{ '@type': ['BlogPosting'], author: [{ '@id': '#r' }, { name: 'Kit Marsh' }] }],
  });
  expect(extract(article + linked({ '@type': 'Person', '@id': '#r', name: 'Robin Vale' })).authors).toEqual(BOTH);
});

test("the authors of a listing's items and of a product's review are not the page's", () => {
  const items = ['One', 'Two', 'Three'].map((headline) => ({
    '@type': 'Article',
    headline,
    author: `Kit ${headline}`,
  }));
  expect(extract(`<title>News</title>${linked(items)}`).authors).toEqual([]);
  expect(extract(`<title>Two</title>${linked(items)}`).authors).toEqual(['Kit Two']);
  expect(extract(`<title>Oars</title>${linked({ '@type': 'Review', author: 'Kit Marsh' })}`).authors).toEqual([]);
});

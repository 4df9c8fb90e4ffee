import { extract } from '../../../src/index.js';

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

test('a byline may stand in the heading, in small print', () => {
  expect(extract('<h1>Quay reopens <small>by Robin Vale, 4 March 2026</small></h1>')).toMatchObject({
    headline: 'Quay reopens',
    authors: ['Robin Vale'],
    published: '2026-03-04',
  });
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

test.each([
  ['Vale, Robin Anne', ['Vale, Robin Anne']],
  ['de la Vale, R. A.', ['de la Vale, R. A.']],
  ['Vale, Robin; Marsh, Kit', ['Vale, Robin', 'Marsh, Kit']],
  ['Vale, Robin and Marsh, Kit', ['Vale, Robin', 'Marsh, Kit']],
  ['Vale, R., Marsh, K. A.', ['Vale, R.', 'Marsh, K. A.']],
  ['Robin Vale, Jr.', ['Robin Vale']],
  ['Robin Vale, University of Alby', ['Robin Vale']],
  ['Robin Vale and Kit Marsh, Alby Harbour Trust', BOTH],
  ['Robin Vale | Kit Marsh', ['Robin Vale']],
  ['Robin Vale / Staff Writer', ['Robin Vale']],
  ['Robin & Kit', ['Robin', 'Kit']],
  ['Ministry of Ports, Tides and Ferries', ['Ministry of Ports, Tides and Ferries']],
  ['Centres for Tide Control and Flood Prevention', ['Centres for Tide Control and Flood Prevention']],
  ['Bundesamt für Häfen und Fähren', ['Bundesamt für Häfen und Fähren']],
  ['Alby Oars, Inc.', ['Alby Oars, Inc.']],
  ['Vale Brothers & Marsh Ltd', ['Vale Brothers & Marsh Ltd']],
])('the value %s names %j', (content, authors) => {
  expect(extract(`<meta name=author content="${content}">`).authors).toEqual(authors);
});

test.each(['citation_author', 'DC.creator'])('a family name in %s may be several words', (name) => {
  expect(extract(`<meta name=${name} content="Vale Ortega, Ana María">`).authors).toEqual(['Vale Ortega, Ana María']);
});

test.each([
  ['<p>Text & Fotos: Robin Vale</p>', ['Robin Vale']],
  ['<p>文／山田太郎</p>', ['山田太郎']],
  ['<p>2026-03-04 来源：海港日报 作者：王小明 编辑：李华</p>', ['王小明']],
  ['<p><a href=/people/crew>The Crew</a></p>', []],
  ['<p>4 March 2026 | Harbour News</p>', []],
])('in a byline, %s names %j', (html, authors) => {
  expect(extract(`<h1>Quay reopens</h1>${html}`).authors).toEqual(authors);
});

test('a box after a long post names its author, and one after a product a customer', () => {
  const page = (date) => `<h1>Oars</h1>${date}<div>${PROSE.repeat(900)}</div><div class=author-name>Robin Vale</div>`;
  expect(extract(page('<p>4 March 2026</p>')).authors).toEqual(['Robin Vale']);
  expect(extract(page('')).authors).toEqual([]);
});

test.each([
  ['<div itemscope itemtype=https://schema.org/Review>', '</div>'],
  ['<div itemscope itemtype=https://schema.org/Comment>', '</div>'],
  ['<div itemprop=review itemscope>', '</div>'],
  ['<aside><div itemscope itemtype=https://schema.org/Article>', '</div></aside>'],
  ['<div itemprop=isRelatedTo itemscope>', '</div>'],
])('microdata in %s is not about the page', (open, close) => {
  const tags = '<meta itemprop=author content="Kit Marsh"><meta itemprop=datePublished content=2020-01-02>';
  const shown = '<span itemprop=author>Kit Marsh</span><time itemprop=datePublished datetime=2020-01-02></time>';
  for (const item of [tags, shown]) {
    expect(extract(`<h1>Oars</h1>${PROSE}${open}${item}${close}`)).toMatchObject({ authors: [], published: null });
  }
});

test('the search does not begin in the middle of the comments or of a menu', () => {
  const comments = `<div id=comments>${'<p class=author>Kit Marsh</p>'.repeat(50)}</div>`;
  const menu = `<nav>${'<a href=/authors/kit>Kit Marsh</a>'.repeat(50)}</nav>`;
  expect(extract(`${menu}<h1>Oars</h1><p>4 March 2026</p><div>${PROSE.repeat(9)}${comments}</div>`).authors).toEqual(
    [],
  );
});

test.each([
  ['Von unserem Mitarbeiter Robin Vale', ['Robin Vale']],
  ['Von Robin Vale, Küstenstudio Alby', ['Robin Vale']],
  ['Von Robin Vale Mittwoch, 4. März 2026', ['Robin Vale']],
  ['Text: Robin Vale Fotos: Kit Marsh', ['Robin Vale']],
  ['Interview: Robin Vale', []],
  ['Das Gespräch führten Robin Vale und Kit Marsh', BOTH],
  ['Dieser Artikel wurde geschrieben von Robin Vale', ['Robin Vale']],
  ['Propos recueillis par Robin Vale', ['Robin Vale']],
  ['Veröffentlicht am 4. März 2026 von robin', ['robin']],
  ['This post was written by Robin Vale.', ['Robin Vale']],
  ['By <b>Robin Vale</b> <i>Harbour News</i>, Tides', ['Robin Vale']],
  ['<span class=createdby>Robin Vale</span>', ['Robin Vale']],
  ['<span class=byline><span class=author>Robin Vale</span> <span>Alby Post</span></span>', ['Robin Vale']],
  ['<span class=license-author>Robin Vale</span>', []],
  ['Von Dr. med. Robin Vale', ['Dr. med. Robin Vale']],
  ['Von Robin Vale (Text) und Kit Marsh (Fotos)', BOTH],
  ['Ein Erfahrungsbericht von Robin Vale', ['Robin Vale']],
  ['Text und Bilder von Robin Vale', ['Robin Vale']],
  ['Aus Alby berichtet Robin Vale', ['Robin Vale']],
  ['Posted in Harbour, Tides by Robin Vale on March 4, 2026', ['Robin Vale']],
  ['Par Robin Vale avec AFP Publié le 4 mars 2026', ['Robin Vale']],
  ['<address>Harbour Office</address>', []],
  ['Ein Foto von Robin Vale', []],
  ['By the numbers:', []],
  ['by hand', []],
  ['4,7 von 5 Sternen', []],
])('the line %s names %j', (html, authors) => {
  expect(extract(`<h1>Quay reopens</h1><p>${html}</p>`).authors).toEqual(authors);
});

test("a review's declared author beats that of the book under its headline", () => {
  const data = linked({ '@type': 'Article', author: 'Kit Marsh' });
  expect(extract(`${data}<h1>A book of tides</h1><p>By Robin Vale</p>`).authors).toEqual(['Kit Marsh']);
});

test.each([
  [{ '@type': 'Corporation', name: 'Marsh and Vale' }, ['Marsh and Vale']],
  [{ '@type': ['schema:Bakery'], name: 'Robin Vale and Kit Marsh' }, ['Robin Vale and Kit Marsh']],
  [{ '@type': ['Person', 'Organization'], name: 'Robin Vale and Kit Marsh' }, BOTH],
  [{ '@type': 'Person', name: BOTH }, BOTH],
  [{ '@type': 'Role', author: BOTH.map((name) => ({ name })) }, BOTH],
  [{ '@list': BOTH }, BOTH],
  [[BOTH], BOTH],
])('the linked author %j gives %j', (author, authors) => {
  expect(extract(linked({ '@type': 'Article', author })).authors).toEqual(authors);
});

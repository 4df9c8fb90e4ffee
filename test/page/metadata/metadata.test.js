import { jest } from '@jest/globals';
import { loadPage } from '../../../src/api/load-page.js';
import { readTextOptions } from '../../../src/core/options/rules.js';
import { Attributes } from '../../../src/core/parse/attributes.js';
import { extract } from '../../../src/index.js';
import { readMetadata } from '../../../src/page/metadata/metadata.js';

const linked = (json) => `<script type="application/ld+json">${json}</script>`;
const baseUrl = 'https://example.com/news/quay';

test('addresses are resolved like links', () => {
  const html = '<base href=/x/><link rel="Canonical" href=quay><meta property=og:image content=//cdn.example/q.png>';
  expect(extract(html, { baseUrl })).toMatchObject({
    canonical: 'https://example.com/x/quay',
    image: 'https://cdn.example/q.png',
  });
});

test.each(['javascript:alert(1)', ' Java&#9;Script:alert(1)', 'data:text/html,x', ''])('"%s" is no address', (url) => {
  const html = `<link rel=canonical href="${url}"><meta property=og:image content="${url}">`;
  expect(extract(html, { baseUrl })).toMatchObject({ canonical: null, image: null });
});

test('JSON-LD gives the image and the name of the site', () => {
  const graph = [
    { '@type': 'Article', image: { '@id': '#i' }, publisher: { name: 'Alby Post' } },
    { '@type': 'ImageObject', '@id': '#i', url: '/q.png' },
  ];
  expect(extract(linked(JSON.stringify({ '@graph': graph })), { baseUrl })).toMatchObject({
    image: 'https://example.com/q.png',
    siteName: 'Alby Post',
  });
});

test.each([
  ['NoIndex, follow', true],
  ['none', true],
  ['index, max-image-preview:none', false],
  ['max-image-preview: none', false],
  ['nofollow', false],
])('robots "%s" makes noindex %s', (content, noindex) => {
  expect(extract(`<meta name=robots content=all><meta name=robots content="${content}">`).noindex).toBe(noindex);
});

test('the title falls back to og:title', () => {
  expect(extract('<title> </title><meta property=og:title content=Tides>').title).toBe('Tides');
  expect(extract('<title>Quay</title><meta property=og:title content=Tides>').title).toBe('Quay');
});

test.each([{ root: 'main' }, { exclude: 'header' }, { content: 'main' }])('%j leaves the metadata alone', (options) => {
  const html = '<header><h1>Quay reopens</h1><p>By Robin Vale, 4 March 2026</header><main>Tea</main>';
  expect(extract(html, options)).toMatchObject({
    headline: 'Quay reopens',
    authors: ['Robin Vale'],
    published: '2026-03-04',
  });
});

test.each([
  ['broken', '{"author":'],
  ['deeply nested', `{"@type":"Article","author":${'['.repeat(100_000)}${']'.repeat(100_000)}}`],
  ['circular', '{"@type":"Article","@id":"a","author":{"@id":"a"},"image":{"@id":"a"},"mainEntity":{"@id":"a"}}'],
  ['mistyped', '[null,1,{"@type":[{}],"@graph":2},{"@type":"Article","headline":{},"author":[3],"datePublished":4}]'],
])('%s JSON-LD says nothing', (_, json) => {
  expect(extract(`${linked(json)}<meta name=author content="Robin Vale">`)).toMatchObject({
    headline: null,
    authors: ['Robin Vale'],
    published: null,
    image: null,
  });
});

test('fields have a bounded size', () => {
  const long = 'Quay'.repeat(1000);
  const authors = Array.from({ length: 500 }, (_, index) => `<meta name=citation_author content="Kit M${index}">`);
  const record = extract(
    `<meta property=og:site_name content=${long}><link rel=canonical href=/${long}>${authors.join('')}<h1>${long}`,
  );
  expect(record).toMatchObject({ headline: null, siteName: null, canonical: null });
  expect(record.authors).toHaveLength(50);
});

test('the search for a byline does the same work on a long page as on a longer one', () => {
  const looks = (count) => {
    const get = jest.spyOn(Attributes.prototype, 'get');
    const page = loadPage(
      `<h1>Quay</h1><p>${'Tea. '.repeat(50)}</p>${'<div class=a>Tea</div>'.repeat(count)}`,
      readTextOptions(),
    );
    get.mockClear();
    readMetadata(page, '');
    const seen = get.mock.calls.length;
    get.mockRestore();
    return seen;
  };
  expect(looks(2000)).toBeGreaterThan(0);
  expect(looks(4000)).toBe(looks(2000));
});

const ARTICLE = '{"@type":"Article","author":"Robin Vale"}';

test.each([
  ['a comment around it', `<!--\n${ARTICLE}\n-->`],
  ['a CDATA section in comments', `/*<![CDATA[*/${ARTICLE}/*]]>*/`],
  ['a semicolon', `${ARTICLE};`],
  ['a line break in a string', '{"@type":"Article","description":"a\nb","author":"Robin Vale"}'],
  ['a last comma', '{"@type":"Article","author":["Robin Vale",],\n}'],
  ['a graph in a list', `[{"@graph":[${ARTICLE}]}]`],
  ['a type as a URL', '{"@type":"https://schema.org/BlogPosting","author":"Robin Vale"}'],
  ['a creator', '{"@type":"Dataset","creator":{"name":"Robin Vale"}}'],
  ['a role', '{"@type":"Article","author":{"@type":"Role","author":{"name":"Robin Vale"}}}'],
  ['a list of names', '{"@type":"Article","author":{"name":[{"@language":"en","@value":"Robin Vale"}]}}'],
  [
    'a reference to a publisher',
    '{"@type":"Article","author":{"@id":"#r"},"publisher":{"@id":"#r","name":"Robin Vale"}}',
  ],
])('JSON-LD with %s is read', (_, json) => {
  expect(extract(linked(json)).authors).toEqual(['Robin Vale']);
});

test("an image's contentUrl beats its url, which may be a page about it", () => {
  const image = { url: 'https://example.com/photos/quay/', contentUrl: 'https://example.com/quay.jpg' };
  const html = `<script type=application/ld+json>${JSON.stringify({ '@type': 'Article', image: [image] })}</script>`;
  expect(extract(html).image).toBe(image.contentUrl);
});

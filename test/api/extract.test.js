import fc from 'fast-check';
import { extract, toText } from '../../src/index.js';
import { check, markup } from '../support/markup.js';
import { runModule } from '../support/run.js';

test('sections follow the headings', () => {
  const { text, sections } = extract('intro<h1>A</h1><h3>B<br>b</h3>x<h2></h2><h2 hidden>no</h2><h2>C</h2>y');
  expect(sections.map(({ level, path, start, end }) => [level, path, text.slice(start, end)])).toEqual([
    [0, [], 'intro'],
    [1, ['A'], 'A'],
    [3, ['A', 'B b'], 'B\nb\n\nx'],
    [2, ['A', 'C'], 'C\n\ny'],
  ]);
});

test.each([
  ['<h2 id=a><a id=b></a>x</h2>', 'a'],
  ['<h2><a name=b></a>x</h2>', 'b'],
  ['<section id=c> <header><h2>x</h2></header></section>', 'c'],
  ['<div class=section id=d><span></span><h2>x</h2></div>', 'd'],
  ['<section id=c><p>first</p><h2>x</h2></section>', null],
  ['<div id=app><h2>x</h2></div>', null],
])('the anchor of %s is %s', (html, anchor) => {
  expect(extract(html).sections.at(-1).anchor).toBe(anchor);
});

test('absent metadata is null', () => {
  expect(extract('<svg><title>icon</title></svg><template><title>no</title></template>')).toEqual({
    text: '',
    confidence: null,
    title: null,
    lang: null,
    description: null,
    headline: null,
    authors: [],
    published: null,
    modified: null,
    siteName: null,
    canonical: null,
    image: null,
    noindex: false,
    sections: [],
    links: [],
  });
});

test('metadata is cleaned like text, wherever it stands', () => {
  const html = '<p>x</p><title> A\n&amp;&nbsp;B </title><META NAME=Description CONTENT="c&#27;d"><html lang=de>';
  expect(extract(html)).toMatchObject({ title: 'A & B', description: 'cd', lang: 'de' });
});

test('there is one link for each in the source that leads somewhere', () => {
  const { links } = extract('<p><a href=/a>one<p>two</a> <a href=javascript:x>no</a> <a name=n>no</a> <a href=#f></a>');
  expect(links.map(({ text, href }) => [text, href])).toEqual([
    ['one\n\ntwo', '/a'],
    ['', '#f'],
  ]);
});

test('offsets point at tags for what is inserted', () => {
  const html = '<p>a\r\n&eacute;</p><p><img alt=bc>d<br>e';
  const { text, offsets } = extract(html, { offsets: true });
  expect(text).toBe('a é\n\nbc d\ne');
  expect([...offsets]).toEqual([3, 4, 6, 14, 14, 21, 21, 21, 33, 34, 38]);
});

test.each(['<xmp>&amp;\r\nz', '<math><xmp>&amp;\r\nz', '<math><![CDATA[]yz'])(
  'offsets follow how %j was decoded',
  (html) => {
    expect(extract(html, { offsets: true }).offsets.at(-1)).toBe(html.length - 1);
  },
);

test('the record agrees with the text and the source', () => {
  const options = fc.constantFrom({}, { links: 'footnote' }, { cdata: 'unwrap', cellSeparator: ' | ' });
  check(
    fc.property(markup, options, (html, given) => {
      const { text, sections, links, offsets } = extract(html, { ...given, offsets: true });
      expect(text).toBe(toText(html, given));
      for (const link of links) expect(text.slice(link.start, link.end)).toBe(link.text);
      const slices = sections.map(({ start, end }) => text.slice(start, end));
      const ink = (string) => string.replace(/[\s|]/g, '');
      const footnotes = given.links ? /(?:^|\n\n)\[1\] \S+(?:\n\[\d+\] \S+)*$/ : '';
      expect(ink(slices.join(''))).toBe(ink(text.replace(footnotes, '')));
      for (const [index, { heading }] of sections.entries())
        expect(ink(slices[index]).startsWith(ink(heading))).toBe(true);
      expect(offsets).toHaveLength(text.length);
      const strays = [...text.matchAll(/\p{L}/gu)].filter(({ index, 0: letter }) => {
        const source = html.slice(offsets[index]);
        // The URL of a link that the parser has reopened comes from the tag that made it do so.
        return !source.startsWith(letter) && !(given.links ? /^[&<]/ : /^(?:&|<img)/i).test(source);
      });
      expect(strays).toEqual([]);
    }),
  );
});

test('the sizes of chunks must agree only where chunks are asked for', () => {
  expect(extract('<p>Tea', { overlap: 2000 }).text).toBe('Tea');
  expect(() => extract('<p>Tea', { overlap: 2000, add: ['chunks'] })).toThrow(/overlap must be less than/);
});

test('10,000 stored results do not keep their pages in memory', () => {
  const megabytes = runModule(
    `import { excerpt, extract, toEmailText, toText, truncate } from 'plaintree';
    import { tags } from 'plaintree/tags';
    const padding = 'x'.repeat(50_000);
    const makers = [excerpt, extract, toText, toEmailText, truncate, (html) => [...tags(html)]];
    const kept = Array.from({ length: 10_000 }, (_, n) => {
      const html = \`<h1 id="a-long-anchor-\${n}"><a href="/a-long-address/\${n}">A heading of some length \${n}</a></h1><!--\${padding}-->\`;
      return [excerpt(html), makers[n % makers.length](html)];
    });
    gc();
    console.log(kept.length && process.memoryUsage().heapUsed / 1e6);`,
    ['--expose-gc'],
  );
  // The pages come to 500 MB, and those of any one function to 83 MB.
  expect(Number(megabytes)).toBeLessThan(40);
});

// Holds our scanner and the shortcuts through the tree builder against stock parse5.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Parser, parse } from 'parse5';
import { holdsThePage } from '../../../src/core/parse/repairs.js';
import { Scanner } from '../../../src/core/parse/scanner.js';
import { check, standardMarkup } from '../../support/markup.js';

function scan(html, onMarkup) {
  const rules = { maxNodes: 1e6, unwrapsCdata: false, readsPlaceholders: false, keepsTree: true, onMarkup };
  return new Scanner(html, rules).parse();
}

/** A stray cell tag adds a space, and a frameset shows no text, so whitespace is compared only without them. */
const CELL_TAG = /<\/?(?:t[dhr]|tbody|caption|col)/i;
const NEVER_SHOWN = /^(?:script|style|noscript|iframe|noembed|noframes)$/;
const NOT_AS_WRITTEN = /^(?:html|body)$/;

function describeTree(node, read, keepsWhitespace) {
  const { name, attributes, children, text } = read(node);
  if (name === undefined) return (keepsWhitespace ? text : text.replace(/\s/g, '')).replace(/[\0\ufffd]/g, '');
  const inner = children.map((child) => describeTree(child, read, keepsWhitespace && !NEVER_SHOWN.test(name)));
  const shown = attributes.filter(([key]) => key !== 'style' || !NOT_AS_WRITTEN.test(name));
  return `<${name} ${JSON.stringify(shown)}>${inner.join('')}</>`;
}

function readOurs(node) {
  if (!node.isElement) return { text: node.chars };
  const attributes = [...node.attributes.all().keys()].map((name) => [name, node.attributes.get(name)]);
  return { name: node.name, attributes, children: node.children() };
}

function readStock(node) {
  if (!node.childNodes) return { text: node.value ?? '' };
  const attributes = (node.attrs ?? []).map(({ prefix, name, value }) => [
    (prefix ? `${prefix}:${name}` : name).replace(/[A-Z]/g, (letter) => letter.toLowerCase()),
    value,
  ]);
  return { name: node.nodeName, attributes, children: (node.content ?? node).childNodes };
}

function expectStockTree(html) {
  const keepsWhitespace = !CELL_TAG.test(html) && !/<frameset/i.test(html);
  const document = scan(html);
  const stock = parse(html);
  expect(describeTree(document.root, readOurs, keepsWhitespace)).toBe(describeTree(stock, readStock, keepsWhitespace));
  expect(document.isQuirks).toBe(stock.mode === 'quirks');
}

function expectStockTags(html) {
  const [ours, theirs] = [[], new Map()];
  scan(html, ({ kind, name, selfClosing, attributes, start, end }) => {
    if (name === undefined) return;
    const values = kind === 'start' && ['class', 'style', 'alt', 'a'].map((key) => attributes.get(key));
    ours.push({ name, selfClosing, values, start, end });
  });
  const parser = new Parser({ sourceCodeLocationInfo: true });
  for (const method of ['onStartTag', 'onEndTag']) {
    const original = parser[method];
    parser[method] = (token) => {
      const { tagName: name, selfClosing, attrs, location } = token;
      const read = (key) => attrs.find((attribute) => attribute.name === key)?.value;
      const values = method === 'onStartTag' && ['class', 'style', 'alt', 'a'].map(read);
      // A token comes again when the tree builder changes mode.
      if (!theirs.has(token))
        theirs.set(token, { name, selfClosing, values, start: location.startOffset, end: location.endOffset });
      original.call(parser, token);
    };
  }
  parser.tokenizer.write(html, true);
  expect(ours).toEqual([...theirs.values()]);
}

function withoutDepartures(source) {
  const html = source.replace(/@|:\/\/|^\ufeff+|CDATA|shadowroot|<\/?(?:thead|tfoot)/gi, '').replace(/\/+>/g, '>');
  return withoutPagesInNoscript(html);
}

/** Renaming one lengthens the contents of the one before it, which may then hold the page. */
function withoutPagesInNoscript(html) {
  const renamed = html.replace(/<noscript(?=([^>]*>))/gi, (tag, rest, at) =>
    holdsThePage(html, at + tag.length + rest.length) ? '<noembed' : tag,
  );
  return renamed === html ? html : withoutPagesInNoscript(renamed);
}
const inBody = standardMarkup.map((html) => `<body>${withoutDepartures(html)}`);

function samplePages() {
  const folder = process.env.FUZZ_PAGES ?? 'test/fixtures/email';
  const names = readdirSync(folder).filter((name) => name.endsWith('.html'));
  return names.map((name) => readFileSync(join(folder, name), 'utf8'));
}

describe("the tree, with its attributes and whitespace, is stock parse5's wherever no departure applies", () => {
  test('in a body', () => {
    check(fc.property(inBody, expectStockTree));
  });

  test('from the start of a document', () => {
    const documents = standardMarkup.map(withoutDepartures).filter((html) => !CELL_TAG.test(html));
    check(fc.property(documents, expectStockTree));
  });

  test('after a doctype of any form', () => {
    const ids = ['"-//W3C//DTD HTML 4.01 Transitional//EN"', "'-//W3C//DTD HTML 3.2//'", '"x.dtd"', "''", '"x'];
    const system = '"http://www.ibm.com/data/dtd/v11/ibmxhtml1-transitional.dtd"';
    const word = fc.constantFrom('html', 'HTML', 'htm', 'public', 'SYSTEM', 'x', system, ...ids);
    const spaced = fc.tuple(fc.constantFrom(' ', ' ', '\r\n', ''), word).map((parts) => parts.join(''));
    const start = fc.constantFrom('', ' html', ' html PUBLIC', 'html system');
    check(
      fc.property(
        start,
        fc.array(spaced, { maxLength: 3 }),
        fc.constantFrom('><p><table>', ' ><p>', '', ' '),
        (first, words, end) => expectStockTree(`<!DOCTYPE${first}${words.join('')}${end}`),
      ),
    );
  });

  test.each([
    `<p${Array.from({ length: 5000 }, (_, index) => ` a${index}`).join('')} hidden>a</p>b`,
    `<img${' a=b'.repeat(200)} style=color:red${' c'.repeat(100)} alt=late>`,
    `<a href="${'&amp;'.repeat(400)}" HREF=b>a`,
    '<pre>\r\n\r\n<b>a</b>\r<i>b</i></pre>',
    '<img a"b alt="the last value">',
    '<a b=c/>a</a><a =b / c = "d"e>',
    'a<table> </>b',
    '<math>\0\0',
    '<table><tr><template><td></td></tr><tr><td>',
    '<a><listing></a><p>a</p>  <p>b',
    '<form><div></form><p>a</p>  <b>b',
    '<pre><b></b>\na</pre>',
    '<p style="display&colon;none">a</p>',
    '<script><!--<script></script>a</script>b',
    '<script><!--<script>--></script>b',
    '<script><!--></script>b<!--->c<!---->d<!--a--!>e<!-- --!',
    '<É>a<aÉ É=1>b</aé>c',
    '<h1><h2>a</h1>b<ul><li><p>c<li>d<a><a>e',
  ])('on the rare form %#', expectStockTree);
});

describe('the tags, their places and their values are those that parse5 finds', () => {
  test('in generated markup', () => {
    check(fc.property(inBody, expectStockTags));
  });

  test('in mutated pages', () => {
    const pages = samplePages();
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), standardMarkup, fc.nat(24)), { maxLength: 6 });
    const mutate = (html, [position, removed, source, added]) => {
      const at = position % (html.length + 1);
      return html.slice(0, at) + source.slice(0, added) + html.slice(at + removed);
    };
    check(
      fc.property(fc.nat(pages.length - 1), fc.nat(), edits, (index, offset, changes) => {
        const start = offset % Math.max(pages[index].length - 2000, 1);
        expectStockTags(`<body>${withoutDepartures(changes.reduce(mutate, pages[index].slice(start, start + 2000)))}`);
      }),
      300,
    );
  });

  test.each(['<a/>', '<a />', '<a b/>', '<a b=/>', '<a b=c/>', '<a b="c"/>', '<a / >', '</a/>'])('%s', expectStockTags);
});

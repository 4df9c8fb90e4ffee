import { jest } from '@jest/globals';
import { parse } from 'css-what';
import { SelectorCompiler } from '../../../src/core/css/compile.js';
import { readDeclarations } from '../../../src/core/css/declarations.js';
import { PAGE_PROPERTIES } from '../../../src/core/css/properties.js';
import { matchStylesheets } from '../../../src/core/css/stylesheet.js';
import { nextNode } from '../../../src/core/parse/tree.js';
import { toEmailText, toText } from '../../../src/index.js';
import { MAIL_PROPERTIES } from '../../../src/mail/conventions/properties.js';
import { parseDocument } from './parse-document.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const flat = (count) => `<div>${'<i></i>'.repeat(count)}${'<p class=a>x</p>'.repeat(count)}</div>`;
const deep = (count) => `${'<span class=a>'.repeat(count)}<b>x`;
const read = (html) => toText(html, { stylesheets: true });

/** Four times the input may take four times the steps, and a little more. */
function expectLinear(run) {
  const [small, large] = [100, 400].map((count) => {
    let total = 0;
    run(count, (steps) => {
      total += steps;
    });
    return total;
  });
  expect(small).toBeGreaterThan(99);
  expect(large).toBeLessThan(5 * small);
}

describe.each([
  ['h1 ~ p', flat],
  [':has(+ h1)', flat],
  [':has(~ h1)', flat],
  [':has(> h1) > p', flat],
  [':first-of-type', flat],
  [':only-of-type', flat],
  [':nth-last-child(2 of .a)', flat],
  [':nth-child(1 of :nth-child(n of h1 ~ p))', flat],
  ['h1 span span span', deep],
  [':has(h1)', deep],
  [':has(span b)', deep],
  [':not(:has(b)) span', deep],
])('%s', (selector, body) => {
  test.each(['forwards', 'backwards'])('is linear when elements are tried %s', (order) => {
    expectLinear((count, spend) => {
      const attributeOf = ({ attributes }, name) => attributes.get(name);
      const matches = new SelectorCompiler({ attributeOf, spend }).list(parse(selector));
      const { root } = parseDocument(body(count));
      const elements = [];
      for (let node = root.first; node !== null; node = nextNode(node, root)) if (node.isElement) elements.push(node);
      for (const element of order === 'forwards' ? elements : elements.reverse()) matches(element);
    });
  });
});

test.each([
  ['a class for each element', (i) => `.c${i}{display:block}`, (i) => `<p class=c${i}>x`],
  ['an ancestor for each element', (i) => `#c${i} p{display:block}`, (i) => `<div id=c${i}><p>x</div>`],
  ['ancestors that are missing', (i) => `.c${i} p{display:block}`, () => '<p class=a>x'],
  ['properties that are not read', (i) => `p:not(.c${i}){cursor:help}`, () => '<p class=a>x'],
  ['one selector', () => 'p{display:block}', () => '<p>x'],
])('rules with %s are linear', (_, rule, element) => {
  expectLinear((count, spend) => {
    matchStylesheets(
      parseDocument(`<style>${many(2 * count, rule)}</style>${many(2 * count, element)}`),
      PAGE_PROPERTIES,
      spend,
    );
  });
});

test('among many rules with one selector, each property still has its winner', () => {
  const css = `p{visibility:hidden!important} b{visibility:visible} ${'p{display:none}p{display:block;visibility:visible}'.repeat(99)}`;
  expect(read(`<style>${css}</style><p>a<b>b</b>`)).toBe('b');
});

test('a long list of declarations is cut down to those that can win', () => {
  const css = `visibility:hidden!important;${'display:none;display:block;visibility:visible;'.repeat(99)}`;
  expect(readDeclarations(css, PAGE_PROPERTIES)).toEqual([
    { key: 'isVisible', value: false, isImportant: true },
    { key: 'display', value: 'block', isImportant: false },
    { key: 'isVisible', value: true, isImportant: false },
  ]);
});

test('a very long list of declarations keeps the winners from its start', () => {
  expect(toText(`<p style="display:none!important;${'all:unset;'.repeat(2000)}">a</p>b`)).toBe('b');
});

test.each([
  ['a style that each child asks about', (css) => `<div style="${css};display:flex">${'<i>x</i>'.repeat(99)}`],
  [
    'a rule with many selectors in a layer',
    (css) =>
      `<style>@layer a{${many(99, (i) => `.c${i},`)}b{${css};height:1px}}</style>${many(99, (i) => `<p class=c${i}>x`)}`,
  ],
])('%s is not searched each time', (_, page) => {
  const searches = MAIL_PROPERTIES.signs.map((sign) => jest.spyOn(sign, 'test'));
  toEmailText(`${page('color:red;'.repeat(200))}<u style="color:red">x`);
  const texts = searches.flatMap(({ mock }) => mock.calls.flat());
  jest.restoreAllMocks();
  expect(texts).toContain('color:red');
  expect(texts.filter((css) => css.length > 2000).length).toBeLessThan(5);
});

test('a tag is not searched again for each attribute selector', () => {
  const document = parseDocument(`<style>${many(2000, (i) => `p[a${i}]{display:none}`)}</style><p title=a>x`);
  const { attributes } = document.root.first.last.first;
  const get = attributes.get.bind(attributes);
  let searches = 0;
  attributes.get = (name) => ++searches && get(name);
  matchStylesheets(document, PAGE_PROPERTIES);
  expect(searches).toBeGreaterThan(0);
  expect(searches).toBeLessThan(300);
});

test.each([
  ['every rule on every element', many(3000, (i) => `p:not(.c${i}){display:block}`), '<p>x'.repeat(3000), /steps/],
  ['a long attribute', many(3000, (i) => `[title*=c${i}]{display:none}`), `<p title=${'a'.repeat(1e5)}>`, /steps/],
  ['a language looked up from far down', ':lang(fr){display:none}', deep(3000), /steps/],
  ['nested rules that multiply', `p{${'&&&&&&&&{'.repeat(15)}display:none`, '<p>x', /steps/],
  [
    'many selectors for many runs of declarations',
    `${many(3000, (i) => `.c${i},`)}b{${'a:b;@a{}'.repeat(3000)}}`,
    'x',
    /steps/,
  ],
  [
    'many rules inside a long selector that is refused',
    `${many(3000, (i) => `.c${i},`)}:no{${'b{}'.repeat(99)}}`,
    'x',
    /steps/,
  ],
  ['deep :is()', `${':is('.repeat(9999)}p${')'.repeat(9999)}{display:none}`, '<p>x', /16 levels/],
  ['a deep condition', `@supports ${'('.repeat(9999)}a:b${')'.repeat(9999)}{}`, '<p>x', /16 levels/],
  ['a long list of languages', `:lang(${'fr,'.repeat(9999)}de){display:none}`, '<p>x', /128 parts/],
  ['very many selectors', `${'p,'.repeat(1e6)}p{display:none}`, '<p>x', /steps to read/],
  ['very many selectors in :is()', `:is(${'p,'.repeat(1e6)}p){display:none}`, '<p>x', /steps to read/],
  ['very many layers', `@layer ${'a.'.repeat(1e6)}a{}`, '<p>x', /steps to read/],
  ['a long selector', `${'p>'.repeat(9999)}p{display:none}`, '<p>x', /128 parts/],
])('%s is an error that names the limit', (_, css, body, message) => {
  const html = `<style>${css}</style>${body}`;
  expect(() => read(html)).toThrow(message);
  expect(() => read(html)).toThrow(expect.objectContaining({ code: 'TOO_COMPLEX' }));
});

test.each(['@media screen{', '@layer a{', '@supports (a:b){'])('%s nests to any depth', (opening) => {
  expect(read(`<style>${opening.repeat(30_000)}p{display:none}</style><p>a</p>b`)).toBe('b');
});

test('rules that lack their closing braces cost no text, and the rules before them hold', () => {
  const unclosed = many(40, (index) => `.a${index}, .b${index} { color: gray;`);
  expect(read(`<style>.x{display:none}${unclosed}</style><p class=x>draft<p>shown`)).toBe('shown');
});

test('a message whose stylesheet is past a limit is read without it', () => {
  const css = `p${':not('.repeat(20)}a${')'.repeat(20)}{display:none}`;
  expect(toEmailText(`<style>${css}</style><p>Tea<p style="display:none">preview`)).toBe('Tea');
});

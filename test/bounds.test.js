// Each bound that keeps time or size linear, with an input that is quadratic without it.
import { Parser } from 'parse5';
import { TablePlace } from '../src/core/layout/tables.js';
import { Attributes } from '../src/core/parse/attributes.js';
import { Element } from '../src/core/parse/tree.js';
import { LeanTreeAdapter } from '../src/core/parse/tree-adapter.js';
import { count, extract, toEmailText, toText } from '../src/index.js';
import { countCalls, expectLinear, repeated } from './support/work.js';

const nodesMade = (html) => countCalls(LeanTreeAdapter.prototype, 'countNode', () => toText(html));
const elementsLookedAt = (html, run = extract) => countCalls(Element.prototype, 'isElement', () => run(html));

/** The characters that searches pass over. */
function charactersSearched(html, run = toText) {
  const byIndexOf = ({ self, args: [, from = 0], result }) => (result === -1 ? self.length : result) - from;
  const byPattern = ({ self, args: [text], result, from }) =>
    self.global || self.sticky ? (result ? self.lastIndex : self.global ? text.length : from) - from : 0;
  return (
    countCalls(String.prototype, 'indexOf', () => run(html), byIndexOf) +
    countCalls(RegExp.prototype, 'exec', () => run(html), byPattern)
  );
}

describe('the parser', () => {
  test('reopens formatting within a budget', () => {
    expectLinear((size) => nodesMade(repeated(size, (index) => `<p><font color=${index}>word</p>`)));
  });

  test('does not search for a form that is closed', () => {
    const html = `<form><table></form></table>${'<div><form></div></form>'.repeat(9)}`;
    const hasForm = ({ self, args: [{ tagName }] }) => Number(tagName === 'form' && self.formElement !== null);
    expect(countCalls(Parser.prototype, 'onEndTag', () => toText(html), hasForm)).toBeLessThan(3);
  });

  test('compares formatting tags by a short signature', () => {
    const html = (size) =>
      `<i><u><s><b a="${'v'.repeat(10 * size)}">${`${'<div>'.repeat(9)}</b>${'</div>'.repeat(9)}x`.repeat(size)}`;
    expectLinear(
      (size) =>
        countCalls(
          Attributes.prototype,
          'value',
          () => toText(html(size)),
          ({ result }) => result.length,
        ),
      100,
    );
  });

  test.each([
    ['the end of a CDATA section', (size) => '<![CDATA[x>'.repeat(size)],
    ['the end tag of a self-closed element', (size) => '<script src=a />x '.repeat(size)],
    ['the page inside a noscript', (size) => `<body>${'<noscript>a</noscript>'.repeat(size)}<main>x`],
    [
      'the attributes that reopened elements share',
      (size) => `<p><b${repeated(size / 5, (index) => ` a${index}`)} style="color:red">${'<p>x'.repeat(size)}`,
    ],
  ])('searches once for %s', (_, make) => {
    expectLinear((size) => charactersSearched(make(size)));
  });

  test('searches once for the end of a placeholder', () => {
    expectLinear((size) => charactersSearched('{{ a {% b '.repeat(size), toEmailText));
  });
});

test.each([
  ['floats', (size) => '<span style="float:left">'.repeat(size)],
  ['superscripts', (size) => '1<sup>'.repeat(size)],
  ['struck text', (size) => '<s style="padding:9px">'.repeat(size)],
  ['buttons in code', (size) => `<pre>${'<span class="copy-button line linenos">'.repeat(size)}`],
  ['images', (size) => '<img alt=W>'.repeat(size)],
  ['hidden panels', (size) => repeated(size, (index) => `<div hidden id=a${index}></div>`)],
  ['page wrappers', (size) => `${'<div hidden role=tabpanel>'.repeat(size)}x`],
  ['formulas', (size) => `<math>${'<mfrac><mrow>'.repeat(size)}`],
  ['shadow roots', (size) => '<x-a><template shadowrootmode=open><slot>a</slot>'.repeat(size)],
  ['shadow hosts', (size) => '<x-a><template shadowrootmode=open><slot></slot></template>a'.repeat(size)],
  ['headings in wrappers', (size) => repeated(size, (index) => `<div id=a${index}><h2>x</h2>`)],
  ['headings after empty elements', (size) => '<a></a><h2><i></i></h2>'.repeat(size)],
  ['terms', (size) => repeated(size, (index) => `<dl><dt id=a${index}>x<dd>`)],
])('looks around are bounded for %s', (_, make) => {
  expectLinear((size) => elementsLookedAt(`${make(size)}end`));
});

test('row spans are followed across a bounded number of columns', () => {
  const table = (size) => `<table><tr>${'<td rowspan=65534>x'.repeat(size)}${'<tr><td>y'.repeat(size)}`;
  expectLinear((size) =>
    countCalls(
      TablePlace.prototype,
      'place',
      () => toText(table(size)),
      ({ result }) => result,
    ),
  );
});

test('the segmenter gets short pieces', () => {
  const weigh = ({ args: [text] }) => text.length ** 2;
  expectLinear((size) =>
    countCalls(Intl.Segmenter.prototype, 'segment', () => count('今日は雨です'.repeat(size), { cjk: 'words' }), weigh),
  );
});

test.each([
  ['a long heading above many', (size) => `<h1>${'word '.repeat(size)}</h1>${'<h2>x</h2>'.repeat(size)}`],
  [
    'a long heading and id around many lists',
    (size) =>
      `<h1 id=${'a'.repeat(size * 9)}>${'word '.repeat(size)}</h1>${repeated(size, (index) => `<dl><dt id=t${index}>x</dl>y`)}`,
  ],
  ['links inside links', (size) => repeated(size, (index) => `<a href=/${index}>word word <table><td>`)],
  ['a long link that is reopened', (size) => `<p><a href=/${'u'.repeat(size * 9)}>${'<p>x'.repeat(size)}`],
  ['wide cells', (size) => `<table>${`<tr><td colspan=${size}>x<td>y`.repeat(size)}`],
])('the record stays small for %s', (_, make) => {
  expectLinear((size) => JSON.stringify(extract(make(size))).length, 200);
});

test('a base that would multiply the result is an error', () => {
  const html = `<base href="https://example.com/${'a'.repeat(5000)}">${repeated(1000, (index) => `<a href=?${index}>x</a> `)}`;
  expect(() => extract(html)).toThrow(expect.objectContaining({ code: 'RESULT_TOO_LARGE' }));
  expect(toText(html)).toHaveLength(1999);
});

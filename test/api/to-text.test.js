import fc from 'fast-check';
import { PlaintreeError, toText } from '../../src/index.js';
import { examplesOf } from '../support/examples.js';
import { check, markup } from '../support/markup.js';

const examples = examplesOf(toText);

describe('breaks', () => {
  examples([
    ['<ul><li>a<br></li><li><p>b</p></li></ul>', 'a\nb'],
    ['<ul><li><p>a</p><p>b</p><li>c</ul>', 'a\n\nb\nc'],
    ['<ul><li>a<ul><li>b</ul>c<li>d</ul>', 'a\nb\nc\nd'],
    ['<ul><li><p>a</p><ul><li><p>b</p></ul><li><p>c</ul>', 'a\nb\nc'],
    ['<p>a</p><ul><li> <ul><li>b</ul></ul>', 'a\n\nb'],
    ['<dl><dt>a<dd><p>b</p></dl>', 'a\nb'],
    ['a<button>b</button>c<textarea>d</textarea>', 'a b c d'],
    ['<select>no<optgroup label=x>no<option>a<option>b</select>', 'a\nb'],
    ['<svg><text>a</text><text>b</text></svg>', 'a\nb'],
    ['a<span style="position:absolute">b</span>c', 'a\n\nb\n\nc'],
    ['<div style="float:left">“W</div>inter', '“Winter'],
    ['<div style="display:inline">a</div><div style="display:inline">b</div>', 'ab'],
    ['<div style="display:table-cell">a</div><div style="display:table-cell">b</div>', 'a\tb'],
  ]);
});

describe('tables', () => {
  examples([
    ['<table><tr><td>a<td><tr><td><td><tr><td>b</table>', 'a\nb'],
    ['<table><tr><td>a<br><td><br>b</table>', 'a\tb'],
    ['<table><tr><td>a<td><table><tr><td></table><td>c</table>', 'a\t\tc'],
    ['<table><tr><td>a<td><table><tr><td><tr><td>b<td>c</table></table>', 'a\tb\tc'],
    ['<table><tr><td colspan=500>a<td>b</table>', `a${'\t'.repeat(32)}b`],
    ['<table><thead><tr><td rowspan=9>a<td>b<tbody><tr><td>c<td>d</table>', 'a\tb\nc\td'],
    ['<table><tr><td rowspan=0>a<td>b<tr><td>c<tr><td>d</table>', 'a\tb\n\tc\n\td'],
    ['<table><tr><td>a<td hidden>x<td>b</table>', 'a\tb'],
    ['<pre><table>\n<tr>\n<td>a</td>\n<td>b</table></pre>', 'a\tb'],
  ]);
});

describe('characters', () => {
  examples([
    ['&nbsp; a &nbsp;&nbsp; b&#8239;c&nbsp;', 'a b c'],
    ['a &zwnj;&nbsp;&#847; b', 'a b'],
    ['می&zwnj;خواهم &rlm;שלום', 'می\u200cخواهم \u200fשלום'],
    ['<p>&emsp;</p><p>&#x3000;a&thinsp;b&emsp;</p>', '\u3000a\u2009b'],
    ['a\ud83d b\ude00 \ud83d\ude00', 'a\ufffd b\ufffd 😀'],
    ['a\u0085\u009bb\0c', 'abc'],
    ['<pre>a  \n\tb&#13;\n\n\n</pre>c', 'a\n\tb\n\nc'],
    ['<pre>a<span style="white-space:normal">b  \n c</span></pre>', 'ab c'],
    ['<p style="white-space:pre-line">a  b\n\n\n\n c</p>', 'a b\n\nc'],
    ['10<sup>−3</sup> 101<sub>2</sub> 10 <sup>6</sup> x<sup>2</sup>', '10^−3 101_2 10 6 x^2'],
  ]);
});

describe('links', () => {
  const inline = { links: 'inline' };
  examples([
    ['<a href=/a>one</a>two, <a href=/b>three</a>.', 'one [/a] two, three [/b].', inline],
    ['<a href=/a><p>one</p></a><p>two', 'one [/a]\n\ntwo', inline],
    ['<p><a href=/a>one<p>two', 'one [/a]\n\ntwo', inline],
    ['<a href=/a><p>one</a>', 'one [/a]', inline],
    ['<a href="https://example.com/">example.com</a>', 'example.com', inline],
    ['<a href="tel:+15550100">+1 (555) 01-00</a>', '+1 (555) 01-00', inline],
    ['<a href="java&#9;script:go()">a</a> <a href="data:,x">b</a> <a href="http://">c</a>', 'a b c', inline],
    ['<a href="/a b&#27;">a</a>', 'a [/a%20b]', inline],
    ['<a href=/a><img src=x></a> <a href=/a>b</a>', 'b [/a]', inline],
    ['<a href=/a><img src=x></a> <a href=/a hidden>b</a>', '/a', inline],
    ['<a href=/a>one</a>.', 'one /a .', { ...inline, linkBrackets: ['', ''] }],
    ['<base href=/d/><a href=a>b</a>', 'b [https://example.com/d/a]', { ...inline, baseUrl: 'https://example.com' }],
    ['<base href="javascript:x"><a href=a>b</a>', 'b [a]', inline],
  ]);
});

test('a host that is not ASCII stays valid once the engine has warmed up', () => {
  const options = { links: 'inline', baseUrl: 'https://café.example/' };
  const texts = new Set(Array.from({ length: 30_000 }, () => toText('<a href=/a>x</a>', options)));
  expect([...texts]).toEqual(['x [https://xn--caf-dma.example/a]']);
});

describe('errors', () => {
  test.each([
    [[new Uint8Array(1)], 'INVALID_INPUT', /decodeHtml/],
    [[undefined], 'INVALID_INPUT', /must be a string, not undefined/],
    [['', null], 'INVALID_OPTION', /must be an object/],
    [['', { wrap: 80 }], 'INVALID_OPTION', /no option "wrap"/],
    [['', { images: true }], 'INVALID_OPTION', /images must be "alt" or "none", not true/],
    [['', { baseUrl: '/relative' }], 'INVALID_OPTION', /absolute URL/],
    [['', { maxNodes: Number.NaN }], 'INVALID_OPTION', /whole number/],
    [['abc', { maxInputLength: 2 }], 'INPUT_TOO_LONG', /maxInputLength/],
    [[`<br${' a'.repeat(140)}>`, { maxNodes: 8 }], 'TOO_MANY_NODES', /maxNodes/],
    [['<i></i>'.repeat(9), { maxNodes: 8 }], 'TOO_MANY_NODES', /maxNodes/],
    [['<br>'.repeat(9), { maxNodes: 8 }], 'TOO_MANY_NODES', /maxNodes/],
  ])('%j', (args, code, message) => {
    expect(() => toText(...args)).toThrow(PlaintreeError);
    expect(() => toText(...args)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  });

  test('an undefined option is the default', () => {
    expect(toText('<img alt=a>', { images: undefined })).toBe('a');
  });
});

test('any markup gives clean text', () => {
  check(
    fc.property(markup, (html) => {
      const text = toText(html, { links: 'footnote' });
      expect(text).not.toMatch(/^\n|\n$|[ \t]$/);
      expect(text).not.toMatch(/[ \t]\n|(?![\t\n])\p{Cc}|\p{Cs}/u);
      if (!/pre|listing|textarea|xmp/i.test(html)) expect(text).not.toMatch(/\n\n\n| {2}/);
    }),
  );
});

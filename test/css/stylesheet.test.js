import { toText } from '../../src/index.js';

const BODY = '<div class="box wide" id=top><p class=a>a</p><section><p class=b>b</p></section></div><p class=a>c</p>';
const read = (css, attributes = '') =>
  toText(`<style ${attributes}>${css}</style>${BODY}`, { stylesheets: true }).replaceAll('\n', '');

test.each([
  ['.a{display:none}', 'b'],
  ['P.b, #nothing {display:none}', 'ac'],
  ['.box.wide p{display:none}', 'c'],
  ['.box.narrow p{display:none}', 'abc'],
  ['#top > p{display:none}', 'bc'],
  ['section *{display:none}', 'ac'],
  ['.a{display:block} p{display:none}', 'ac'],
  ['.a{display:block} p{display:none!important}', ''],
  ['.a{display:none} .a{display:block}', 'abc'],
  ['.a:hover, [class] {display:none}', 'abc'],
  ['@media (max-width:9px){.a{display:none}} .b{display:none}', 'ac'],
  ['@import "a;b{"; <!-- .b{display:none} -->', 'ac'],
  ['/* .a{display:none} */ .b{content:"}";display:none', 'ac'],
  ['.a{ @media print { color:red; display:none } }', 'abc'],
  ['}} .a[{ {{ display', 'abc'],
  ['body{display:none}', 'abc'],
])('%s', (css, text) => {
  expect(read(css)).toBe(text);
});

test.each([
  ['media="screen"', 'b'],
  ['media="print, ALL"', 'b'],
  ['media="screen and (max-width:9px)"', 'abc'],
  ['type="text/less"', 'abc'],
])('<style %s>', (attributes, text) => {
  expect(read('.a{display:none}', attributes)).toBe(text);
});

test('an inline style outranks a rule that is not important', () => {
  const html =
    '<style>.a{display:none}.b{display:none!important}</style><p class=a style="display:block">a<p class=b style="display:block">b';
  expect(toText(html, { stylesheets: true })).toBe('a');
});

test('stylesheets are ignored by default and inside templates', () => {
  expect(toText('<style>p{display:none}</style><p>a')).toBe('a');
  expect(toText('<template><style>p{display:none}</style></template><p>a', { stylesheets: true })).toBe('a');
});

import { toText } from '../../../src/index.js';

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
  ['@media (max-width:9px){.a{display:none}} .b{display:none}', 'ac'],
  ['@import "a;b{"; <!-- .b{display:none} -->', 'ac'],
  ['/* .a{display:none} */ .b{content:"}";display:none', 'ac'],
  ['.a{ @media print { color:red; display:none } }', 'abc'],
  ['}} .a[{ {{ display', 'abc'],
  ['body{display:none}', 'abc'],
  ['.a{visibility:hidden}', 'b'],
  ['.box{visibility:hidden} .b{visibility:visible}', 'bc'],

  // Selectors
  ['[class="b"]{display:none}', 'ac'],
  ['p:first-child{display:none}', 'c'],
  ['p:has(+ section){display:none}', 'bc'],
  ['p:nth-child(1 of .a){display:none}', 'b'],
  ['.box ~ p{display:none}', 'ab'],
  ['.box /* , */ .a{display:none}', 'bc'],
  ['.\\61 {display:none}', 'b'],
  ['*|p:dir(ltr).b{display:none}', 'ac'],
  ['.a:hover, .a::before, .a:after, .a:focus, .b:not(:hover){display:none}', 'ac'],
  ['.A, #TOP .B{display:none}', ''],
  ['[class=A]{display:none}', 'abc'],

  // Specificity
  [':is(#nothing, p){display:none} .a.a{display:block}', ''],
  ['p{display:none} :where(#top .a){display:block}', ''],
  ['p:not(#nothing){display:none} .a.a{display:block}', ''],
  [':nth-child(n of .b){display:none} .b{display:block}', 'ac'],
  ['[id=top]{display:none} .box{display:block}', 'abc'],
  ['#nothing, p{display:none} .a{display:block}', 'ac'],

  // What a browser cannot read
  ['.a, .b:unknown{display:none} .b{display:none}', 'ac'],
  ['.a, p:contains(b){display:none}', 'abc'],
  ['.a, ::-moz-selection{display:none}', 'abc'],
  ['.a, ::-webkit-anything{display:none}', 'b'],
  ['.a, .1st{display:none}', 'abc'],
  ['.a, [width=600]{display:none}', 'abc'],
  ['.a, > p{display:none}', 'abc'],
  ['\u00a0.a{display:none} .b\u00a0{display:none}', 'abc'],
  ['.a,{display:none}', 'abc'],
  ['.a, :nth-child(x){display:none}', 'abc'],
  [':is(.a, :unknown){display:none}', 'b'],
  ['p:not(.a, :unknown){display:none}', 'abc'],
  ['.b{display:none}; .a{display:none}', 'ac'],
  ['.a{color:{{ brand }};display:none}', 'b'],
  [".a{background:url(it's}.png);display:none} .b{display:none}", ''],
  ['.a{content:"\\"}\\\\";display:none}', 'b'],
  ['.a{content:"open\n} .b{display:none}', 'ac'],

  ['*|p.a{display:none} <!-- /* } */ --> .b{/* { */display:none}', ''],

  // At-rules
  ['@media only screen{@MEDIA all{.a{display:none}}} .b{display:none}', ''],
  ['@media print{.a{display:none}} @media not print{.b{display:none}}', 'ac'],
  ['@media screen and (min-width:1px){.a{display:none}}', 'abc'],
  ['.a{display:none} @media (min-width:600px){.a{display:block} .b{display:none}}', 'ac'],
  ['@media (max-width:480px){.a{display:none}} @media (min-width:480px){.b{display:none}}', 'ac'],
  ['@media (max-width:480px){.absent{display:none}} @media (min-width:480px){.b{display:none}}', 'abc'],
  ['@media (max-width:480px){.a{font-size:9px}} @media (min-width:480px){.b{display:none}}', 'abc'],
  ['@media (hover:hover){.b{display:none}}', 'abc'],
  ['@keyframes p{p{display:none}}', 'abc'],
  ['@supports (display:grid){.a{display:none}} @supports not (display:grid){.b{display:none}}', 'b'],
  ['@supports (-ms-ime-align:auto) or ((gap:0) and (not (-moz-appearance:none))){.a{display:none}}', 'b'],
  ['@supports (gap:0) and (-moz-appearance:none){.a{display:none}}', 'abc'],
  ['p{display:none} @layer x{#top .a{display:block}}', ''],
  ['@layer y, x; @layer x{p{display:none}} @layer y{.a{display:block}}', ''],
  ['@layer x{p{display:none} @layer y{.a{display:block}}} @layer x.z{.b{display:block}}', ''],
  ['@layer{p{display:none!important}} @layer{.a{display:block!important}} .b{display:block!important}', ''],

  // Nesting
  ['.box{color:red; .a{display:none}}', 'bc'],
  ['.box{> p{display:none}}', 'bc'],
  ['p{section &{display:none} &:hover{display:none}}', 'ac'],
  ['.a{@media screen{display:none}}', 'b'],
  ['.a{b{color:red} display:none}', 'b'],
  ['.box{, p{display:none}}', 'abc'],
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

test('classes and ids keep their case under a doctype', () => {
  const html = '<!doctype html><style>.A, #B, I{display:none}</style><p class=a id=b>a<i>b</i><p class=A>c';
  expect(toText(html, { stylesheets: true })).toBe('a');
});

test('a checkbox is in the state that its markup gives it', () => {
  const html = '<style>:checked + p{display:none}</style><input type=radio checked><p>a</p><input type=radio><p>b';
  expect(toText(html, { stylesheets: true })).not.toContain('a');
  expect(toText(html, { stylesheets: true })).toContain('b');
});

test.each([
  ['(min-width:48em) and (max-width:1280px)', true],
  ['(min-width:1281px),(max-device-width:480px),print and (min-width:0)', false],
  ['(width>=600px)', true],
  ['(width<1280px)', false],
  ['(600px<width<=90rem)', true],
  ['(1280px<width)', false],
  ['not all and (min-width:600px)', false],
  ['not all and (max-width:9px)', true],
  ['(hover:hover) and (orientation:landscape)', true],
  ['(prefers-color-scheme:dark),(hover:none),(orientation:portrait),(-ms-high-contrast:none)', false],
  ['(-webkit-min-device-pixel-ratio:0) and (min-resolution:96dpi)', true],
  ['(-webkit-min-device-pixel-ratio:2),(min-resolution:1.5dppx)', false],
  ['not,not print and,screen and,(min-width:1px) and screen', false],
  ['(prefers-color-scheme: light) and (prefers-reduced-motion: no-preference)', true],
  ['(prefers-reduced-motion), (forced-colors: active), (monochrome), (any-pointer: coarse)', false],
  ['(device-width: 375px) and (device-height: 667px), (width = 320px), (device-aspect-ratio: 40 / 71)', false],
  ['(width: 80em) and (min-aspect-ratio: 4/3) and (color)', true],
  ['(max-width: 600px) or (max-height: 400px)', false],
  ['(max-width: 600px) OR (hover)', true],
  ['screen and ((max-width: 9px) or ((pointer: fine) and (not (orientation: portrait))))', true],
  ['screen and not (min-width: 600px)', false],
  ['not (max-width: 600px)', true],
  ['(900px >= width > 300px), (resolution >= 2x), (max-width: 450pt)', false],
  ['(max-width: 9px) and (no-such-feature: 1)', false],
])('@media %s holds on a desktop: %s', (query, holds) => {
  expect(read(`.b{display:none} @media ${query}{.b{display:block}}`)).toBe(holds ? 'abc' : 'ac');
});

test.each([
  ['(prefers-color-scheme: light)', 'Second'],
  ['(min-width: 9px) or (no-such-feature: 1)', 'Second'],
  ['(max-width: 9px) or (no-such-feature: 1)', 'First Second'],
  ['not (min-width: calc(9px))', 'First Second'],
])('of two versions, @media %s leaves %s', (query, text) => {
  const css = `.b{display:none} @media ${query}{.b{display:inline} .a{display:none}}`;
  expect(toText(`<style>${css}</style><i class=a>First</i> <i class=b>Second</i>`, { stylesheets: true })).toBe(text);
});

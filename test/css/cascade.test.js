// Text that a browser shows must not go because an earlier declaration, or another tree's, is taken to win.
import { toEmailText, toMarkdown, toText } from '../../src/index.js';

test.each([
  ['font-size:0;font-size:1.2em', 'a'],
  ['font-size:0;font:inherit', 'a'],
  ['font-size:0;font:bold 1em/2 serif', 'a'],
  ['font-size:0;font-size:var(--size)', 'a'],
  ['font:12px serif;font-size:0', ''],
  ['font-size:0!important;font-size:1em', ''],
  ['visibility:hidden;visibility:inherit', 'a'],
  ['visibility:hidden;visibility:unset', 'a'],
  ['visibility:hidden;visibility:var(--shown)', 'a'],
  ['visibility:hidden;visibility:nonsense', ''],
  ['visibility:hidden;animation:appear 1s forwards', 'a'],
  ['visibility:hidden;animation:none', ''],
  ['display:none;display:', ''],
  ['display:none;display:block!nonsense', ''],
  ['/*;*/ DISPLAY /**/ : /**/ NONE /**/ ! important;display:block', ''],
  ['background:url(a;display:none);content:";display:none"', 'a'],
])('%s', (style, text) => {
  expect(toText(`<p style='${style}'>a`)).toBe(text);
});

test('a relative size of zero is zero, and an inherited visibility is inherited', () => {
  expect(toText('<p style="font-size:0"><span class=a style="font-size:120%">a</span><b style="font-size:9px">b')).toBe(
    'b',
  );
  expect(toText('<p style="visibility:hidden"><b style="visibility:visible;visibility:inherit">a')).toBe('');
});

test.each([
  ['height:0;overflow:hidden', ''],
  ['height:0;padding:0;overflow:hidden', ''],
  ['height:0;padding-bottom:56%;overflow:hidden', 'a'],
  ['max-height:0;padding:2em 0;overflow:hidden', 'a'],
  ['opacity:0', ''],
  ['opacity:0;animation:in 1s forwards', 'a'],
  ['font-size:1px', ''],
  ['font-size:1px;font:14px serif', 'a'],
])('in a message, %s', (style, text) => {
  expect(toEmailText(`<div style="${style}">a</div>`)).toBe(text);
});

test.each([
  ['preserve nowrap', 'a  b\nc'],
  ['preserve-breaks', 'a b\nc'],
  ['pre;white-space:inherit', 'a b c'],
])('white-space: %s', (value, text) => {
  expect(toText(`<div style="white-space:${value}">a  b\nc</div>`)).toBe(text);
});

test('the whitespace between the lines of a grid is no line', () => {
  expect(toText('<pre><code style="display:grid"><span>a</span>\n<span>b</span></code></pre>')).toBe('a\nb');
});

test('an indent parts a number from the next, and a hair of padding does not', () => {
  expect(toText('4.<span style="padding-left:18pt">12 crates</span>')).toBe('4. 12 crates');
  expect(toText('$4.<span style="padding-left:3px">12</span>')).toBe('$4.12');
});

describe('a shadow root', () => {
  const card = (inside, light = '') => `<x-card><template shadowrootmode=open>${inside}</template>${light}</x-card>`;
  const HIDES = '<style>.x{display:none}</style>';
  const read = (html) => toText(html, { stylesheets: true }).split('\n\n');

  test("is out of reach of the page's rules, but what is slotted into it is not", () => {
    expect(read(`${HIDES}${card('<p class=x>a</p><slot></slot>', '<p class=x>b<p>c')}<p class=x>d`)).toEqual([
      'a',
      'c',
    ]);
  });

  test('keeps its rules to itself', () => {
    const inner = card('<p class=x>b');
    expect(read(`${card(`${HIDES}<p class=x>a</p>${inner}<slot></slot>`, '<p class=x>c')}<p class=x>d`)).toEqual([
      'b',
      'c',
      'd',
    ]);
  });
});

describe('text-transform', () => {
  const rules = [{ selector: 'h1', style: 'text-transform: uppercase' }];

  test('in a rule reaches descendants, but no URL, address or placeholder', () => {
    const html =
      '<h1>Hi <b>{{ first name }}</b>, see <a href="https://example.com/a">www.example.com/b</a> or me@example.com';
    expect(toEmailText(html, { rules, wrap: false })).toBe(
      'HI {{ first name }}, SEE www.example.com/b [https://example.com/a] OR me@example.com',
    );
    expect(toMarkdown('<h1>Straße</h1>a', { rules })).toBe('# STRASSE\n\na');
  });

  test('can be taken back, and lowers too', () => {
    const more = [
      ...rules,
      { selector: 'b', style: 'text-transform:none' },
      { selector: 'i', style: 'text-transform:lowercase' },
    ];
    expect(toText('<h1>a <b>bB</b> <i>cC</i>', { rules: more })).toBe('A bB cc');
  });

  test("is ignored in the page's own CSS", () => {
    expect(toText('<p style="text-transform:uppercase">a')).toBe('a');
  });
});

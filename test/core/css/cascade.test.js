// Text that a browser shows must not go because an earlier declaration, or another tree's, is taken to win.
import { toEmailText, toMarkdown, toText } from '../../../src/index.js';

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
  ['font:large / 0 serif', 'a'],
  ['font:clamp(14px, 0 * 1vw, 20px) serif', 'a'],
  ['font:italic 700 0/0 serif', ''],
  ['font:0 a', ''],
  ['font:oblique 0deg 14px serif', 'a'],
  ['font-family:Material Icons;font:14px serif', 'a'],
  ['display:none;all:unset', 'a'],
  ['visibility:hidden;font-size:0;all:revert', 'a'],
  ['all:unset;display:none', ''],
  ['display:none;display:inline list-item', 'a'],
  ['display:none;display:env(x,block)', 'a'],
  ['display:none;display:-ms-flexbox', ''],
  ['\u00a0display:none', 'a'],
  ['display:\u00a0none', 'a'],
  ['display:\n\tnone\n!important\n', ''],
  ['background:url(a/*b);display:none', ''],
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
  ['height:0;padding:calc(0px + 0px) 0 50%;overflow:hidden', 'a'],
  ['height:0;padding-block:0 2em;overflow:hidden', 'a'],
  ['height:0;block-size:auto;overflow:hidden', 'a'],
  ['height:0%;overflow:hidden', 'a'],
  ['max-height:0;min-height:40px;overflow:hidden', 'a'],
  ['max-height:0;min-height:auto;overflow:hidden', ''],
  ['max-width:0;min-width:100%;overflow:hidden', 'a'],
  ['max-width:0;padding:0 40px;overflow:hidden', 'a'],
  ['max-width:0;min-width:0;overflow:hidden', ''],
  ['max-height:0;overflow:hidden;display:inline', 'a'],
  ['max-height:0;overflow:hidden;display:table-cell', 'a'],
  ['max-height:0;overflow:hidden;opacity:0;all:initial', 'a'],
  ['max-height:0;overflow:hidden;display:table', 'a'],
  ['opacity:0', ''],
  ['opacity:0%', ''],
  ['opacity:0px', 'a'],
  ['opacity:0;display:contents', 'a'],
  ['opacity:0;animation:in 1s forwards', 'a'],
  ['font-size:1px', ''],
  ['font-size:1px;font:14px serif', 'a'],
])('in a message, %s', (style, text) => {
  expect(toEmailText(`<div style="${style}">a</div>`)).toBe(text);
});

test.each([
  ['<span style="max-height:0;overflow:hidden">a</span>', 'a'],
  ['<span style="max-height:0;overflow:hidden;display:inline-block">a</span>', ''],
  ['<span style="max-height:0;overflow:hidden;float:left">a</span>', ''],
  ['<table style="max-height:0;overflow:hidden"><tr><td style="max-height:0;overflow:hidden">a</table>', 'a'],
  ['<div style="font-size:1px"><p style="font-size:1400%">a', 'a'],
  ['<div style="font-size:1px"><p style="font-size:150%">a', ''],
  ['<div style="visibility:hidden"><p style="visibility:var(--shown,visible)">a', 'a'],
  ['<p hidden style="display:var(--display,block)">a', 'a'],
])('in a message, %s', (html, text) => {
  expect(toEmailText(html)).toBe(text);
});

describe.each([
  '@media (min-aspect-ratio:1/1)',
  '@media (prefers-reduced-motion:no-preference)',
  '@media (min-width:calc(600px + 1px))',
  '@container (min-width:400px)',
  '@scope (body)',
])('%s cannot be worked out', (condition) => {
  const read = (always, perhaps) => toEmailText(`<style>p{${always}}${condition}{p{${perhaps}}}</style><p>a`);

  test('so it shows text', () => {
    expect(read('display:none', 'display:block')).toBe('a');
    expect(read('opacity:0', 'animation:in 1s forwards')).toBe('a');
  });

  test('and hides none', () => {
    expect(read('display:block', 'display:none')).toBe('a');
  });
});

test.each([
  ['max-height:0;overflow:hidden', 'max-height:none'],
  ['height:0;overflow:hidden', 'overflow:visible'],
  ['font-size:0', 'font-size:14px'],
])('a desktop undoes %s with %s', (hides, shows) => {
  expect(toEmailText(`<style>p{${hides}}</style><style media="(min-width:600px)">p{${shows}}</style><p>a`)).toBe('a');
});

test.each([
  ['preserve nowrap', 'a  b\nc'],
  ['preserve-breaks', 'a b\nc'],
  ['pre;white-space:inherit', 'a b c'],
])('white-space: %s', (value, text) => {
  expect(toText(`<div style="white-space:${value}">a  b\nc</div>`)).toBe(text);
});

test('a style element is a stylesheet in SVG, and none in MathML', () => {
  const read = (parent) => toEmailText(`<${parent}><style>p{display:none}</style></${parent}><p>kept`);
  expect(read('svg')).not.toContain('kept');
  expect(read('math')).toContain('kept');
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

  test.each([
    [':host .x', 'a'],
    [':host([open].wide) > .x', 'a'],
    [':host(.narrow) .x', ''],
    [':host-context(main) .x', 'a'],
    [':host-context(nav) .x', ''],
  ])('sees its host in %s', (selector, text) => {
    const shadow = `<template shadowrootmode=open>${HIDES}<style>${selector}{display:block}</style><p class=x>a</template>`;
    expect(read(`<main><x-card open class=wide>${shadow}`)).toEqual([text]);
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

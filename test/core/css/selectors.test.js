import { matchSelectors } from '../../../src/core/css/selectors.js';
import { toText } from '../../../src/index.js';
import { parseDocument } from './parse-document.js';

const LIST = '<main><ul lang=en><li>a<li class=x>b<li data-Kind="y&amp;z">c<li>d</ul></main><ol><li>e</ol>';

test.each([
  ['main li', 'e'],
  ['body > ol li', 'abcd'],
  ['.x ~ li', 'abe'],
  ['.x + li', 'abde'],
  ['li:nth-child(odd)', 'bd'],
  ['li:nth-last-of-type(2)', 'abde'],
  ['li:not(main li)', 'abcd'],
  ['ul:has(.x)', 'e'],
  ['li:has(+ .x)', 'bcde'],
  ['li:has(~ [data-kind] + li)', 'cde'],
  [':has(> ul .x)', 'e'],
  ['main:has(:scope > li)', 'abcde'],
  ['ul:has(main li)', 'abcde'],
  ['li:first-of-type', 'bcd'],
  ['li:last-child', 'abc'],
  ['li:only-of-type', 'abcd'],
  ['li:nth-child(2 of :not(.x))', 'abde'],
  ['li:contains(c)', 'abde'],
  ['[data-kind="y&z"], :root > * > ol', 'abd'],
])('exclude %s', (exclude, left) => {
  expect(toText(LIST, { exclude }).replace(/\s/g, '')).toBe(left);
});

const FORM = `<form lang=de-Latn-CH><input id=a type=TEXT required title="x y-z"><input id=b type=radio checked disabled title=X-y>
  <input id=c readonly><select id=d><option id=e>Tea</option><option id=f lang=en> </option></select><a id=g href=/p.pdf></a></form>`;

test.each([
  ['[title~=y-z]', 'a'],
  ['[title~="x y-z"], [title^=""], [title$=""], [title*=""], [title|=x], a:hover', ''],
  ['[title|=x i]', 'b'],
  ['[href^="/"][href$=".pdf"][href*=p]', 'g'],
  ['[type=text]', 'a'],
  ['[type=text s]', ''],
  ['input[title!=X-y]', 'ac'],
  ['input[title!=""]', 'ab'],
  [':checked', 'be'],
  [':disabled', 'b'],
  [':enabled', 'acdef'],
  [':optional', 'bcd'],
  [':read-write:required', 'a'],
  [':text', 'ac'],
  [':link', 'g'],
  ['a:dir(ltr):not(:focus)', 'g'],
  ['option:empty', 'f'],
  ['option:icontains(TEA)', 'e'],
  ['option:lang(fr, "*-ch")', 'e'],
  ['option:lang(de-at), option:lang(e)', ''],
])('%s matches the controls %j', (selector, ids) => {
  const matches = matchSelectors(parseDocument(FORM), [{ selector }]);
  expect(Array.from(matches.keys(), ({ attributes }) => attributes.get('id')).join('')).toBe(ids);
});

test.each(['svg|a', ':empty(a)', ':contains', '', 'p >', '> p', ':nth-child(x)', ':no-such-class', 'p::before'])(
  '%j is refused',
  (root) => {
    expect(() => toText('<p>a', { root })).toThrow(expect.objectContaining({ code: 'INVALID_OPTION' }));
  },
);

test.each([
  ['<div>a<div>b</div></div>x<div>c</div>', 'div', 'a\n\nb\n\nc'],
  ['<b>a</b><b>b</b>', 'b', 'a\n\nb'],
  ['<ul><li>a<li>b</ul>', 'li', 'a\nb'],
  ['<table><tr><td>a<td>b<tr><td>c<td>d</table>', 'tr', 'a\tb\nc\td'],
  ['<pre>x<code>a  b</code></pre>', 'code', 'a  b'],
  ['<div hidden><p>a</p></div><p>b</p>', 'p', 'b'],
  ['<template><main>a</main></template><p>b', ['main', 'p'], 'b'],
  ['<p>a</p><main>b</main>', ['main', 'p'], 'b'],
])('%s with the root %s', (html, root, text) => {
  expect(toText(html, { root })).toBe(text);
});

test('what is excluded still keeps its neighbours apart', () => {
  expect(toText('a<div class=x>no</div>b<img class=x alt=no>c', { exclude: '.x' })).toBe('a\n\nb c');
  expect(toText('<table><tr><td>a<td class=x>no<td>b</table>', { exclude: '.x' })).toBe('a\t\tb');
});

test('deep and long documents can be matched', () => {
  expect(toText(`${'<div>'.repeat(40_000)}a`, { exclude: 'nav div' })).toBe('a');
  expect(toText('<p>a'.repeat(40_000), { exclude: ['h1 ~ p', 'p:nth-child(n+2)'] })).toBe('a');
});

test('each element gets the rules that match it, once each and in order', () => {
  const rules = ['.x, ul > .x', 'nav li', 'ol *', '.X', 'main LI:nth-child(2)'].map((selector) => ({ selector }));
  const matches = matchSelectors(parseDocument(LIST), rules);
  expect(Array.from(matches, ([element, matched]) => [element.first.chars, matched])).toEqual([
    ['b', [rules[0], rules[4]]],
    ['e', [rules[2]]],
  ]);
});

import { loadPage } from '../../../src/api/load-page.js';
import { walkElement } from '../../../src/core/layout/walk.js';
import { readTextOptions } from '../../../src/core/options/rules.js';

function read(html, options, mostElements) {
  const page = loadPage(html, readTextOptions(options));
  const [texts, skipped] = [[], []];
  const visitor = {
    enter() {},
    leave() {},
    text: ({ chars }) => texts.push(chars),
    skip: (node) => skipped.push(node.name ?? node.chars),
  };
  return { isWhole: walkElement(page.document.headings[0], page, visitor, mostElements), texts, skipped };
}

test('an element is read with what it inherits, even outside the root', () => {
  const html = '<div style=visibility:hidden><h1>a<b style=visibility:visible>b</b><i hidden>c</i></h1></div><p>d';
  expect(read(html, { root: 'p' })).toEqual({ isWhole: true, texts: ['b'], skipped: ['a', 'i'] });
});

test('a walk stops at its limit, and says so', () => {
  const html = '<h1><b>a</b><i>b</i></h1>';
  expect(read(html, {}, 1)).toMatchObject({ isWhole: false, texts: ['a'] });
  expect(read(html, {}, 2)).toMatchObject({ isWhole: true, texts: ['a', 'b'] });
});

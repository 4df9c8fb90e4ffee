import { PassThrough } from 'node:stream';
import { text as readAll } from 'node:stream/consumers';
import { createElement as h, Suspense, use } from 'react';
import { renderToPipeableStream, renderToStaticMarkup } from 'react-dom/server';
import { extract, toMarkdown, toText } from '../../../src/index.js';
import { examplesOf } from '../../support/examples.js';

function Slow({ ready, children }) {
  use(ready);
  return children;
}

/** `page` gets a function that holds its children back for so many milliseconds. */
function stream(page, options) {
  const after = (time, ...children) => h(Slow, { ready: new Promise((done) => setTimeout(done, time)) }, ...children);
  const output = new PassThrough();
  const { pipe } = renderToPipeableStream(page(after), { ...options, onShellReady: () => pipe(output) });
  return readAll(output);
}

const atOnce = (page) =>
  renderToStaticMarkup(page((_, ...children) => children.map((child, key) => h(Suspense, { key }, child))));
const waits = (fallback, ...children) => h(Suspense, { fallback }, ...children);
const row = (...cells) => h('tr', null, ...cells.map((cell) => h('td', null, cell)));
const framed = (...parts) => h('div', null, h('main', null, ...parts), h('footer', null, h('h2', null, 'Alby')));

const PAGES = {
  'parts that come in the wrong order': (after) =>
    framed(
      waits('Loading', after(40, h('h1', null, 'Tart'))),
      'Then',
      waits(h('h1', null, 'Loading'), after(20, h('p', null, 'Bake'))),
    ),
  'a part inside a part': (after) =>
    framed(
      waits(
        'Loading',
        after(20, h('p', null, 'One'), waits('Loading', after(40, h('p', null, 'Two'))), h('p', null, 'Three')),
      ),
    ),
  'a part that comes in pieces': (after) =>
    framed(
      waits('Loading', h('p', null, 'One'), after(20, h('p', null, 'Two')), h('p', null, 'Three'), after(40, 'Four')),
    ),
  'a fallback that waits too': (after) =>
    framed(
      waits([h('p', { key: 1 }, waits('Loading', after(20, 'Loading more'))), 'Loading'], after(40, 'Done')),
      h('p', null, 'End'),
    ),
  'words in a sentence': (after) => framed(h('p', null, 'It costs ', waits('Loading', after(20, '12')), ' pounds')),
  'rows, cells and groups of rows': (after) =>
    framed(
      h(
        'table',
        null,
        waits(null, after(20, h('thead', null, row('Pier', 'Depth')))),
        h(
          'tbody',
          null,
          waits(row('Loading'), after(20, row('North', '12'))),
          h('tr', null, h('td', null, 'South'), waits(h('td', null, 'Loading'), after(20, h('td', null, '9')))),
        ),
      ),
    ),
  'items and labels': (after) =>
    framed(
      h('ol', null, h('li', null, 'One'), waits(h('li', null, 'Loading'), after(20, h('li', null, 'Two')))),
      h('svg', null, waits(h('text', null, 'Loading'), after(20, h('text', null, 'Axis')))),
    ),
};

test.each(Object.keys(PAGES))('React streams %s', async (name) => {
  const whole = atOnce(PAGES[name]);
  const streamed = await stream(PAGES[name], { identifierPrefix: name.length % 2 === 0 ? 'app-' : '' });
  expect(streamed).toMatch(/id="(app-)?S:0"/);
  expect(toText(whole)).not.toContain('Loading');
  expect(toMarkdown(streamed)).toBe(toMarkdown(whole));
  expect(toText(streamed, { root: 'main' })).toBe(toText(whole, { root: 'main' }));
  expect(extract(streamed)).toEqual(extract(whole));
});

describe('a stream that is damaged loses no text', () => {
  examplesOf(toText)([
    ['<p><!--$?--><template id=B:0></template>Ring us<!--/$--></p>', 'Ring us'],
    ['<p><template id=B:0></template> b</p><div hidden id=S:0>a</div>', 'a b'],
    ['<p>a</p><div hidden id=S:0>b</div>', 'a\n\nb'],
    ['<div hidden id=S:0>a<template id=B:0></template></div>', 'a'],
    ['<!--$?--><template id=B:0></template><p>a<!--/$--> b</p><div hidden id=S:0>c</div>', 'c\n\na b'],
  ]);
});

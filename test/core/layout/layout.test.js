import fc from 'fast-check';
import { loadPage } from '../../../src/api/load-page.js';
import { layOut } from '../../../src/core/layout/builder.js';
import { replay } from '../../../src/core/layout/replay.js';
import { readTextOptions } from '../../../src/core/options/rules.js';
import { Role } from '../../../src/core/style/box.js';
import { check, markup } from '../../support/markup.js';

const EVERY_ROLE = 2 ** 31 - 1;

function layoutOf(html, wanted, options) {
  const settings = readTextOptions(options);
  return layOut(loadPage(html, settings), settings, wanted);
}

test('only what is asked for is recorded', () => {
  const html = '<h1>A <a href=/a>b</a></h1><p>c';
  expect(layoutOf(html)).toEqual({ text: 'A b\n\nc', spans: [], breaks: [], offsets: null });
  const { spans, breaks } = layoutOf(html, { roles: Role.Heading | Role.Link, breaks: true });
  expect(spans.map(({ element, start, end }) => [element.name, start, end])).toEqual([
    ['h1', 0, 3],
    ['a', 2, 3],
  ]);
  expect(breaks).toEqual([{ start: 3, end: 5 }]);
});

test('spans nest, replay gives the text back, and recording changes no text', () => {
  const options = fc.constantFrom(
    {},
    { links: 'footnote' },
    { rules: [{ selector: 'b, li', before: '(', after: ')' }] },
  );
  check(
    fc.property(markup, options, (html, given) => {
      const layout = layoutOf(html, { roles: EVERY_ROLE, breaks: true, offsets: true }, given);
      expect(layout.text).toBe(layoutOf(html, {}, given).text);
      let read = '';
      const strays = [];
      const add = (text) => {
        read += text;
      };
      const addBreak = ({ start, end }) => add(layout.text.slice(start, end));
      const at = (edge) => (span) => span[edge] === read.length || strays.push(span.element.name);
      replay(layout, { open: at('start'), close: at('end'), text: add, break: addBreak });
      expect([read, strays]).toEqual([layout.text, []]);
    }),
  );
});

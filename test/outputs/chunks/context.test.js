import fc from 'fast-check';
import { chunk } from '../../../src/api/chunk.js';
import { extract } from '../../../src/api/extract.js';
import { check, markup, tableMarkup } from '../../support/markup.js';

const contexts = (html, options) => chunk(html, { context: true, ...options }).map(({ context }) => context);
const DEEP = '<h1>Harbour</h1><h2>Piers</h2><h3>North pier</h3><h4>Depth</h4><p>Twelve metres.';

test.each([
  ['<title>Guide | Quay Press</title><h1>Guide</h1>a<h2>Piers</h2>b', ['Guide', 'Guide > Piers']],
  ['<title>Tide tables</title><p>a<h2>Spring tides</h2>b', ['Tide tables', 'Tide tables > Spring tides']],
  ['<h1>Tides</h1><h2>TIDES</h2><h3>C</h3><h4>C++</h4>a', ['Tides > C > C++']],
  ['<p>a', ['']],
])('the contexts of %s', (html, expected) => {
  expect(contexts(html)).toEqual(expected);
  expect(contexts(html, { format: 'markdown' })).toEqual(expected);
  expect(extract(html, { add: ['chunks'], context: true }).chunks).toEqual(chunk(html, { context: true }));
});

test('a chunk has none unless it is asked for', () => {
  expect(chunk(DEEP)[0]).not.toHaveProperty('context');
});

test.each([
  [108, 'Harbour > Piers > North pier > Depth'],
  [107, 'Harbour > North pier > Depth'],
  [80, 'Harbour > Depth'],
  [24, 'Harbour…'],
])('it takes at most a third of a size of %i', (size, expected) => {
  expect(contexts(DEEP, { size }).at(-1)).toBe(expected);
});

test('it is measured as the text is', () => {
  const measure = (text) => text.split(/\s+/).length;
  expect(contexts(DEEP, { size: 18, measure })).toEqual(['Harbour > North pier > Depth']);
});

test('the text has all the room that the context leaves', () => {
  const html = '<title>Tides</title><p>It rose. It fell.';
  expect(contexts(html, { size: 24 })).toHaveLength(1);
  expect(contexts(html, { size: 23 })).toHaveLength(2);
});

test('sections that are joined have the context of the path that they share', () => {
  expect(contexts('<h1>Fees</h1><h2>Day</h2>4<h2>Night</h2>10', { minSize: 100 })).toEqual(['Fees']);
});

test('a link that fits only without the context is written as its words', () => {
  const html = `<title>Harbour guide</title><a href=/${'x'.repeat(30)}>The piers</a>`;
  expect(chunk(html, { format: 'markdown', size: 50 })[0].text).toMatch(/^\[The piers\]/);
  expect(chunk(html, { format: 'markdown', size: 50, context: true })[0].text).toBe('The piers');
});

test('contexts that would dwarf the page are refused', () => {
  const html = `<title>${'word '.repeat(58)}</title>${'<h2>a</h2>b'.repeat(10_000)}`;
  expect(() => contexts(html)).toThrow(/The chunks' contexts would be over/);
});

test('on broken markup, the context and the text fit together, and no letter is lost to make room', () => {
  const options = fc.record({
    format: fc.constantFrom('text', 'markdown'),
    size: fc.integer({ min: 8, max: 90 }),
    minSize: fc.constantFrom(0, 30),
  });
  const letters = (text) => text.match(/\p{L}/gu) ?? [];
  check(
    fc.property(fc.oneof(markup, tableMarkup), options, (body, given) => {
      const html = `<h1>Harbour guide</h1><h2>Piers</h2>${body}`;
      const { text, chunks } = extract(html, { ...given, context: true, add: ['chunks'] });
      const isTooLong = ({ context, text }) =>
        3 * context.length > given.size || (context ? `${context}\n\n${text}` : text).length > given.size;
      expect(chunks.filter(isTooLong)).toEqual([]);
      expect(chunks.flatMap(({ start, end }) => letters(text.slice(start, end)))).toEqual(letters(text));
    }),
    400,
  );
});

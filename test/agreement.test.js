// Every function reads a page in the same way, whatever the options.
import fc from 'fast-check';
import { chunk, compare, count, countText, excerpt, extract, toText } from '../src/index.js';
import { check, markup } from './support/markup.js';

const options = fc.record(
  {
    content: fc.constant('main'),
    exclude: fc.constantFrom('.a', 'b + *'),
    root: fc.constant(['p', 'html']),
    rules: fc.constant([{ selector: 'i', as: 'h2', after: '!' }]),
    hidden: fc.constant('keep'),
    stylesheets: fc.constant(true),
    links: fc.constantFrom('inline', 'footnote'),
    nbsp: fc.constant('keep'),
    cdata: fc.constant('unwrap'),
    images: fc.constantFrom('alt', 'none'),
  },
  { requiredKeys: ['images'] },
);

const ink = (text) => text.replace(/\s/g, '');

test('a selector that matches nothing changes nothing, though more whitespace is built for it', () => {
  check(fc.property(markup, (html) => expect(extract(html, { exclude: 'absent' })).toEqual(extract(html))));
});

test('extract, compare, chunk, count and excerpt agree with toText', () => {
  check(
    fc.property(markup, options, (html, given) => {
      const text = toText(html, given);
      expect(extract(html, given).text).toBe(text);
      expect(compare(html, given).text).toBe(text);
      for (const piece of chunk(html, { ...given, size: 20 }))
        expect(piece.text).toBe(text.slice(piece.start, piece.end));
      expect(count(html, given)).toEqual({ ...countText(text), characters: expect.any(Number) });
      if (!/href|noteref/.test(html)) expect(ink(excerpt(html, { ...given, length: 1e6 }))).toBe(ink(text));
    }),
    1000,
  );
});

// A change that means nothing to a browser must not change a result.
// `coverRows` holds the example and the near miss of each convention to the same.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { splitReply, toEmailText, toMarkdown, toText } from '../src/index.js';
import { check, standardMarkup, tableMarkup } from './support/markup.js';
import { respell, SPELLING_NAMES } from './support/respell.js';

const CONVERTERS = { toText, toMarkdown, toEmailText, splitReply };
const MATCH_NOTHING = { exclude: '.zq8', rules: [{ selector: '.zq8', as: 'h2' }] };
/** A stylesheet may select by an attribute's whole value. */
const SELECTS_BY_SPELLING = /\[(?:class|style)\b/;

const cases = readdirSync('test/cases')
  .flatMap((file) => JSON.parse(readFileSync(`test/cases/${file}`, 'utf8')))
  .filter(({ call, args, throws }) => call in CONVERTERS && !throws && !SELECTS_BY_SPELLING.test(args[0]));

test('the spellings are what they say', () => {
  const html = '<p class=a style="top:0"><xmp><b></xmp>';
  expect(respell(html, ['a class after the others', 'properties in capitals', 'single quotes'])).toBe(
    "<p class='a\tzq7' style='TOP:0'><xmp><b></xmp>",
  );
  expect(SPELLING_NAMES.filter((name) => respell(html, [name]) === respell(html, []))).toEqual([]);
});

test.each(Object.keys(CONVERTERS))('the cases of %s, in every spelling at once', (name) => {
  const convert = CONVERTERS[name];
  const own = cases.filter(({ call }) => call === name);
  expect(own.length).toBeGreaterThan(0);
  for (const { id, args } of own) {
    const [html, options] = args;
    const expected = [id, convert(html, options)];
    expect([id, convert(respell(html), options)]).toEqual(expected);
    expect([id, convert(html, { ...MATCH_NOTHING, ...options })]).toEqual(expected);
  }
});

test.each(Object.keys(CONVERTERS))('%s on generated markup, in some of the spellings', (name) => {
  const convert = CONVERTERS[name];
  const markup = fc.oneof(standardMarkup, tableMarkup, fc.constantFrom(...cases.map(({ args }) => args[0])));
  const options = fc.record(
    { exclude: fc.constant(MATCH_NOTHING.exclude), rules: fc.constant(MATCH_NOTHING.rules) },
    { requiredKeys: [] },
  );
  check(
    fc.property(markup, fc.subarray(SPELLING_NAMES), options, (html, spellings, given) => {
      expect(convert(respell(html, spellings), given)).toEqual(convert(html));
    }),
    200,
  );
});

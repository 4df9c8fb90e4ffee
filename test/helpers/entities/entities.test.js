import { decodeHTML } from 'entities';
import fc from 'fast-check';
import * as entities from '../../../src/helpers/entities/index.js';
import { check } from '../../support/markup.js';

const { decodeEntities, escapeHtml, inspectEntities, needsEscape, toNumericEntities } = entities;

const piece = fc.constantFrom(
  '&',
  '#',
  'x',
  ';',
  'amp',
  'not',
  'in',
  'lt',
  '0',
  '38',
  'D800',
  '55296',
  '1114112',
  '=',
  "'",
  '<',
  '\ufffd',
);
const text = fc
  .array(fc.oneof(piece, piece, fc.string({ maxLength: 2 })), { maxLength: 20 })
  .map((parts) => parts.join(''));

test('decoding undoes escaping, in every mode', () => {
  check(
    fc.property(text, fc.constantFrom('strict', 'browser', 'attribute', 'xml'), (input, mode) => {
      expect(decodeEntities(escapeHtml(input), { mode })).toBe(input);
      expect(needsEscape(input)).toBe(escapeHtml(input) !== input);
    }),
  );
});

test('browser mode agrees with entities, but for the numbers that name no character', () => {
  const protect = (reference, hex, decimal) => {
    const number = hex ? Number.parseInt(hex, 16) : Number(decimal);
    const isBad = number === 0 || number > 0x10ffff || (number >= 0xd800 && number <= 0xdfff);
    return isBad ? `&amp;${reference.slice(1)}` : reference;
  };
  check(
    fc.property(fc.array(text), (parts) => {
      const input = parts.join('&#');
      const expected = decodeHTML(input.replace(/&#(?:x([\da-f]+)|(\d+))/gi, protect));
      expect(decodeEntities(input, { mode: 'browser' })).toBe(expected);
    }),
  );
});

test.each(['strict', 'browser', 'attribute', 'xml'])('%s mode leaves bad numbers and decodes one layer', (mode) => {
  expect(decodeEntities('&#0;&#xDFFF;&#9999999;&#xFFFD;&amp;lt;', { mode })).toBe('&#0;&#xDFFF;&#9999999;\ufffd&lt;');
});

test('names become numbers, also those of two characters', () => {
  expect(toNumericEntities('&AMP;&apos;&NotEqualTilde;&Afr;&#1;&copy')).toBe(
    '&#38;&apos;&#8770;&#824;&#120068;&#1;&copy',
  );
});

test.each([
  ['&amp;amp;lt; x', 'double-escaped', '&amp;amp;lt;'],
  ['&#38;#39;', 'double-escaped', '&#38;#39;'],
  ['&hellip x', 'missing-semicolon', '&hellip'],
  ['&#38 x', 'missing-semicolon', '&#38'],
  ['&notit;', 'unknown-name', '&notit;'],
  ['?a&lang=fr', 'bare-ampersand', '&'],
  ['&#0;', 'out-of-range', '&#0;'],
])('inspecting %s', (input, kind, source) => {
  expect(inspectEntities(input)).toMatchObject([{ kind, source }]);
});

test('an invisible character is identified', () => {
  expect(inspectEntities('a\u200b')).toEqual([
    { kind: 'invisible', start: 1, end: 2, source: '\u200b', codePoint: 'U+200B', bytes: 'e2 80 8b' },
  ]);
});

test.each(Object.entries(entities))('%s refuses what is not a string', (_name, helper) => {
  expect(() => helper(7)).toThrow(expect.objectContaining({ code: 'INVALID_INPUT' }));
});

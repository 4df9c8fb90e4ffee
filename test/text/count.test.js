import fc from 'fast-check';
import { countText, excerpt, truncate } from '../../src/index.js';
import { check } from '../support/markup.js';

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });
const graphemes = (text) => [...segmenter.segment(text)];

const PIECES = [
  'a',
  'word',
  ' ',
  '\n',
  '\r\n',
  '—',
  '\u0301',
  '\u200d',
  '👩',
  '🏽',
  '🇩',
  '🇪',
  '日本',
  'น้ำ',
  'ᄒ',
  'ᅡ',
  'क्',
  'ष',
  '\u0600',
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 1 })), { maxLength: 30 })
  .map((parts) => parts.join(''));

test.each([
  ['one—two – three', 3],
  ['a\u00a0b\tc', 3],
  ['... 🙂 &', 0],
  ['今日は雨です。', 4],
  ['วันนี้ฝนตก', 4],
  ['안녕하세요 여러분', 2],
])('%j has %i words', (input, words) => {
  expect(countText(input).words).toBe(words);
});

test('all the counts', () => {
  expect(countText('one two\nthree\n \n—\n\nfour', { wordsPerMinute: 3 })).toEqual({
    words: 4,
    characters: 23,
    charactersWithoutSpaces: 16,
    paragraphs: 3,
    readingMinutes: 2,
  });
  expect(Object.values(countText(''))).toEqual([0, 0, 0, 0, 0]);
});

test('long unspaced text counts as its sentences do', () => {
  const sentence = '今日は朝から雨が降っていたので図書館で本を読みました。';
  expect(countText(sentence.repeat(300)).words).toBe(300 * countText(sentence).words);
});

test('one huge grapheme is one character', () => {
  expect(countText(`a${'\u0301'.repeat(5000)}b`).characters).toBe(2);
});

test("characters are the platform's graphemes", () => {
  check(fc.property(text, (input) => expect(countText(input).characters).toBe(graphemes(input).length)));
});

test.each([
  ['one two three', { length: 13 }, 'one two three'],
  ['one two three', { length: 12, ellipsis: '...' }, 'one two...'],
  ['one two three', { length: 7, ellipsis: '' }, 'one two'],
  ['one two', { length: 2, ellipsis: '...' }, 'on'],
  ['see state-of-the-art', { length: 14 }, 'see…'],
  ['👩‍🚀👩‍🚀', { length: 9 }, '👩‍🚀…'],
  ['図書館で静かに本を読む', { length: 6 }, '図書館で…'],
])('truncate(%j, %j)', (input, options, short) => {
  expect(truncate(input, options)).toBe(short);
});

test('truncate never exceeds its length or splits a grapheme', () => {
  check(
    fc.property(text, fc.nat(30), (input, length) => {
      const short = truncate(input, { length, ellipsis: '⋯' });
      expect(short.length).toBeLessThanOrEqual(length);
      const kept = short === input ? short : short.replace(/⋯$/, '');
      expect(input.startsWith(kept)).toBe(true);
      expect([...graphemes(input).map(({ index }) => index), input.length]).toContain(kept.length);
    }),
  );
});

test('an excerpt is one line without alt text', () => {
  expect(excerpt(`<img alt=logo><h1>A</h1><pre>b${' '.repeat(900)}c</pre><table><td>d<td>e</table>`)).toBe('A b c d e');
});

test('the lead is the first long paragraph, or else the start', () => {
  const long = 'word '.repeat(20);
  const options = { lead: true, length: 12 };
  expect(excerpt(`<header><p>no ${long}</header><h1>no ${long}</h1><div>yes ${long}</div>`, options)).toBe('yes word…');
  expect(excerpt('<p>short</p>', options)).toBe('short');
});

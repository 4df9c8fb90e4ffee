import fc from 'fast-check';
import { count, countText } from '../../../src/index.js';
import { check } from '../../support/markup.js';
import { graphemes, text } from './strings.js';

test.each([
  ['one—two – three', 3],
  ['a\u00a0b\tc', 3],
  ['... 🙂 &', 0],
  ['late--or early', 3],
  ['run it with --force or a---b', 7],
  ['https://example.com/a--b', 1],
  ['今日は雨です。', 7],
  ['「東京」、タワー！', 9],
  ['请用Firefox打开 then', 6],
  ['2026年3月3日', 6],
  ['他说“好”。', 6],
  ['好——好', 2],
  ['𠮷野家', 3],
  ['おめでとう🎂', 5],
  ['「안녕」 Debian은', 2],
  ['a\u200bb', 1],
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
    cjkCharacters: 0,
    paragraphs: 3,
    readingMinutes: 2,
  });
  expect(Object.values(countText(''))).toEqual([0, 0, 0, 0, 0, 0]);
});

test('long unspaced text counts as its sentences do', () => {
  const sentence = '今日は朝から雨が降っていたので図書館で本を読みました。';
  const options = { cjk: 'words' };
  expect(countText(sentence.repeat(300), options).words).toBe(300 * countText(sentence, options).words);
});

test('one huge grapheme is one character', () => {
  expect(countText(`a${'\u0301'.repeat(5000)}b`).characters).toBe(2);
});

test("characters are the platform's graphemes, but for the invisible ones", () => {
  const isShown = ({ segment }) => !/^[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]$/.test(segment);
  check(
    fc.property(text, (input) => expect(countText(input).characters).toBe(graphemes(input).filter(isShown).length)),
  );
});

test('a line of invisible characters is no paragraph', () => {
  expect(countText('Tea\n\n\u200b\ufeff\n\nfor two')).toMatchObject({ paragraphs: 2, charactersWithoutSpaces: 9 });
});

test("cjk: 'words' counts by the dictionary", () => {
  expect(count('<p>今日は雨です。 Bring a coat', { cjk: 'words' })).toMatchObject({ words: 7, cjkCharacters: 6 });
  expect(() => countText('', { cjk: true })).toThrow('"characters" or "words"');
});

test('cjkCharacters are Han, kana and Hangul, without their punctuation', () => {
  expect(countText('東京、タワー。 서울! ＡＢ 42').cjkCharacters).toBe(7);
  expect(countText('서울'.normalize('NFD')).cjkCharacters).toBe(2);
});

test.each(['characters', 'words'])('4,000 ideographs take ten minutes under cjk: %s', (cjk) => {
  expect(countText('我们明天，在图书馆见面。'.repeat(400), { cjk }).readingMinutes).toBe(10);
});

test('Korean is read by its words', () => {
  expect(countText('내일 도서관에서 만나요. '.repeat(100), { wordsPerMinute: 100 }).readingMinutes).toBe(3);
});

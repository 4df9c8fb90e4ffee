import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { jest } from '@jest/globals';
import { toText } from '../../../src/index.js';
import { readNames, TextReader } from '../../../src/page/content/words.js';

function wordingOf(text) {
  const wording = new TextReader();
  wording.read(text);
  return wording;
}

function hashesOf(names) {
  const hashes = [];
  readNames(names, hashes);
  return hashes;
}

test('the model is at most 12 KB when compressed', () => {
  expect(gzipSync(readFileSync('src/page/content/model-data.ts')).length).toBeLessThanOrEqual(12_000);
});

test('a sentence is about as long, and ends alike, in any script', () => {
  const english = wordingOf('The tide turned at noon, and the boats left.');
  for (const text of [
    '中午潮水转向，渔船离开了。',
    '正午に潮が変わり、船が出た。',
    'दोपहर में ज्वार पलटा और नावें निकल पड़ीं।',
  ]) {
    const { length, ending } = wordingOf(text);
    expect(Math.abs(length / english.length - 1)).toBeLessThan(0.15);
    expect(ending).toBe(english.ending);
  }
});

test('a name gives its words and itself, however they are joined', () => {
  const expected = hashesOf('post-meta');
  expect(expected).toEqual([...hashesOf('post meta'), expect.any(Number)]);
  for (const name of ['postMeta', 'post_meta', 'POST__META-2']) expect(hashesOf(name)).toEqual(expected);
});

test('a long tag around many blocks is not read again for each', () => {
  const html = `<span title="${'v'.repeat(20_000)}" class="x">${'<div>Tide</div>'.repeat(200)}`;
  const exec = jest.spyOn(RegExp.prototype, 'exec');
  toText(html, { content: 'main' });
  const { results } = exec.mock;
  const read = results.reduce((sum, { value }) => sum + (value?.[0].length ?? 0), 0);
  exec.mockRestore();
  expect(read).toBeLessThan(20 * html.length);
});

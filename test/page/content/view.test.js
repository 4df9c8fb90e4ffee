import { stripVTControlCharacters } from 'node:util';
import { tags } from '../../../src/api/tags.js';
import { terminalBlocks } from '../../../src/cli/report/blocks.js';
import { displayWidth } from '../../../src/core/text/width.js';
import { jsonLines, plaintree } from '../../support/run.js';

const TIDE = 'The tide turned at noon, and the boats left the quay.';
const PAGE = `<nav><a href="/">Home</a></nav><main><p>${TIDE}</p></main>`;
const HOSTILE = '<p>&lt;script&gt;a()&lt;/script&gt; &lt;img src=x&gt;\u001b[2J\u202e</p>';

const compare = (input, ...flags) => plaintree(['compare', '--content', 'main', ...flags], { input }).stdout;

test('each block has a line with its verdict and score', () => {
  const [summary, , ...lines] = compare(PAGE).split('\n');
  expect(summary).toBe('-: 1 of 2 blocks kept, with 11 of 12 words');
  expect(lines.map((line) => line.replace(/[01]\.\d\d/, 'N'))).toEqual(['dropped  N  Home', `kept     N  ${TIDE}`, '']);
});

test('--json adds the blocks', () => {
  const [{ text, blocks }] = jsonLines(compare(PAGE, '--json'));
  expect(text).toBe(TIDE);
  expect(blocks).toMatchObject([
    { text: 'Home', kept: false },
    { text: TIDE, kept: true },
  ]);
  expect(blocks[0].score).toBeLessThan(blocks[1].score);
});

test('lines fit the terminal, and colour only dims what is dropped', () => {
  const blocks = [true, false].map((kept) => ({ text: '日本語の文章'.repeat(20), score: 0.5, kept }));
  const [plain, coloured] = [false, true].map((hasColors) =>
    terminalBlocks({ file: 'a', dropped: [] }, blocks, { terminal: { columns: 60 }, hasColors }),
  );
  expect(Math.max(...plain.split('\n').map(displayWidth))).toBeLessThanOrEqual(60);
  expect(stripVTControlCharacters(coloured)).toBe(plain);
  expect(coloured).toContain('\nkept');
  expect(coloured).toContain('\n\u001b[2mdropped');
});

test("the page's text stays text", () => {
  expect(compare(HOSTILE)).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  const names = new Set([...tags(compare(HOSTILE, '--html'))].map(({ name }) => name));
  expect(names).toEqual(new Set('html meta title style h1 p table tr th td meter'.split(' ')));
});

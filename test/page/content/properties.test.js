import fc from 'fast-check';
import { loadPage } from '../../../src/api/load-page.js';
import { readTextOptions } from '../../../src/core/options/rules.js';
import { extract, toText } from '../../../src/index.js';
import { explainBlocks } from '../../../src/page/content/explain.js';
import { check, markup } from '../../support/markup.js';

const OPENINGS = ['', '<!doctype html>', '<nav><a href="/">Home</a></nav>', '<!doctype html><div class="sidebar">'];
const pages = fc.tuple(fc.constantFrom(...OPENINGS), markup, markup).map(([start, a, b]) => `${start}${a}<aside>${b}`);
const RUNS = 400;

const inkOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, '');

function blocksOf(html, options) {
  const settings = readTextOptions(options);
  return explainBlocks(loadPage(html, settings), settings);
}

test('the main content is a selection from the whole, in order, and is empty only if that is', () => {
  const selects = (html) => {
    // A page without a sentence that shows may give hidden text.
    const whole = extract(html, { offsets: true, hidden: 'keep' });
    const main = extract(html, { offsets: true, content: 'main' });
    const placesOf = ({ text, offsets }) => [...offsets].filter((_, index) => inkOf(text[index]) !== '');
    const kept = new Set(placesOf(main));
    expect(placesOf(main)).toEqual(placesOf(whole).filter((place) => kept.has(place)));
    if (inkOf(toText(html)) !== '') expect(main.text).not.toBe('');
  };
  check(fc.property(pages, selects), RUNS);
});

test('the kept blocks are the main content', () => {
  const agrees = (html) => {
    const kept = blocksOf(html, { images: 'none' }).filter((block) => block.kept);
    const text = toText(html, { images: 'none', content: 'main' });
    expect(inkOf(kept.map((block) => block.text).join(''))).toBe(inkOf(text));
  };
  check(fc.property(pages, agrees), RUNS);
});

test('no option for the output changes a score or a verdict', () => {
  const options = { links: 'footnote', images: 'none', cellSeparator: ' | ', lists: 'loose', nbsp: 'keep' };
  const verdicts = (blocks) => blocks.map(({ score, kept }) => [score, kept]);
  const isSame = (html) => {
    expect(verdicts(blocksOf(html, options))).toEqual(verdicts(blocksOf(html)));
  };
  check(fc.property(pages, isSame), RUNS);
});

test('each favor keeps all that a stricter one keeps', () => {
  const isNested = (html) => {
    const [wide, middle, narrow] = ['recall', 'balance', 'precision'].map((favor) => blocksOf(html, { favor }));
    const lost = (outer, inner) => inner.filter(({ kept }, index) => kept && !outer[index].kept);
    expect([...lost(wide, middle), ...lost(middle, narrow)]).toEqual([]);
  };
  check(fc.property(pages, isNested), RUNS);
});

import { layOut } from './layout/builder.js';
import { loadPage } from './load-page.js';
import { checkString, oneOf, optionReader, type Rules } from './options/check.js';
import { TEXT_RULES } from './options/rules.js';
import { type Counts, tally } from './text/tally.js';
import type { CountOptions, CountTextOptions } from './text/types.js';

export const COUNT_TEXT_RULES: Rules<CountTextOptions> = {
  wordsPerMinute: {
    fallback: 238,
    expected: 'a number above 0',
    accepts: (value) => typeof value === 'number' && Number.isFinite(value) && value > 0,
  },
};

const readCountOptions = optionReader<CountOptions>({
  ...TEXT_RULES,
  ...COUNT_TEXT_RULES,
  images: oneOf('none', 'alt'),
});
const readCountTextOptions = optionReader(COUNT_TEXT_RULES);

/** Counts the words, characters and paragraphs that a reader of the HTML sees. */
export function count(html: string, options?: CountOptions): Counts {
  const settings = readCountOptions(options);
  const { text, breaks } = layOut(loadPage(html, settings), { ...settings, cellSeparator: '\t' }, { breaks: true });
  const counts = tally(text, settings.wordsPerMinute);
  // To a word processor, the ends of lines and cells are no characters.
  for (const { start, end } of breaks) counts.characters -= end - start;
  return counts;
}

/** Counts the words, characters and paragraphs of plain text. */
export function countText(text: string, options?: CountTextOptions): Counts {
  checkString(text);
  return tally(text, readCountTextOptions(options).wordsPerMinute);
}

import { checkString, oneOf, optionReader, type Rules } from '../core/options/check.js';
import { type Counts, tally } from '../core/text/tally.js';
import type { CountTextOptions } from '../core/text/types.js';

export const COUNT_TEXT_RULES: Rules<CountTextOptions> = {
  wordsPerMinute: {
    fallback: 238,
    expected: 'a number above 0',
    accepts: (value) => typeof value === 'number' && Number.isFinite(value) && value > 0,
  },
  cjk: oneOf('characters', 'words'),
};

const readCountTextOptions = optionReader(COUNT_TEXT_RULES);

/** Counts the words, characters and paragraphs of plain text. */
export function countText(text: string, options?: CountTextOptions): Counts {
  return tally(checkString(text), readCountTextOptions(options)).counts;
}

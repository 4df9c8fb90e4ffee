import { anyString, checkString, optionReader, type Rules, wholeNumber } from './options/check.js';
import { shorten } from './text/shorten.js';
import type { TruncateOptions } from './text/types.js';

export const TRUNCATE_RULES: Rules<TruncateOptions> = {
  length: wholeNumber(160, 0),
  ellipsis: anyString('…'),
};

const readTruncateOptions = optionReader(TRUNCATE_RULES);

/** Shortens plain text to at most `length`, ellipsis included. Cuts between words, and never inside a grapheme. */
export function truncate(text: string, options?: TruncateOptions): string {
  checkString(text);
  const { length, ellipsis } = readTruncateOptions(options);
  return shorten(text, length, ellipsis);
}

import { anyString, checkString, optionReader, type Rules, wholeNumber } from '../core/options/check.js';
import { firstSentences, opening } from '../core/text/opening.js';
import type { TruncateOptions } from '../core/text/types.js';

export const TRUNCATE_RULES: Rules<TruncateOptions> = {
  length: wholeNumber(160, 0),
  words: wholeNumber(Infinity, 1),
  sentences: wholeNumber(Infinity, 1),
  ellipsis: anyString('…'),
};

const readTruncateOptions = optionReader(TRUNCATE_RULES);

/** @internal The default length holds only where no limit was given. */
export function lengthLimit({ length, words, sentences }: TruncateOptions = {}): number {
  return length ?? ((words ?? sentences) === undefined ? TRUNCATE_RULES.length.fallback : Infinity);
}

/** Shortens plain text to a length, or to so many words or sentences. Cuts between words, and never inside a number. */
export function truncate(text: string, options?: TruncateOptions): string {
  checkString(text);
  const settings = readTruncateOptions(options);
  return opening(firstSentences(text, settings.sentences), lengthLimit(options), settings);
}

import { LineBreaker } from 'linebreak';
import { segmentsOf } from '../text/segments.js';

/** Thai and the scripts after it, but not the general punctuation and symbols. */
export const MAY_BE_UNSPACED = /[\u0e00-\u1fff\u2e80-\uffff]/;
const NEEDS_DICTIONARY = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Mymr}]/u;
const KOREAN = /\p{sc=Hangul}/u;

/** Flags the places in a line where it may break without a space. https://www.unicode.org/reports/tr14/ */
export function unspacedBreaks(text: string): Uint8Array {
  const breaks = new Uint8Array(text.length + 1);
  const breaker = new LineBreaker(text);
  for (let found = breaker.nextBreak(); found !== null; found = breaker.nextBreak()) {
    const { position } = found;
    const around = text.slice(position - 1, position + 1);
    // Korean is written with spaces, and reads better broken only at them.
    if (MAY_BE_UNSPACED.test(around) && !KOREAN.test(around)) breaks[position] = 1;
  }
  // Unicode's rules leave scripts such as Thai to a dictionary.
  if (NEEDS_DICTIONARY.test(text)) {
    for (const { start, isWord } of segmentsOf(text, 'word')) {
      if (isWord && NEEDS_DICTIONARY.test(text[start - 1] ?? '')) breaks[start] = 1;
    }
  }
  return breaks;
}

import { lazyPattern } from '../../core/text/memoize.js';
import { CHINESE_OR_JAPANESE, FULL_WIDTH, SOUTH_EAST_ASIAN } from '../../core/text/scripts.js';
import { segmentsOf } from '../../core/text/segments.js';

const NEEDS_DICTIONARY = lazyPattern(`[${SOUTH_EAST_ASIAN}]`);

/** Chinese and Japanese, with their punctuation. Korean is written with spaces, and reads better broken at them. */
const IDEOGRAPHIC = `[${CHINESE_OR_JAPANESE}${FULL_WIDTH}\\p{sc=Bopo}\\u3000]`;
/** The zero-width space, and what ends a Tibetan syllable or a Khmer or Burmese phrase. */
const ENDS_WORD = '[\\u200b་།។៕၊။]';
const SMALL_KANA = 'ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰ-ㇿｧ-ｯ';
const CANNOT_START = `[\\p{Pe}\\p{Pf}\\p{Term}\\p{M}\\p{Lm}\\p{Cf}\\s${SMALL_KANA}・･‧〜゠…‥"'%％‰°℃/|‐–-]`;
const CANNOT_END = `[\\p{Ps}\\p{Pi}\\p{Sc}"'+\\u00a0\\u200d\\u2060]`;
const BREAK = lazyPattern(
  `(?:(?<=${IDEOGRAPHIC}|${ENDS_WORD})|(?=${IDEOGRAPHIC}))(?<!${CANNOT_END})(?!${CANNOT_START})`,
  'gu',
);

/** Flags the places in a line where it may break without a space, after https://www.unicode.org/reports/tr14/ */
export function unspacedBreaks(text: string): Uint8Array {
  const breaks = new Uint8Array(text.length + 1);
  for (const { index } of text.matchAll(BREAK())) breaks[index] = 1;
  // Unicode's rules leave scripts such as Thai to a dictionary.
  if (NEEDS_DICTIONARY().test(text)) {
    for (const { start, isWord } of segmentsOf(text, 'word')) {
      if (isWord && NEEDS_DICTIONARY().test(text[start - 1] ?? '')) breaks[start] = 1;
    }
  }
  return breaks;
}

// Changes to a layout's text before it is read into lines. None changes its length, so the spans over it stay right.

import type { Range } from '../../core/layout/layout.js';
import type { Settings } from '../../core/options/types.js';
import { endOfMatch } from '../../core/text/char.js';
import { CharKind, classOf } from '../../core/text/characters.js';
import { lazyPattern } from '../../core/text/memoize.js';
import type { EmailOptions } from './types.js';

// A layout removes control characters, so these two can only be ours.
/** Stands between the cells of a row. */
export const CELL_BREAK = '\v';
/** Stands in the place of each character that is left out. */
export const OMITTED = '\0';
export const REST_OF_LINE = /[^\n\v]*/y;

const ZERO_WIDTHS = lazyPattern(`[${classOf(CharKind.ZeroWidth)}]`, 'g');
/** Letters that join, or that are written without spaces, and need these characters to be spelt right. */
const NEEDS_JOINERS = lazyPattern(
  String.raw`(?![\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Zyyy}\p{sc=Zinh}])[\p{L}\p{M}]`,
);
const STARTS_WITH_EMOJI = lazyPattern(String.raw`^\p{Extended_Pictographic}`);
const STARTS_WITH_MARK = lazyPattern(String.raw`^(?!\u034f)\p{M}`);
const RIGHT_TO_LEFT = lazyPattern(String.raw`[\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}]`);
const JOINER = '\u200d';
const DIRECTION_MARKS = '\u200e\u200f';

/** Senders put them into numbers and addresses so that phones make no links, which spoils copying and searching. */
function omitZeroWidths(text: string): string {
  if (endOfMatch(ZERO_WIDTHS(), text, 0) === -1) return text;
  let hasRightToLeft: boolean | undefined;
  return text.replace(ZERO_WIDTHS(), (character, index: number) => {
    if (DIRECTION_MARKS.includes(character)) {
      hasRightToLeft ??= RIGHT_TO_LEFT().test(text);
      return hasRightToLeft ? character : OMITTED;
    }
    const after = text.slice(index + 1, index + 3);
    const spells =
      NEEDS_JOINERS().test(text.slice(Math.max(index - 2, 0), index + 3)) ||
      STARTS_WITH_MARK().test(after) ||
      (character === JOINER && STARTS_WITH_EMOJI().test(after));
    return spells ? character : OMITTED;
  });
}

/** An account number in groups of four is shorter than this. */
const LONGEST_UNBROKEN = 42;
const JOINED_WORDS = /(?<![^ \n\v])[^ \n\v\u00a0]*\u00a0[^ \n\v]*/g;

/** Editors such as Quill write every space as a no-break space. Nobody means a whole sentence to stay together. */
function loosenSentences(text: string, wrap: number | false): string {
  const longest = Math.min(LONGEST_UNBROKEN, wrap || LONGEST_UNBROKEN);
  if (!text.includes('\u00a0')) return text;
  return text.replace(JOINED_WORDS, (words) => (words.length > longest ? words.replaceAll('\u00a0', ' ') : words));
}

export function isAtBreak(text: string, index: number): boolean {
  return index < 0 || index >= text.length || text[index] === '\n' || text[index] === CELL_BREAK;
}

/** Takes a space with each stretch, where two would otherwise meet, or one would start or end a line. */
function omitRanges(text: string, ranges: readonly Range[]): string {
  let result = '';
  for (let index = 0; index < ranges.length; index++) {
    let { start, end } = ranges[index] as Range;
    for (let next = ranges[index + 1]; next !== undefined; next = ranges[++index + 1]) {
      if (next.start > (text[end] === ' ' ? end + 1 : end)) break;
      end = next.end;
    }
    const followsSpace = text[start - 1] === ' ';
    if (text[end] === ' ' && (followsSpace || isAtBreak(text, start - 1))) end++;
    else if (followsSpace && isAtBreak(text, end)) start--;
    result += text.slice(result.length, start) + OMITTED.repeat(end - start);
  }
  return result + text.slice(result.length);
}

/** The stretches to omit are in order. */
export function tidy(text: string, omitted: Range[], settings: Settings<EmailOptions>): string {
  const shown = omitZeroWidths(omitRanges(text, omitted));
  return settings.nbsp === 'space' ? loosenSentences(shown, settings.wrap) : shown;
}

// The start of a text for a reader: cut where it changes no number and leaves no mark hanging.
import { countWhile } from './binary-search.js';
import { detach } from './char.js';
import { POSSIBLE_CURRENCY } from './currencies.js';
import { lazyPattern } from './memoize.js';
import { forEachSentenceEnd } from './sentences.js';
import { cutAt, lastWordBoundary } from './shorten.js';
import { countWords } from './tally.js';
import { hasTrait, Trait } from './traits.js';

/** Up to a blank line. A single line end may be the wrapping of a sentence. */
const PARAGRAPH = /\S.*?(?=\n[^\S\n]*\n|$)/gs;
const LINE_END = /[\r\n]/g;

export function firstSentences(text: string, count: number): string {
  if (count === Infinity) return text;
  let left = count;
  for (const { index, 0: paragraph } of text.matchAll(PARAGRAPH)) {
    const line = paragraph.replace(LINE_END, ' ').trimEnd();
    let end = line.length;
    forEachSentenceEnd(line, (sentenceEnd) => {
      if (--left === 0) end = sentenceEnd;
    });
    if (--left <= 0) return text.slice(0, index + end);
  }
  return text;
}

/** Where the text is to be cut so that it has `count` words at most. */
function endOfWords(text: string, count: number): number {
  if (count === Infinity) return text.length;
  const fits = (end: number): boolean => countWords(text.slice(0, end)) <= count;
  let low = 0;
  let high = count;
  for (; fits(high); high *= 2) {
    if (high >= text.length) return text.length;
    low = high;
  }
  low += countWhile(high - low - 1, (step) => fits(low + step + 1));
  const boundary = lastWordBoundary(text, low);
  // Words also end inside a run, as in "late--or".
  const endsInRun =
    hasTrait(text, Trait.LetterOrDigit, boundary, low) && !hasTrait(text, Trait.Unspaced, boundary, low + 1);
  return endsInRun ? low : boundary || low;
}

const GAP = '[ \\u00a0\\u2009\\u202f]';
const SCALE =
  '(?:hundred|thousand|[Tt]ausend|(?:[MmBb]|[Tt]r)ill?(?:i[oaó]|[oóhjy])\\p{L}+|(?:тыс|мил+и[оа]|міль[йя])\\p{L}*|' +
  'Tsd|Mio|Mrd|bn|k|mil|mill?[ae]|tys|ml[nd]|млн|млрд|lakhs?|crores?|ribu|juta|triệu|tỷ)(?!\\p{L})\\.?';
const NUMBERS = [
  // A telephone or account number.
  `(?:\\+\\d{1,3}|\\(?0\\d{1,4}\\)?|\\(\\d{3}\\))(?:${GAP}\\(?\\d[\\d)-]{0,9}){1,5}`,
  `(?:[A-Z]{2}\\d\\d|\\d{4})(?:${GAP}\\d{4}){2,7}(?:${GAP}\\d{1,3}(?!\\d))?`,
  `\\p{Nd}{1,3}(?:${GAP}\\p{Nd}{3}(?!\\p{Nd})){1,8}(?:[.,]\\d+)?`,
  `\\d[\\d.,]{0,20}${GAP}?[×x·⋅]${GAP}?10\\^[-−]?\\d+`,
  `(?:\\d[\\d,]{0,8}[조억만천백]{1,2} ?){1,4}\\d*(?<! )`,
  `\\d+${GAP}(?:\\d/\\d+|[¼-¾⅐-⅞])`,
  "\\p{Nd}(?:[.,，．'’:]?[\\p{Nd}百千万萬億亿兆])*",
  '[一二三四五六七八九十百千万萬億亿两零〇]{2,}',
];
/** A number with its currency and scale, and any unit that a no-break space ties to it. */
const amountPattern = lazyPattern(
  `(?<![\\p{Cased_Letter}\\d])(?:${POSSIBLE_CURRENCY}${GAP}?)?[-−]?(?:${NUMBERS.join('|')})(?:${GAP}${SCALE}){0,2}` +
    `(?:${GAP}?(?:${POSSIBLE_CURRENCY}(?![\\p{Cased_Letter}\\d])|[%％‰円元]|[만억]? ?원)|[\\u00a0\\u202f]\\S{1,12})?`,
  'gu',
);
/** How far an amount is looked for on each side of a cut. */
export const LONGEST_AMOUNT = 64;

/** The start of the amount that a cut would divide, or else the cut. */
function beforeAmount(text: string, cut: number): number {
  const start = Math.max(cut - LONGEST_AMOUNT, 0);
  for (const { index, 0: amount } of text.slice(start, cut + LONGEST_AMOUNT).matchAll(amountPattern())) {
    const from = start + index;
    if (from < cut && cut < from + amount.length) return lastWordBoundary(text, from) || from;
  }
  return cut;
}

/** Marks that lead on to more. “ and « also close a quotation, so they count only where they stand alone. */
const HANGING =
  /(?<=((?:[\s,;:、，；：،؛–—¿¡\p{Ps}]|(?<=[\s\p{Ps}\p{Ideographic}：，。、])[“‘]|(?<=\s)(?:[\p{Pi}"'&/|+−×=·•]|-{1,3})|--){0,32}))/uy;
const STOPS = /(?<=([.。．｡…]{0,32}))/y;

function without(ending: RegExp, text: string): string {
  ending.lastIndex = text.length;
  return text.slice(0, text.length - (ending.exec(text)?.[1]?.length ?? 0)) || text;
}

/** The text if it is within the limits, or else its start and the ellipsis. */
export function opening(
  text: string,
  length: number,
  { words, ellipsis }: { words: number; ellipsis: string },
): string {
  const wordsEnd = endOfWords(text, words);
  if (wordsEnd === text.length && text.length <= length) return detach(text);
  const mark = ellipsis.length <= length ? ellipsis : '';
  const room = length - mark.length;
  const wordEnd = wordsEnd <= room ? wordsEnd : cutAt(text, lastWordBoundary(text, room)).length || room;
  let kept = without(HANGING, text.slice(0, beforeAmount(text, wordEnd)));
  if (/^[.…]/.test(mark)) kept = without(STOPS, kept);
  return detach(cutAt(text, kept.length) + mark);
}

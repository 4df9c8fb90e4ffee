// Where one word ends and the next begins, and what CSS does to their case.
import { codeAt } from '../text/char.js';
import { lazyPattern } from '../text/memoize.js';
import { CHINESE_OR_JAPANESE, FULL_WIDTH } from '../text/scripts.js';

const FIRST_UNSPACED = 0x2e80;
const UNSPACED = lazyPattern(`[${CHINESE_OR_JAPANESE}${FULL_WIDTH}]`);

/** Whether the first (0) or last (-1) character is Chinese or Japanese. Korean has spaces. */
export function isUnspaced(text: string, edge: 0 | -1): boolean {
  const index = edge === 0 ? 0 : text.length - 1;
  return text !== '' && codeAt(text, index) >= FIRST_UNSPACED && UNSPACED().test(text[index] as string);
}

const STARTS_WORD = lazyPattern('^[\\p{L}\\p{N}\\p{Ps}\\p{Pi}\\p{Sc}\\p{ExtPict}]|^[-−+@#]\\p{Sc}?[\\p{L}\\p{N}]');
const LEADS_INTO_WORD = /(?:[\p{Ps}\p{Pi}\p{Pd}/@#^_=+−]|(?:^|\s)["'])$/u;
const LEADS_INTO_NUMBER = /(?:(?:^|\d)[.,:]|(?<!\d\s?)\p{Sc})$/u;
const CONTEXT = 4;

/** Whether the end of one text and the start of the next are two words or values, and not one with its punctuation. */
export function areTwoWords(before: string, after: string): boolean {
  const end = before.slice(-CONTEXT);
  return STARTS_WORD().test(after) && !LEADS_INTO_WORD.test(end) && !(LEADS_INTO_NUMBER.test(end) && /^\d/.test(after));
}

/** These say how a text looks, and not what it is. */
const LOOKS = /^(?:bold|italic|underline|highlight|hit|match|mark|(?:in)?visible|ellipsis)/i;

/** Whether some classes name a thing that the others do not. One such as `c1` has no word, and so names nothing. */
export function hasOtherName(classes: string, others: string): boolean {
  return classes.match(/[a-z]{3,}/gi)?.some((word) => !others.includes(word) && !LOOKS.test(word)) === true;
}

/** A URL, a mail address or a template's placeholder, whose case matters. */
const KEEPS_ITS_CASE = /[a-z]:\/\/|^\W*www\.|\w@\w|[{}]|%\w+%/i;

export function transformed(text: string, transform: 'uppercase' | 'lowercase'): string {
  return text.replace(/\{\{[^{}]*\}\}|\S+/g, (word) => {
    if (KEEPS_ITS_CASE.test(word)) return word;
    return transform === 'uppercase' ? word.toUpperCase() : word.toLowerCase();
  });
}

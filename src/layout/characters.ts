// Sorts characters by what the layout does with them.
import { codeAt, endOfMatch, unicodeEscape } from '../text/char.js';

export enum Kind {
  Visible,
  Space,
  LineFeed,
  /** Whitespace that is removed where it does not collapse. */
  ControlSpace,
  NoBreakSpace,
  /** Typographic spaces. They do not collapse, but no line ends in one. */
  FixedSpace,
  /** Kept only next to visible characters. */
  ZeroWidth,
  /** A letter or symbol that shows nothing, which emails use as filler. */
  Blank,
  Removed,
  Surrogate,
}

const RANGES: [kind: Kind, first: number, last?: number][] = [
  [Kind.Removed, 0x00, 0x1f],
  [Kind.Removed, 0x7f, 0x9f],
  [Kind.Removed, 0xad],
  [Kind.Removed, 0xfeff],
  [Kind.Removed, 0xfffc],
  [Kind.Space, 0x09],
  [Kind.Space, 0x20],
  [Kind.LineFeed, 0x0a],
  [Kind.ControlSpace, 0x0c, 0x0d],
  [Kind.FixedSpace, 0x2000, 0x200a],
  [Kind.FixedSpace, 0x2028, 0x2029],
  [Kind.FixedSpace, 0x205f],
  [Kind.FixedSpace, 0x3000],
  [Kind.NoBreakSpace, 0xa0],
  [Kind.NoBreakSpace, 0x2007],
  [Kind.NoBreakSpace, 0x202f],
  [Kind.ZeroWidth, 0x34f],
  [Kind.ZeroWidth, 0x180e],
  [Kind.ZeroWidth, 0x200b, 0x200f],
  [Kind.ZeroWidth, 0x2060, 0x2064],
  [Kind.Blank, 0x2800],
  [Kind.Blank, 0x3164],
  [Kind.Surrogate, 0xd800, 0xdfff],
];

const KINDS = new Uint8Array(0x10000);
for (const [kind, first, last = first] of RANGES) KINDS.fill(kind, first, last + 1);

export function kindOf(code: number): Kind {
  return KINDS[code] as Kind;
}

function escaped(code: number): string {
  return unicodeEscape(String.fromCharCode(code));
}

const VISIBLE = `[^${RANGES.map(([, first, last = first]) => `${escaped(first)}-${escaped(last)}`).join('')}]`;
// The bound keeps the regular expression engine's stack small.
const PHRASE = new RegExp(`${VISIBLE}+(?: ${VISIBLE}+){0,999}`, 'y');

/** Where the visible characters from `start` on end, single spaces between them included. */
export function endOfPhrase(text: string, start: number): number {
  return endOfMatch(PHRASE, text, start);
}

const FIRST_UNSPACED = 0x2e80;
const CHINESE_OR_JAPANESE = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\u3001-\u303fー・\uff01-\uff60]/u;

/** Whether the first (0) or last (-1) character is Chinese or Japanese. Korean has spaces. */
export function isUnspaced(text: string, edge: 0 | -1): boolean {
  const index = edge === 0 ? 0 : text.length - 1;
  return text !== '' && codeAt(text, index) >= FIRST_UNSPACED && CHINESE_OR_JAPANESE.test(text[index] as string);
}

const STARTS_WORD = /^[\p{L}\p{N}\p{Ps}\p{Pi}\p{Sc}\p{Extended_Pictographic}]|^[-−+@#]\p{Sc}?[\p{L}\p{N}]/u;
const LEADS_INTO_WORD = /(?:[\p{Ps}\p{Pi}\p{Pd}/@#^_=+−]|(?:^|\s)["'])$/u;
const LEADS_INTO_NUMBER = /(?:(?:^|\d)[.,:]|(?<!\d\s?)\p{Sc})$/u;
const CONTEXT = 4;

/** Whether the end of one text and the start of the next are two words or values, and not one with its punctuation. */
export function areTwoWords(before: string, after: string): boolean {
  const end = before.slice(-CONTEXT);
  return STARTS_WORD.test(after) && !LEADS_INTO_WORD.test(end) && !(LEADS_INTO_NUMBER.test(end) && /^\d/.test(after));
}

/** A URL, a mail address or a template's placeholder, whose case matters. */
const KEEPS_ITS_CASE = /[a-z]:\/\/|^\W*www\.|\w@\w|[{}]|%\w+%/i;

export function transformed(text: string, transform: 'uppercase' | 'lowercase'): string {
  return text.replace(/\{\{[^{}]*\}\}|\S+/g, (word) => {
    if (KEEPS_ITS_CASE.test(word)) return word;
    return transform === 'uppercase' ? word.toUpperCase() : word.toLowerCase();
  });
}

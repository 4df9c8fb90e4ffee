// What counting, cutting and wrapping need to know about a character. Each is looked up in Unicode's data once.
import { INVISIBLE } from './characters.js';
import { once } from './memoize.js';
import { CHINESE_OR_JAPANESE, FULL_WIDTH, UNSPACED } from './scripts.js';

export enum Trait {
  Known = 1,
  Whitespace = 2,
  /** Whitespace or an em dash. */
  EndsWord = 4,
  LetterOrDigit = 8,
  /** Of a script that is written without spaces. */
  Unspaced = 16,
  /** May form one grapheme with a neighbour. */
  Joins = 32,
  /** Han or kana. */
  Ideograph = 64,
  Hangul = 128,
  FullWidth = 256,
  Punctuation = 512,
  /** It takes no room, and is no part of a character that does. */
  Invisible = 1024,
}

const SOURCES: [Trait, string][] = [
  [Trait.Whitespace, '\\p{White_Space}'],
  [Trait.EndsWord, '[\\p{White_Space}—]'],
  [Trait.LetterOrDigit, '[\\p{L}\\p{N}]'],
  [Trait.Unspaced, `[${UNSPACED}]`],
  [Trait.Ideograph, `[${CHINESE_OR_JAPANESE}]`],
  [Trait.Hangul, '[가-힣\u1100-\u115e\u3131-\u3163]'],
  [Trait.FullWidth, `[${FULL_WIDTH}]`],
  [Trait.Punctuation, '\\p{P}'],
  [Trait.Invisible, `(?![\\p{Join_Control}\\p{M}])[${INVISIBLE}\\p{Bidi_Control}]`],
  // https://www.unicode.org/reports/tr29/#Grapheme_Cluster_Break_Property_Values
  [Trait.Joins, '[\r\\p{M}\\p{Cf}\\p{Grapheme_Extend}\\p{Emoji_Modifier}\\p{Regional_Indicator}]'],
  [Trait.Joins, '[\u0d4e\u0e33\u0eb3\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\u{11000}-\u{11fff}\u{16d40}-\u{16d7f}]'],
];
const patterns = once(() => SOURCES.map(([trait, source]) => [trait, new RegExp(source, 'u')] as const));

const traits = new Uint16Array(0x110000);

function lookUp(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  let found: number = Trait.Known;
  for (const [trait, pattern] of patterns()) if (pattern.test(character)) found |= trait;
  traits[codePoint] = found;
  return found;
}

export function traitsOf(codePoint: number): number {
  return traits[codePoint] || lookUp(codePoint);
}

/** Whether any UTF-16 unit or pair from `start` to `end` has the trait. */
export function hasTrait(text: string, trait: Trait, start = 0, end = text.length): boolean {
  for (let index = Math.max(start, 0); index < end; index++) {
    if (traitsOf(text.codePointAt(index) ?? 0) & trait) return true;
  }
  return false;
}

// Sorts characters by how they show.
import { endOfMatch } from './char.js';

export enum CharKind {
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

/** For each kind but the visible, the inside of a character class. */
export const CLASSES = {
  [CharKind.Space]: '\t ',
  [CharKind.LineFeed]: '\n',
  [CharKind.ControlSpace]: '\f\r',
  [CharKind.NoBreakSpace]: '\u00a0\u2007\u202f',
  [CharKind.FixedSpace]: '\u2000-\u2006\u2008-\u200a\u2028\u2029\u205f\u3000',
  [CharKind.ZeroWidth]: '\u034f\u180e\u200b-\u200f\u2060-\u2064',
  [CharKind.Blank]: '\u2800\u3164',
  [CharKind.Removed]: '\0-\x08\v\x0e-\x1f\x7f-\x9f\u00ad\ufeff\ufffc',
  [CharKind.Surrogate]: '\ud800-\udfff',
};

const KINDS = new Uint8Array(0x10000);
for (const [kind, ranges] of Object.entries(CLASSES)) {
  for (const [range] of ranges.matchAll(/.(?:-.)?/gs))
    KINDS.fill(Number(kind), range.charCodeAt(0), range.charCodeAt(range.length - 1) + 1);
}

export function kindOf(code: number): CharKind {
  return KINDS[code] as CharKind;
}

/** The inside of a class for all that take no room: those of zero width, the soft hyphen and the byte order mark. */
export const INVISIBLE = `${CLASSES[CharKind.ZeroWidth]}\u00ad\ufeff`;

/**
 * The pattern of a phrase: visible characters other than `except`, with single spaces between them.
 * V8 takes ten times as long over a class of more than 16 ranges, and this one has 15 without the exceptions.
 */
export function phraseWithout(except: string): string {
  const word = `[^${Object.values(CLASSES).join('')}${except}]+`;
  // The bound keeps the regular expression engine's stack small.
  return `${word}(?: ${word}){0,999}`;
}

const PHRASE = new RegExp(phraseWithout(''), 'y');

/** Where the phrase that starts at `start` ends. */
export function endOfPhrase(text: string, start: number): number {
  return endOfMatch(PHRASE, text, start);
}

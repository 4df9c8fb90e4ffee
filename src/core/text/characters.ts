// Sorts characters by how they show.
import { endOfMatch, unicodeEscape } from './char.js';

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

function rangesOf(ranges: typeof RANGES): string {
  const escaped = (code: number): string => unicodeEscape(String.fromCharCode(code));
  return ranges.map(([, first, last = first]) => `${escaped(first)}-${escaped(last)}`).join('');
}

/** The inside of a character class for the characters of these kinds. */
export function classOf(...kinds: Kind[]): string {
  return rangesOf(RANGES.filter(([kind]) => kinds.includes(kind)));
}

/** The same for all that take no room: those of zero width, the soft hyphen and the byte order mark. */
export const INVISIBLE = `${/* @__PURE__ */ classOf(Kind.ZeroWidth)}\\u00ad\\ufeff`;

/**
 * The pattern of a phrase: visible characters other than `except`, with single spaces between them.
 * V8 takes ten times as long over a class of more than 16 ranges, and this one has 15 without the exceptions.
 */
export function phraseWithout(except: string): string {
  const word = `[^${rangesOf(RANGES)}${except}]+`;
  // The bound keeps the regular expression engine's stack small.
  return `${word}(?: ${word}){0,999}`;
}

const PHRASE = new RegExp(phraseWithout(''), 'y');

/** Where the phrase that starts at `start` ends. */
export function endOfPhrase(text: string, start: number): number {
  return endOfMatch(PHRASE, text, start);
}

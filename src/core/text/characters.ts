// Sorts characters by how they show.
import { endOfMatch, unicodeEscape } from './char.js';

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

const RANGES: [kind: CharKind, first: number, last?: number][] = [
  [CharKind.Removed, 0x00, 0x1f],
  [CharKind.Removed, 0x7f, 0x9f],
  [CharKind.Removed, 0xad],
  [CharKind.Removed, 0xfeff],
  [CharKind.Removed, 0xfffc],
  [CharKind.Space, 0x09],
  [CharKind.Space, 0x20],
  [CharKind.LineFeed, 0x0a],
  [CharKind.ControlSpace, 0x0c, 0x0d],
  [CharKind.FixedSpace, 0x2000, 0x200a],
  [CharKind.FixedSpace, 0x2028, 0x2029],
  [CharKind.FixedSpace, 0x205f],
  [CharKind.FixedSpace, 0x3000],
  [CharKind.NoBreakSpace, 0xa0],
  [CharKind.NoBreakSpace, 0x2007],
  [CharKind.NoBreakSpace, 0x202f],
  [CharKind.ZeroWidth, 0x34f],
  [CharKind.ZeroWidth, 0x180e],
  [CharKind.ZeroWidth, 0x200b, 0x200f],
  [CharKind.ZeroWidth, 0x2060, 0x2064],
  [CharKind.Blank, 0x2800],
  [CharKind.Blank, 0x3164],
  [CharKind.Surrogate, 0xd800, 0xdfff],
];

const KINDS = new Uint8Array(0x10000);
for (const [kind, first, last = first] of RANGES) KINDS.fill(kind, first, last + 1);

export function kindOf(code: number): CharKind {
  return KINDS[code] as CharKind;
}

function rangesOf(ranges: typeof RANGES): string {
  const escaped = (code: number): string => unicodeEscape(String.fromCharCode(code));
  return ranges.map(([, first, last = first]) => `${escaped(first)}-${escaped(last)}`).join('');
}

/** The inside of a character class for the characters of these kinds. */
export function classOf(...kinds: CharKind[]): string {
  return rangesOf(RANGES.filter(([kind]) => kinds.includes(kind)));
}

/** The same for all that take no room: those of zero width, the soft hyphen and the byte order mark. */
export const INVISIBLE = `${/* @__PURE__ */ classOf(CharKind.ZeroWidth)}\\u00ad\\ufeff`;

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

// Sorts characters by what writers do with them.
import { endOfMatch } from '../text/char.js';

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
  Removed,
  Surrogate,
}

const RANGES: [kind: Kind, first: number, last?: number][] = [
  [Kind.Removed, 0x00, 0x1f],
  [Kind.Removed, 0x7f, 0x9f],
  [Kind.Removed, 0xad],
  [Kind.Removed, 0xfeff],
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
  [Kind.Surrogate, 0xd800, 0xdfff],
];

const KINDS = new Uint8Array(0x10000);
for (const [kind, first, last = first] of RANGES) KINDS.fill(kind, first, last + 1);

export function kindOf(code: number): Kind {
  return KINDS[code] as Kind;
}

function escaped(code: number): string {
  return `\\u${code.toString(16).padStart(4, '0')}`;
}

const VISIBLE = `[^${RANGES.map(([, first, last = first]) => `${escaped(first)}-${escaped(last)}`).join('')}]`;
// The bound keeps the regular expression engine's stack small.
const PHRASE = new RegExp(`${VISIBLE}+(?: ${VISIBLE}+){0,999}`, 'y');

/** Where the visible characters from `start` on end, single spaces between them included. */
export function endOfPhrase(text: string, start: number): number {
  return endOfMatch(PHRASE, text, start);
}

// Reads a known tag name without cutting a string out of the source, changing its case or hashing it.
import { html } from 'parse5';
import { Char, codeAt } from '../text/char.js';

export interface TagName {
  readonly name: string;
  readonly length: number;
  readonly id: html.TAG_ID;
}

/** https://html.spec.whatwg.org/multipage/syntax.html#void-elements, and the obsolete ones that parse alike. */
export const VOID_ELEMENTS = new Set(
  'area base br col embed hr img input link meta source track wbr basefont bgsound frame keygen param'.split(' '),
);

const ROW = Char.LastAscii + 1;
const NAMES = [...Object.values(html.TAG_NAMES), 'abbr', 'cite', 'g', 'path', 'picture', 'time', 'use'].filter(
  (name) => name === name.toLowerCase(),
);

export function tagNamed(name: string): TagName {
  return { name, length: name.length, id: html.getTagID(name) };
}

/** A trie as one table: the entry at `state * ROW + code` is the next state, or 0. */
const transitions = new Uint16Array(ROW * (NAMES.join('').length + 1));
const namesByState: (TagName | null)[] = [null];

for (const name of NAMES) {
  let state = 0;
  for (const letter of name) {
    const entry = state * ROW + letter.charCodeAt(0);
    if (transitions[entry] === 0) transitions[entry] = namesByState.push(null) - 1;
    transitions[state * ROW + letter.toUpperCase().charCodeAt(0)] = transitions[entry] as number;
    state = transitions[entry] as number;
  }
  namesByState[state] = tagNamed(name);
}

const ORDINARY_NAME = /[a-z][\w:-]*/iy;

function readOtherName(source: string, start: number): TagName | null {
  ORDINARY_NAME.lastIndex = start;
  const name = ORDINARY_NAME.exec(source)?.[0].toLowerCase();
  return name === undefined ? null : tagNamed(name);
}

/** The ordinary tag name at `start`. The caller checks that what follows it can end a name. */
export function readTagName(source: string, start: number, length: number): TagName | null {
  let state = 0;
  for (let index = start; index < length; index++) {
    const code = codeAt(source, index);
    if (code === Char.GreaterThan || code <= Char.Space || code === Char.Slash) {
      return namesByState[state] ?? readOtherName(source, start);
    }
    state = code < ROW ? (transitions[state * ROW + code] as number) : 0;
    if (state === 0) break;
  }
  return readOtherName(source, start);
}

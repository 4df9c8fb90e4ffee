// Reads a list of declarations. Anything unreadable is ignored, as in a browser.
import { Char, codeAt, sliceOf } from '../text/char.js';
import type { Concern, Style } from './style.js';
import { find, trim, withoutComments } from './syntax.js';

/** The order of the values in a shorthand such as `margin`. */
export enum Edge {
  Top,
  Right,
  Bottom,
  Left,
}

/** Sets one field of a style from a property's value, or that of one edge. Null is for a value that means nothing. */
export type Reading = {
  [Key in keyof Style]-?: [key: Key, read: (value: string) => Style[Key] | null, edge?: Edge];
}[keyof Style];

/** The properties that bear on one kind of document. */
export interface Properties {
  readings: ReadonlyMap<string, readonly Reading[]>;
  /** From `declarationPattern`, for their names. */
  pattern: RegExp;
  /** By `Concern`: the pattern that finds any of its properties. */
  signs: readonly RegExp[];
}

export interface Declaration {
  key: keyof Style;
  value: Style[keyof Style];
  isImportant: boolean;
}

/** Of two that are equally important, the later one wins. */
export type Declarations = readonly Declaration[];

/** A longer list is cut down to those that can win, since it is gone through for each selector and element. */
const MOST_DECLARATIONS = 128;
const BLANK = '[\t\n\f\r ]*';
const WORD = String.raw`(?:[\w#%,.-]+|"[\w -]*",?|'[\w -]*',?)`;
const IMPORTANT = / ?! ?important$/;
const SPACES = /[\t\n\f\r ]+/g;

/** Finds the next declaration with one of the names, and its value if that is plain, or else what could hide a semicolon. */
export function declarationPattern(names: string): RegExp {
  const value = `(${WORD}(?: ${WORD}){0,7})( ?!important)?${BLANK}(?=;|$)`;
  return new RegExp(String.raw`(?:^|;)${BLANK}(${names})${BLANK}:(?:${BLANK}${value})?|["'([{\\]`, 'g');
}

/** Names and values come in lower case, without comments, and with single spaces. */
type DeclarationVisitor = (name: string, value: string, isImportant: boolean) => void;

export function eachDeclaration(list: string, pattern: RegExp, visit: DeclarationVisitor): void {
  const css = withoutComments(list, ' ').toLowerCase();
  const { length } = css;
  for (let end = 0; end < length; ) {
    pattern.lastIndex = end;
    const match = pattern.exec(css);
    if (match === null) return;
    const name = match[1];
    const start = name === undefined ? match.index : pattern.lastIndex;
    const plain = match[2];
    end = plain === undefined ? find(css, start, ';') : start;
    if (name === undefined) continue;
    if (plain !== undefined) {
      visit(name, plain, match[3] !== undefined);
      continue;
    }
    const value = trim(sliceOf(css, start, end)).replace(SPACES, ' ');
    const valueEnd = value.includes('!') ? value.search(IMPORTANT) : value.length;
    if (valueEnd > 0) visit(name, sliceOf(value, 0, valueEnd), valueEnd < value.length);
  }
}

/** The one to four values of a shorthand, as four. */
function edgesOf(shorthand: string): string[] {
  const values: string[] = [];
  let start = 0;
  for (let index = 0, { length } = shorthand; index <= length && values.length <= Edge.Left; index++) {
    const code = index < length ? codeAt(shorthand, index) : Char.Space;
    if (code === Char.LeftParenthesis) index = Math.min(find(shorthand, index + 1, ')'), length - 1);
    if (code !== Char.Space) continue;
    values.push(sliceOf(shorthand, start, index));
    start = index + 1;
  }
  const [top = '', right = top, bottom = top, left = right] = values;
  return [top, right, bottom, left];
}

function thoseThatCanWin(declarations: Declarations): Declaration[] {
  return [...new Map(declarations.map((each) => [`${each.key} ${each.isImportant}`, each])).values()];
}

export function readDeclarations(css: string, properties: Properties): Declarations {
  let declarations: Declaration[] = [];
  eachDeclaration(css, properties.pattern, (name, written, isImportant) => {
    let edges: string[] | undefined;
    for (const reading of properties.readings.get(name) as Reading[]) {
      const edge = reading[2];
      if (edge !== undefined) edges ??= edgesOf(written);
      const value = reading[1](edge === undefined ? written : (edges?.[edge] as string));
      if (value !== null) declarations.push({ key: reading[0], value, isImportant });
    }
    // One `all: unset` makes many declarations, so a long run of them would fill the heap.
    if (declarations.length > 8 * MOST_DECLARATIONS) declarations = thoseThatCanWin(declarations);
  });
  return declarations.length > MOST_DECLARATIONS ? thoseThatCanWin(declarations) : declarations;
}

/** Whether the list may have a property of the concern. This is one quick search, and may be true where reading finds none. */
export function bearsOn(css: string, concern: Concern, { signs }: Properties): boolean {
  return (signs[concern] as RegExp).test(css);
}

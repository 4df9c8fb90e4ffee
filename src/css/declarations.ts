// Reads a list of declarations, and settles which of several wins. Anything unreadable is ignored, as in a browser.
import { Char, codeAt, endOfMatch, isAsciiWhitespace, sliceOf } from '../text/char.js';
import type { NameTable } from '../text/name-table.js';
import { Style } from './style.js';
import { find, withoutComments } from './syntax.js';

export type { Cascade } from './style.js';
export { Style };

/** Sets one field of a style from a property's value. Null is for a value that means nothing. */
export type Reading = { [Key in keyof Style]-?: [key: Key, read: (value: string) => Style[Key] | null] }[keyof Style];

/** The properties that bear on one kind of document. */
export type Properties = NameTable<readonly Reading[]>;

export interface Declaration {
  key: keyof Style;
  value: Style[keyof Style];
  isImportant: boolean;
}

/** In source order. */
export type Declarations = readonly Declaration[];

const BLANKS = /(?:\s+|\/\*[\s\S]*?(?:\*\/|$))*/y;
const IMPORTANT = / ?! ?important$/;
const NEEDS_TIDYING = /[^ -)+-@[-~]| {2}/;

function skipBlanks(css: string, start: number): number {
  let index = start;
  while (index < css.length && isAsciiWhitespace(codeAt(css, index))) index++;
  return index < css.length && codeAt(css, index) === Char.Slash ? endOfMatch(BLANKS, css, index) : index;
}

function endOfName(css: string, start: number): number {
  let index = start;
  for (; index < css.length; index++) {
    const code = codeAt(css, index);
    if (code <= Char.Semicolon && (code >= Char.Colon || code <= Char.Space || code === Char.Slash)) break;
  }
  return index;
}

/** In lower case, without comments, and with single spaces. */
function valueAt(css: string, start: number, end: number): string {
  const value = sliceOf(css, start, end).trim();
  return NEEDS_TIDYING.test(value) ? withoutComments(value, ' ').trim().replace(/\s+/g, ' ').toLowerCase() : value;
}

/** Calls `visit` for each declaration whose name `lookUp` knows. */
function eachDeclaration<Property>(
  css: string,
  properties: Pick<NameTable<Property>, 'find'>,
  visit: (property: Property, value: string, isImportant: boolean) => void,
): void {
  for (let start = skipBlanks(css, 0); start < css.length; ) {
    const nameEnd = endOfName(css, start);
    const colon = skipBlanks(css, nameEnd);
    const end = find(css, colon, ';');
    const isWhole = nameEnd > start && colon < end && codeAt(css, colon) === Char.Colon;
    const property = isWhole ? properties.find(css, start, nameEnd) : undefined;
    if (property !== undefined) {
      const value = valueAt(css, colon + 1, end);
      const priority = value.indexOf('!');
      if (priority === -1) visit(property, value, false);
      else if (IMPORTANT.test(value)) visit(property, value.replace(IMPORTANT, ''), true);
    }
    start = skipBlanks(css, end + 1);
  }
}

export function readDeclarations(css: string, properties: Properties): Declarations {
  const declarations: Declaration[] = [];
  eachDeclaration(css, properties, (readings, written, isImportant) => {
    if (written === '') return;
    for (const reading of readings) {
      const value = reading[1](written);
      if (value !== null) declarations.push({ key: reading[0], value, isImportant });
    }
  });
  return declarations;
}

const ANY_PROPERTY = { find: (css: string, start: number, end: number) => css.slice(start, end).toLowerCase() };

/** The last value of every property, by its name. */
export function readValues(css: string): Map<string, string> {
  const values = new Map<string, string>();
  eachDeclaration(css, ANY_PROPERTY, (name, value) => values.set(name, value));
  return values;
}

/** The values that win among lists of declarations, given from weakest to strongest. */
export function cascade(sources: readonly Declarations[]): Style {
  const style = new Style();
  if (assign(style, sources, false)) assign(style, sources, true);
  return style;
}

/** Returns whether there are declarations of the other priority. */
function assign(style: Record<keyof Style, unknown>, sources: readonly Declarations[], important: boolean): boolean {
  let hasOthers = false;
  for (const declarations of sources) {
    for (const { key, value, isImportant } of declarations) {
      if (isImportant === important) style[key] = value;
      else hasOthers = true;
    }
  }
  return hasOthers;
}

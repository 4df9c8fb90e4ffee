// Reads a list of declarations, and settles which of several wins. Anything unreadable is ignored, as in a browser.
import { Char, codeAt, sliceOf } from '../text/char.js';
import type { NameTable } from '../text/name-table.js';
import { NO_STYLE, Style } from './style.js';
import { asciiSet, find, isIn, skipBlanks, withoutComments } from './syntax.js';

export type { Cascade } from './style.js';
export { Style };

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
export type Properties = NameTable<readonly Reading[]>;

export interface Declaration {
  key: keyof Style;
  value: Style[keyof Style];
  isImportant: boolean;
}

/** In source order. */
export type Declarations = readonly Declaration[];

const IN_NAME = /* @__PURE__ */ asciiSet(/[^\s:;/"'()[\]{}\\]/);
/** These cannot hide a semicolon, and need no tidying. */
const PLAIN = /* @__PURE__ */ asciiSet(/[a-z\d#%,.-]/);
const IMPORTANT = / ?! ?important$/;
const UNTIDY_SPACE = /[\t\n\f\r]| {2}/;

/** Goes from one declaration of a list to the next. */
class DeclarationReader {
  nameStart = 0;
  nameEnd = 0;
  /** Known once `value` has been called. */
  isImportant = false;
  private valueStart = 0;
  private end = -1;
  private isPlain = false;
  private readonly length: number;

  constructor(private readonly css: string) {
    this.length = css.length;
  }

  /** False at the end of the list. */
  next(): boolean {
    const { css, length } = this;
    while (this.end < length) {
      let index = skipBlanks(css, this.end + 1, length);
      this.nameStart = index;
      while (index < length && isIn(IN_NAME, codeAt(css, index))) index++;
      this.nameEnd = index;
      index = skipBlanks(css, index, length);
      if (index < length && this.nameEnd > this.nameStart && codeAt(css, index) === Char.Colon) {
        this.findValue(skipBlanks(css, index + 1, length));
        return true;
      }
      this.end = find(css, index, ';');
    }
    return false;
  }

  /** In lower case, without comments, and with single spaces. Empty if it cannot be read. */
  value(): string {
    const written = sliceOf(this.css, this.valueStart, this.end);
    this.isImportant = false;
    if (this.isPlain) return written;
    const spaced = withoutComments(written, ' ').trim().toLowerCase();
    const value = UNTIDY_SPACE.test(spaced) ? spaced.replace(/\s+/g, ' ') : spaced;
    if (!value.includes('!')) return value;
    const priority = value.search(IMPORTANT);
    this.isImportant = true;
    return priority === -1 ? '' : value.slice(0, priority);
  }

  private findValue(start: number): void {
    const { css, length } = this;
    let index = start;
    let code = 0;
    let isAfterSpace = false;
    for (; index < length; index++) {
      code = codeAt(css, index);
      if (code === Char.Space ? isAfterSpace : !isIn(PLAIN, code)) break;
      isAfterSpace = code === Char.Space;
    }
    const isAtEnd = index === length || code === Char.Semicolon;
    this.valueStart = start;
    this.isPlain = isAtEnd && !isAfterSpace;
    this.end = isAtEnd ? index : find(css, index, ';');
  }
}

/** The one to four values of a shorthand, as four. */
function edgesOf(shorthand: string): string[] {
  const values: string[] = [];
  let start = 0;
  for (let index = 0, { length } = shorthand; index <= length; index++) {
    if (index < length && codeAt(shorthand, index) !== Char.Space) continue;
    values.push(sliceOf(shorthand, start, index));
    start = index + 1;
  }
  const top = values[Edge.Top] as string;
  const right = values[Edge.Right] ?? top;
  return [top, right, values[Edge.Bottom] ?? top, values[Edge.Left] ?? right];
}

export function readDeclarations(css: string, properties: Properties): Declarations {
  const declarations: Declaration[] = [];
  for (const reader = new DeclarationReader(css); reader.next(); ) {
    const readings = properties.find(css, reader.nameStart, reader.nameEnd);
    if (readings === undefined) continue;
    const written = reader.value();
    if (written === '') continue;
    let edges: string[] | undefined;
    for (const reading of readings) {
      const edge = reading[2];
      if (edge !== undefined) edges ??= edgesOf(written);
      const value = reading[1](edge === undefined ? written : (edges?.[edge] as string));
      if (value !== null) declarations.push({ key: reading[0], value, isImportant: reader.isImportant });
    }
  }
  return declarations;
}

/** The last value of every property, by its name. */
export function readValues(css: string): Map<string, string> {
  const values = new Map<string, string>();
  for (const reader = new DeclarationReader(css); reader.next(); ) {
    const value = reader.value();
    if (value !== '') values.set(css.slice(reader.nameStart, reader.nameEnd).toLowerCase(), value);
  }
  return values;
}

/** The lists of declarations that apply to an element, from the strongest down. Elements that have the same share one. */
export class Declared {
  private cascaded: Style | null = null;
  private lastStronger: Declared | null = null;

  constructor(
    readonly declarations: Declarations,
    readonly weaker: Declared | null,
  ) {}

  /** The values that win. */
  get style(): Style {
    this.cascaded ??= this.cascade();
    return this.cascaded;
  }

  /** These, under a stronger list. */
  under(declarations: Declarations): Declared {
    if (declarations === this.declarations) return this;
    if (this.lastStronger?.declarations !== declarations) this.lastStronger = new Declared(declarations, this);
    return this.lastStronger;
  }

  private cascade(): Style {
    const lists: Declarations[] = [];
    for (let each: Declared | null = this; each !== null; each = each.weaker) {
      if (each.declarations.length > 0) lists.push(each.declarations);
    }
    if (lists.length === 0) return NO_STYLE;
    const style = new Style();
    if (assign(style, lists, false)) assign(style, lists, true);
    return style;
  }
}

/** Returns whether there are declarations of the other priority. */
function assign(style: Record<keyof Style, unknown>, strongestFirst: Declarations[], important: boolean): boolean {
  let hasOthers = false;
  for (let index = strongestFirst.length - 1; index >= 0; index--) {
    for (const { key, value, isImportant } of strongestFirst[index] as Declarations) {
      if (isImportant === important) style[key] = value;
      else hasOthers = true;
    }
  }
  return hasOthers;
}

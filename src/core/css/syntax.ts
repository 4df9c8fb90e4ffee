// Finds punctuation in CSS without making tokens. What is inside a string, comment, `url()` or bracket never counts.
import { Char, codeAt, endOfMatch, indexOf, isAsciiWhitespace, sliceOf } from '../text/char.js';

const STRING = /"[\s\S]*?(?:(?<!\\)(?:\\\\)*["\n]|$)|'[\s\S]*?(?:(?<!\\)(?:\\\\)*['\n]|$)/;
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/;
const ESCAPE = /\\(?:[\da-f]{1,6}\s?|[\s\S])/;
const BARE_URL = /(?<=url)\((?!\s*["'])[^)]*\)?/;

function anyPattern(flags: string, ...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

const OPAQUE = /* @__PURE__ */ anyPattern('iy', STRING, COMMENT, ESCAPE, BARE_URL);
const EACH_OPAQUE = /* @__PURE__ */ anyPattern('gi', STRING, COMMENT, ESCAPE, BARE_URL);

const UP_TO_BRACKET = /[^{}()[\]"'\\/]*/y;
const UP_TO_SEPARATOR = /[^{}()[\]"'\\/;,]*/y;

/** The index of the first of `stops` from `start` on, or the length. They are brackets, or start with `;` or `,`. */
export function find(css: string, start: number, stops: string): number {
  const outermost = codeAt(stops, 0) === Char.Semicolon || stops === ',' ? UP_TO_SEPARATOR : UP_TO_BRACKET;
  const { length } = css;
  const open: string[] = [];
  for (let index = start; index < length; index++) {
    index = endOfMatch(open.length === 0 ? outermost : UP_TO_BRACKET, css, index);
    if (index === length) break;
    const char = String.fromCharCode(codeAt(css, index));
    if (open.length === 0) {
      if (char === stops || stops.includes(char)) return index;
    } else if (char === open[open.length - 1]) {
      open.pop();
      continue;
    }
    if (char === '{') open.push('}');
    else if (char === '[') open.push(']');
    else if (endOfMatch(OPAQUE, css, index) !== -1) index = OPAQUE.lastIndex - 1;
    else if (char === '(') open.push(')');
  }
  return length;
}

/** What can hide a brace. */
const OPENERS = ['"', "'", '(', '[', '\\', '/'];

/** Finds the braces of a sheet in order. `indexOf` does that several times faster than `find`, until something opens. */
export class Braces {
  private left = -1;
  private right = -1;
  private firstOpener = -1;
  private readonly openers = OPENERS.map(() => -1);

  constructor(private readonly css: string) {}

  /** The index of the first brace from `start` on, or the length. `start` never goes back. */
  next(start: number): number {
    if (this.left < start) this.left = this.indexOf('{', start);
    if (this.right < start) this.right = this.indexOf('}', start);
    if (this.firstOpener < start) this.findOpeners(start);
    const brace = Math.min(this.left, this.right);
    return brace <= this.firstOpener ? brace : find(this.css, start, '{}');
  }

  /** The index after the brace that closes a block, in which `start` lies. */
  afterBlock(start: number): number {
    const { css } = this;
    let index = start;
    for (let depth = 1; depth > 0 && index < css.length; index++) {
      index = this.next(index);
      depth += css[index] === '{' ? 1 : -1;
    }
    return index;
  }

  private findOpeners(start: number): void {
    const { openers } = this;
    this.firstOpener = this.css.length;
    for (let kind = 0; kind < openers.length; kind++) {
      if ((openers[kind] as number) < start) openers[kind] = this.indexOf(OPENERS[kind] as string, start);
      this.firstOpener = Math.min(this.firstOpener, openers[kind] as number);
    }
  }

  private indexOf(char: string, start: number): number {
    const index = indexOf(this.css, char, start);
    return index === -1 ? this.css.length : index;
  }
}

/** Steps over whitespace and comments. */
export function skipBlanks(css: string, start: number, length: number): number {
  for (let index = start; index < length; index++) {
    const code = codeAt(css, index);
    if (isAsciiWhitespace(code)) continue;
    if (code !== Char.Slash || css[index + 1] !== '*') return index;
    const close = indexOf(css, '*/', index + 2);
    if (close === -1) break;
    index = close + 1;
  }
  return length;
}

/** To CSS a no-break space is a letter, and spoils what it stands in. */
export function trim(css: string): string {
  let end = css.length;
  while (end > 0 && isAsciiWhitespace(codeAt(css, end - 1))) end--;
  return sliceOf(css, skipBlanks(css, 0, end), end);
}

/** The items of a list with commas, trimmed. */
export function splitList(css: string): string[] {
  if (!css.includes(',')) return [trim(css)];
  const items: string[] = [];
  for (let start = 0, end = 0; end < css.length; start = end + 1) {
    end = find(css, start, ',');
    items.push(trim(sliceOf(css, start, end)));
  }
  return items;
}

export function withoutComments(css: string, inTheirPlace = ''): string {
  if (indexOf(css, '/*', 0) === -1) return css;
  return css.replace(EACH_OPAQUE, (part) => (part[0] === '/' ? inTheirPlace : part));
}

/** Turns the characters of strings and escapes into `_`, so that a pattern sees only real punctuation. */
export function masked(css: string): string {
  return css.replace(EACH_OPAQUE, (part) => '_'.repeat(part.length));
}

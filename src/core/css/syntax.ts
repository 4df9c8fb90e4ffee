// Finds punctuation in CSS without making tokens. What is inside a string, comment, `url()` or bracket never counts.
import { Char, codeAt, endOfMatch, indexOf, isAsciiWhitespace, skipWhitespace, sliceOf } from '../text/char.js';

const STRING = /"[\s\S]*?(?:(?<!\\)(?:\\\\)*["\n]|$)|'[\s\S]*?(?:(?<!\\)(?:\\\\)*['\n]|$)/;
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/;
const ESCAPE = /\\(?:[\da-f]{1,6}\s?|[\s\S])/;
const BARE_URL = /(?<=url)\((?!\s*["'])[^)]*\)?/;

function anyPattern(flags: string, ...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

const OPAQUE = /* @__PURE__ */ anyPattern('iy', STRING, COMMENT, ESCAPE, BARE_URL);
const EACH_OPAQUE = /* @__PURE__ */ anyPattern('gi', STRING, COMMENT, ESCAPE, BARE_URL);
/** What means nothing between rules. The marks of an HTML comment once hid a stylesheet from old browsers. */
export const FILLER = /* @__PURE__ */ anyPattern('y', COMMENT, /<!--|-->/);

const SPECIAL = String.raw`{}()[\]"'\\/`;
/** A string or a pair of parentheses that can hide nothing, such as `"Open Sans"` or `(0,0,0)`. */
const SIMPLE_PAIR = String.raw`\([^${SPECIAL}]*\)|"[^"\\\n]*"|'[^'\\\n]*'`;

/** Steps over simple pairs, and over the characters that are neither special nor among the stops. */
function upTo(stops: string): string {
  return `[^${SPECIAL}${stops}]*(?:(?:${SIMPLE_PAIR})[^${SPECIAL}${stops}]*){0,32}`;
}

const UP_TO_BRACKET = new RegExp(upTo(''), 'y');
const UP_TO_SEPARATOR = new RegExp(upTo(';,'), 'y');
/** Most rules have no comment and no rule inside, and are read in one step. It captures the selectors and the body. */
export const FLAT_RULE = new RegExp(String.raw`([\w.#*]${upTo('')})\{(${upTo('')})\}`, 'y');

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

/** To CSS a no-break space is a letter, and spoils what it stands in. */
export function trim(css: string): string {
  let end = css.length;
  while (end > 0 && isAsciiWhitespace(codeAt(css, end - 1))) end--;
  return sliceOf(css, skipWhitespace(css, 0, end), end);
}

/** The items of a list with commas, trimmed. */
export function splitList(css: string): string[] {
  const items: string[] = [];
  for (let start = 0, end = -1; end < css.length; start = end + 1) {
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

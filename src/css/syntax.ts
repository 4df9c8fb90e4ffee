// Finds punctuation in CSS without making tokens. What is inside a string, comment, `url()` or bracket never counts.
import { Char, codeAt, endOfMatch } from '../text/char.js';

const STRING = /"[\s\S]*?(?:(?<!\\)(?:\\\\)*["\n]|$)|'[\s\S]*?(?:(?<!\\)(?:\\\\)*['\n]|$)/;
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/;
const ESCAPE = /\\(?:[\da-f]{1,6}\s?|[\s\S])/;
const BARE_URL = /(?<=url)\((?!\s*["'])[^)]*\)?/;

function anyPattern(flags: string, ...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

const OPAQUE = /* @__PURE__ */ anyPattern('iy', STRING, COMMENT, ESCAPE, BARE_URL);
const QUOTED_OR_COMMENT = /* @__PURE__ */ anyPattern('gi', STRING, COMMENT, ESCAPE);

const PUNCTUATION = '{}()[]"\'\\/;,';
const IS_PUNCTUATION = /* @__PURE__ */ Uint8Array.from({ length: Char.LastAscii + 1 }, (_, code) =>
  Number(PUNCTUATION.includes(String.fromCharCode(code))),
);

/** The index of the first of `stops` from `start` on, or the length. They are brackets, `;` or `,`. */
export function find(css: string, start: number, stops: string): number {
  let closers: string[] | null = null;
  const { length } = css;
  for (let index = start; index < length; index++) {
    const code = codeAt(css, index);
    if (code > Char.LastAscii || IS_PUNCTUATION[code] === 0) continue;
    const char = String.fromCharCode(code);
    const isOutermost = closers === null || closers.length === 0;
    if (isOutermost && (char === stops || stops.includes(char))) return index;
    if (char === ';' || char === ',') continue;
    closers ??= [];
    if (!isOutermost && char === closers[closers.length - 1]) closers.pop();
    else if (char === '{') closers.push('}');
    else if (char === '[') closers.push(']');
    else if (endOfMatch(OPAQUE, css, index) !== -1) index = OPAQUE.lastIndex - 1;
    else if (char === '(') closers.push(')');
  }
  return length;
}

/** The items of a list with commas, trimmed. */
export function splitList(css: string): string[] {
  if (!css.includes(',')) return [css.trim()];
  const items: string[] = [];
  for (let start = 0, end = 0; end < css.length; start = end + 1) {
    end = find(css, start, ',');
    items.push(css.slice(start, end).trim());
  }
  return items;
}

export function withoutComments(css: string, inTheirPlace = ''): string {
  return css.includes('/*') ? css.replace(QUOTED_OR_COMMENT, (part) => (part[0] === '/' ? inTheirPlace : part)) : css;
}

/** Turns the characters of strings and escapes into `_`, so that a pattern sees only real punctuation. */
export function masked(css: string): string {
  return css.replace(QUOTED_OR_COMMENT, (part) => '_'.repeat(part.length));
}

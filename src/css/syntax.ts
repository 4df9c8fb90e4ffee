// Finds punctuation in CSS without making tokens. What is inside a string, comment, `url()` or bracket never counts.

const STRING = /"[\s\S]*?(?:(?<!\\)(?:\\\\)*["\n]|$)|'[\s\S]*?(?:(?<!\\)(?:\\\\)*['\n]|$)/;
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/;
const ESCAPE = /\\(?:[\da-f]{1,6}\s?|[\s\S])/;
const BARE_URL = /(?<=url)\((?!\s*["'])[^)]*\)?/;

export function anyPattern(flags: string, ...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

const OPAQUE = /* @__PURE__ */ anyPattern('iy', STRING, COMMENT, ESCAPE, BARE_URL);
const QUOTED_OR_COMMENT = /* @__PURE__ */ anyPattern('gi', STRING, COMMENT, ESCAPE);

const BRACKET_OR_OPAQUE = /[{}()[\]"'\\/]/g;
const ANY_PUNCTUATION = /[{}()[\]"'\\/;,]/g;

/** The index of the first of `stops` from `start` on, or the length. They are brackets, `;` or `,`. */
export function find(css: string, start: number, stops: string): number {
  const punctuation = stops.includes(';') || stops.includes(',') ? ANY_PUNCTUATION : BRACKET_OR_OPAQUE;
  const closers: string[] = [];
  punctuation.lastIndex = start;
  while (punctuation.test(css)) {
    const index = punctuation.lastIndex - 1;
    const char = css[index] as string;
    if (closers.length === 0 && stops.includes(char)) return index;
    OPAQUE.lastIndex = index;
    if (char === closers.at(-1)) closers.pop();
    else if (char === '{') closers.push('}');
    else if (char === '[') closers.push(']');
    else if (OPAQUE.test(css)) punctuation.lastIndex = OPAQUE.lastIndex;
    else if (char === '(') closers.push(')');
  }
  return css.length;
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

export function withoutComments(css: string): string {
  return css.includes('/*') ? css.replace(QUOTED_OR_COMMENT, (part) => (part[0] === '/' ? '' : part)) : css;
}

/** Turns the characters of strings and escapes into `_`, so that a pattern sees only real punctuation. */
export function masked(css: string): string {
  return css.replace(QUOTED_OR_COMMENT, (part) => '_'.repeat(part.length));
}

/** Character codes that the scanning loops compare against. */
export enum Char {
  Null = 0x00,
  Tab = 0x09,
  LineFeed = 0x0a,
  VerticalTab = 0x0b,
  CarriageReturn = 0x0d,
  Space = 0x20,
  Exclamation = 0x21,
  DoubleQuote = 0x22,
  Hash = 0x23,
  Ampersand = 0x26,
  SingleQuote = 0x27,
  LeftParenthesis = 0x28,
  Period = 0x2e,
  Slash = 0x2f,
  Semicolon = 0x3b,
  LessThan = 0x3c,
  Equals = 0x3d,
  GreaterThan = 0x3e,
  Question = 0x3f,
  At = 0x40,
  UpperA = 0x41,
  UpperZ = 0x5a,
  LowerA = 0x61,
  LowerZ = 0x7a,
  LeftBrace = 0x7b,
  RightBrace = 0x7d,
  LastAscii = 0x7f,
  FirstSurrogate = 0xd800,
  ByteOrderMark = 0xfeff,
  LastSingleUnit = 0xffff,
}

export const LOWER_CASE_BIT = 0x20;

// V8 has many kinds of string. Where one line meets more than four, `text.charCodeAt` is looked up anew on each call,
// at several times the cost of the read. These name the method once, and compile to the bare operation.
const { call } = Function.prototype;

/** `index` must lie inside the text, or the engine gives up its fast path. */
export const codeAt: (text: string, index: number) => number = call.bind(String.prototype.charCodeAt);
export const sliceOf: (text: string, start: number, end: number) => string = call.bind(String.prototype.slice);
export const indexOf: (text: string, wanted: string, start: number) => number = call.bind(String.prototype.indexOf);

export function lowerCode(code: number): number {
  return code >= Char.UpperA && code <= Char.UpperZ ? code | LOWER_CASE_BIT : code;
}

export function isAsciiLetter(code: number): boolean {
  const lower = code | LOWER_CASE_BIT;
  return lower >= Char.LowerA && lower <= Char.LowerZ;
}

/** https://infra.spec.whatwg.org/#ascii-whitespace */
export function isAsciiWhitespace(code: number): boolean {
  return code === Char.Space || (code <= Char.CarriageReturn && code >= Char.Tab && code !== Char.VerticalTab);
}

/** Where a match of a sticky or global pattern ends when tried from `start`, or -1. Allocates nothing. */
export function endOfMatch(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: it exists to find them
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f]/g;

/**
 * For a stranger's text that reaches the result without passing the layout's rules.
 * As there, tabs and newlines stay, and a lone surrogate becomes U+FFFD.
 */
export function withoutControls(text: string): string {
  return text.replace(CONTROLS, '').toWellFormed();
}

// biome-ignore lint/complexity/noAdjacentSpacesInRegex: so written, the engine compares all four at once
const WHITESPACE = /(?:    )*[\t\n\f\r ]*/y;
/** A regular expression reads faster than a loop, but takes as long to start as a loop takes for this many. */
const SHORT_RUN = 2;

/** The index of the first character from `start` on that is not ASCII whitespace. */
export function skipWhitespace(text: string, start: number, length: number): number {
  for (let index = start; index < start + SHORT_RUN; index++) {
    if (index === length || !isAsciiWhitespace(codeAt(text, index))) return index;
  }
  return endOfMatch(WHITESPACE, text, start + SHORT_RUN);
}

const ANY_WHITESPACE = /\s*/y;

/** The same for Unicode's whitespace. */
export function nextNonSpace(text: string, index: number): number {
  return endOfMatch(ANY_WHITESPACE, text, index);
}

/** `index`, or the next one if it lies inside a surrogate pair. */
export function codePointEnd(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > Char.LastSingleUnit ? index + 1 : index;
}

/** As JavaScript, JSON and YAML spell a code unit. */
export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/**
 * A copy that shares no memory with the strings it was cut from.
 * Engines keep a whole page alive for the sake of one slice of it; joining forces a fresh buffer.
 */
export function detach(text: string): string {
  return ` ${text}`.slice(1);
}

/** Character codes that the scanning loops compare against. */
export enum Char {
  Null = 0x00,
  Tab = 0x09,
  LineFeed = 0x0a,
  FormFeed = 0x0c,
  CarriageReturn = 0x0d,
  Space = 0x20,
  Exclamation = 0x21,
  Ampersand = 0x26,
  Hyphen = 0x2d,
  Slash = 0x2f,
  LessThan = 0x3c,
  GreaterThan = 0x3e,
  Question = 0x3f,
  RightBracket = 0x5d,
  LowerA = 0x61,
  LowerZ = 0x7a,
  LeftBrace = 0x7b,
  LastAscii = 0x7f,
  ByteOrderMark = 0xfeff,
  LastSingleUnit = 0xffff,
}

const LOWER_CASE_BIT = 0x20;

export function isAsciiLetter(code: number): boolean {
  const lower = code | LOWER_CASE_BIT;
  return lower >= Char.LowerA && lower <= Char.LowerZ;
}

/** https://infra.spec.whatwg.org/#ascii-whitespace */
export function isAsciiWhitespace(code: number): boolean {
  return (
    code <= Char.Space &&
    (code === Char.Space ||
      code === Char.LineFeed ||
      code === Char.Tab ||
      code === Char.CarriageReturn ||
      code === Char.FormFeed)
  );
}

/** The index of the first character from `start` on that is not ASCII whitespace. */
export function skipWhitespace(text: string, start: number): number {
  let index = start;
  while (index < text.length && isAsciiWhitespace(text.charCodeAt(index))) index++;
  return index;
}

/** Where a match of a sticky or global pattern ends when tried from `start`, or -1. Allocates nothing. */
export function endOfMatch(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

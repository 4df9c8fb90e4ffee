import { type DecodingMode, HtmlEntityDecoder } from 'entities/decode';

export interface Reference {
  /** How many characters it takes, from the `&` on. */
  length: number;
  value: string;
  /** The number as written, for a numeric reference. */
  number: number | null;
}

/** What the decoder has reported of the reference that it is reading. */
const found: Omit<Reference, 'length'> = { value: '', number: null };

const decoder = new HtmlEntityDecoder(
  (codePoint) => {
    found.value += String.fromCodePoint(codePoint);
  },
  {
    missingSemicolonAfterCharacterReference() {},
    absenceOfDigitsInNumericCharacterReference() {},
    validateNumericCharacterReference(written) {
      found.number = written;
    },
  },
);

/** The character reference whose `&` is at `start`, or null if that is a bare ampersand. */
export function referenceAt(text: string, start: number, mode: DecodingMode): Reference | null {
  found.value = '';
  found.number = null;
  decoder.startEntity(mode);
  const written = decoder.write(text, start + 1);
  const length = written < 0 ? decoder.end() : written;
  return length === 0 ? null : { length, value: found.value, number: found.number };
}

/** Why a number names no character, if it names none. */
export function faultOf({ number }: Reference): 'surrogate' | 'out-of-range' | null {
  if (number === null) return null;
  if (number === 0 || number > 0x10ffff) return 'out-of-range';
  return number >= 0xd800 && number <= 0xdfff ? 'surrogate' : null;
}

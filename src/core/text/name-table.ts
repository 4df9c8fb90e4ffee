// Tables of names, and ways to look one up where it stands in a longer string, without cutting it out or hashing all of it.
import { codeAt, lowerCode } from './char.js';

const LONGEST_NAME = 0x3fff;
/** Those in which a capital and a small letter agree. */
const LETTER_BITS = 0x5f;

/** Each key has one or more names between spaces, which share its value. */
/* @__NO_SIDE_EFFECTS__ */ export function byName<Value>(rows: Record<string, Value>): Map<string, Value> {
  return new Map(Object.entries(rows).flatMap(([names, value]) => names.split(' ').map((name) => [name, value])));
}

/** A number that is equal for equal names of any case, and seldom for others. */
export function fingerprint(length: number, firstCode: number, lastCode: number): number {
  return ((length & LONGEST_NAME) << 16) | ((firstCode & LETTER_BITS) << 8) | (lastCode & LETTER_BITS);
}

/** For the name from `start` to `end`, which must not be empty. */
export function fingerprintAt(text: string, start: number, end: number): number {
  return fingerprint(end - start, codeAt(text, start), codeAt(text, end - 1));
}

/** Spreads fingerprints evenly over so many bits. */
export function spread(print: number, bits: number): number {
  return Math.imul(print, 0x9e3779b1) >>> (32 - bits);
}

/** Whether `name`, which is in lower case, stands at `start` in any case. The text must be long enough. */
export function isNameAt(text: string, start: number, name: string): boolean {
  for (let index = 0; index < name.length; index++) {
    if (lowerCode(codeAt(text, start + index)) !== codeAt(name, index)) return false;
  }
  return true;
}

// Looks a name up where it stands in a longer string, without cutting it out, changing its case or hashing all of it.
import { Char, codeAt, LOWER_CASE_BIT, lowerCode } from './char.js';

const BUCKETS = 2048;
const LONGEST_NAME = 0x3fff;

/** A number that is equal for equal names of any case, and seldom for others. The name must not be empty. */
export function fingerprint(text: string, start: number, end: number): number {
  const first = codeAt(text, start) | LOWER_CASE_BIT;
  const last = codeAt(text, end - 1) | LOWER_CASE_BIT;
  return (Math.min(end - start, LONGEST_NAME) << 16) | ((first & Char.LastAscii) << 8) | (last & Char.LastAscii);
}

/** Whether `name`, which is in lower case, stands at `start` in any case. The text must be long enough. */
export function isNameAt(text: string, start: number, name: string): boolean {
  for (let index = 0; index < name.length; index++) {
    if (lowerCode(codeAt(text, start + index)) !== codeAt(name, index)) return false;
  }
  return true;
}

function bucketOf(print: number): number {
  return (Math.imul(print, 0x9e3779b1) >>> 20) & (BUCKETS - 1);
}

interface Entry<Value> {
  name: string;
  print: number;
  value: Value;
  next: Entry<Value> | null;
}

/** Values by name, whatever the case of its ASCII letters. */
export class NameTable<Value> {
  private readonly buckets: (Entry<Value> | null)[] = new Array(BUCKETS).fill(null);

  constructor(entries: Iterable<readonly [name: string, value: Value]>) {
    for (const [name, value] of entries) {
      const print = fingerprint(name, 0, name.length);
      const bucket = bucketOf(print);
      this.buckets[bucket] = { name: name.toLowerCase(), print, value, next: this.buckets[bucket] ?? null };
    }
  }

  /** For the name from `start` to `end`, which must not be empty. */
  find(text: string, start: number, end: number): Value | undefined {
    return this.findByPrint(fingerprint(text, start, end), text, start);
  }

  findByPrint(print: number, text: string, start: number): Value | undefined {
    for (let entry = this.buckets[bucketOf(print)] as Entry<Value> | null; entry !== null; entry = entry.next) {
      if (entry.print === print && isNameAt(text, start, entry.name)) return entry.value;
    }
    return undefined;
  }
}

// Reads the selectors of a stylesheet. Nearly all are plain, as `.footer a` is, or name a class that the document
// lacks. So only their keys are read at first, and a selector is parsed when those are not enough to match it.
import { parse, type Selector } from 'css-what';
import { Char, codeAt, endOfMatch, skipWhitespace, sliceOf } from '../text/char.js';
import { type Key, KeyKind } from './element-index.js';
import { unlessUnreadable } from './limits.js';
import { weigh, weighKey } from './specificity.js';
import { find, masked, splitList, trim } from './syntax.js';

const KEY = /(?:[.#]?[a-z_][\w-]*|\*)(?![\w\\|\u0080-\uffff*-])/iy;
/** css-what lets these pass: a name that starts with a digit, and a value that needs quotes and has none. */
const MALFORMED = /[.#]-?\d|=(?!\s*(?!-?\d)[\w\u0080-\uffff-]+\s*(?:i\s*)?\])/i;
const MOST_KEYS = 16;

/** Null if a browser would refuse it. */
function parseSelector(source: string): { tokens: Selector[]; specificity: number } | null {
  if (MALFORMED.test(masked(source))) return null;
  return unlessUnreadable(() => {
    const [tokens] = parse(source);
    if (tokens === undefined) return null;
    const specificity = weigh(tokens);
    return Number.isFinite(specificity) ? { tokens, specificity } : null;
  });
}

export function isValidList(list: string): boolean {
  return splitList(list).every((source) => parseSelector(source) !== null);
}

/** One of the keys with which a selector starts. */
export interface LeadingKey extends Key {
  /** Whether it belongs to another element than the key before it, as `a` does in `.footer a` and not in `a.footer`. */
  goesDown: boolean;
  next: LeadingKey | null;
}

function keyAt(list: string, start: number, end: number, goesDown: boolean): LeadingKey {
  const prefix = codeAt(list, start);
  const kind = prefix === Char.Period ? KeyKind.Class : prefix === Char.Hash ? KeyKind.Id : KeyKind.Tag;
  const name = kind === KeyKind.Tag ? sliceOf(list, start, end).toLowerCase() : sliceOf(list, start + 1, end);
  return { kind, name, goesDown, next: null };
}

/** One selector of a list. It knows of no document. */
export class SheetSelector {
  /** Unless it is plain, this is right only once it has been parsed. */
  specificity = 0;
  firstKey: LeadingKey | null = null;
  /** Whether it is nothing but keys and spaces. */
  isPlain = true;
  readonly end: number;
  private parsed: ReturnType<typeof parseSelector> | undefined = undefined;

  constructor(
    private readonly list: string,
    private readonly start: number,
  ) {
    const stop = this.readKeys();
    this.end = this.isPlain ? stop : find(list, stop, ',');
  }

  get source(): string {
    return trim(sliceOf(this.list, this.start, this.end));
  }

  /** Null if a browser would refuse it. */
  get tokens(): Selector[] | null {
    if (this.parsed === undefined) this.parsed = parseSelector(this.source);
    if (this.parsed === null) return null;
    this.specificity = this.parsed.specificity;
    return this.parsed.tokens;
  }

  /** Goes from key to key, and returns where that ends. */
  private readKeys(): number {
    const { list } = this;
    const { length } = list;
    let start = skipWhitespace(list, this.start, length);
    let last: LeadingKey | null = null;
    for (let keys = 0, end = 0; keys < MOST_KEYS; keys++) {
      const goesDown = start > end;
      end = endOfMatch(KEY, list, start);
      if (end === -1) break;
      const key = keyAt(list, start, end, goesDown);
      if (last === null) this.firstKey = key;
      else last.next = key;
      last = key;
      this.specificity += weighKey(key);
      start = skipWhitespace(list, end, length);
      const next = start === length ? ',' : list[start];
      if (next === ',') return start;
      if (next !== '>' && next !== '+') continue;
      this.isPlain = false;
      start = skipWhitespace(list, start + 1, length);
    }
    this.isPlain = false;
    return start;
  }
}

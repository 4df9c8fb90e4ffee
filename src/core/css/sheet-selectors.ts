// Reads the selectors of a stylesheet. Nearly all are plain, as `.footer a` is, or name a class that the document
// lacks. Those are followed through the element index as they are read, and only the rest are parsed.
import { parse, type Selector } from 'css-what';
import { endOfMatch, skipWhitespace, sliceOf } from '../text/char.js';
import { common, type ElementIndex, type Entry, inside } from './element-index.js';
import { unlessUnreadable } from './limits.js';
import { isValid, weigh, weighKey } from './specificity.js';
import { find, masked, splitList, trim } from './syntax.js';

const KEY = /(?:[.#]?[a-z_][\w-]*|\*)(?![\w\\|\u0080-\uffff*-])/iy;
/** css-what lets these pass: a name that starts with a digit, and a value that needs quotes and has none. */
const MALFORMED = /[.#]-?\d|=(?!\s*(?!-?\d)[\w\u0080-\uffff-]+\s*(?:i\s*)?\])/i;
/** Among more elements, it is quicker to start from the rarest key. */
const MOST_TO_FOLLOW = 128;
const MOST_KEYS = 16;

/** Null if a browser would refuse it. */
function parseSelector(source: string): { tokens: Selector[]; specificity: number } | null {
  if (MALFORMED.test(masked(source))) return null;
  return unlessUnreadable(() => {
    const [tokens] = parse(source);
    if (tokens === undefined) return null;
    const specificity = weigh(tokens);
    return isValid(specificity) ? { tokens, specificity } : null;
  });
}

export function isValidList(list: string): boolean {
  return splitList(list).every((source) => parseSelector(source) !== null);
}

/** One selector of a list. */
export class SheetSelector {
  specificity = 0;
  /** The elements that match, if it is plain. Of any other it tells only this: if it is empty, none does. */
  found: readonly Entry[] | null = null;
  /** Set by `read`, unless it is plain. */
  tokens: Selector[] | null = null;
  readonly end: number;
  private isPlain = true;

  constructor(
    private readonly list: string,
    private readonly start: number,
    index: ElementIndex,
  ) {
    const stop = this.follow(index);
    this.end = this.isPlain ? stop : find(list, stop, ',');
  }

  get source(): string {
    return trim(sliceOf(this.list, this.start, this.end));
  }

  get mayMatch(): boolean {
    return this.found?.length !== 0;
  }

  /** Returns whether a browser would accept it. */
  read(): boolean {
    return this.isPlain || Object.assign(this, parseSelector(this.source)).tokens !== null;
  }

  /** Goes from key to key, and returns where that ends. */
  private follow(index: ElementIndex): number {
    const { list } = this;
    const { length } = list;
    let start = skipWhitespace(list, this.start, length);
    for (let keys = 0, end = 0; keys < MOST_KEYS; keys++) {
      const goesDown = start > end;
      end = endOfMatch(KEY, list, start);
      if (end === -1) break;
      if (this.mayMatch) this.found = this.narrowed(index.withKey(list, start, end), goesDown);
      this.specificity += weighKey(list[start] as string);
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

  private narrowed(entries: readonly Entry[], goesDown: boolean): readonly Entry[] {
    const { found } = this;
    if (found === null || entries.length === 0) return entries;
    this.isPlain &&= entries.length + (goesDown ? found.length : 0) <= MOST_TO_FOLLOW;
    return this.isPlain ? (goesDown ? inside : common)(found, entries) : entries;
  }
}

/** Null if none of them can match. */
export function followList(list: string, index: ElementIndex): SheetSelector[] | null {
  let last = new SheetSelector(list, 0, index);
  let { mayMatch } = last;
  const selectors = [last];
  while (last.end < list.length) {
    last = new SheetSelector(list, last.end + 1, index);
    mayMatch ||= last.mayMatch;
    selectors.push(last);
  }
  return mayMatch ? selectors : null;
}

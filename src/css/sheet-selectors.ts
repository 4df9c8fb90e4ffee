// Reads the selectors of a stylesheet. Most name a class that the document lacks, or are a single name, and neither
// kind is parsed.
import { parse, type Selector } from 'css-what';
import { Char, codeAt, indexOf, isAsciiLetter, isAsciiWhitespace, sliceOf } from '../text/char.js';
import type { ElementIndex } from './element-index.js';
import { unlessUnreadable } from './limits.js';
import { isValid, weigh, weighKey } from './specificity.js';
import { find, masked, splitList } from './syntax.js';

export interface SheetSelector {
  source: string;
  specificity: number;
  /** Null when the source is a single key. */
  tokens: Selector[] | null;
}

const ONE_KEY = /^[.#]?[a-z_][\w-]*$/i;
/** css-what lets these pass: a name that starts with a digit, and a value that needs quotes and has none. */
const MALFORMED = /[.#]-?\d|=(?!\s*(?!-?\d)[\w\u0080-\uffff-]+\s*(?:i\s*)?\])/i;

function isInName(code: number): boolean {
  return (
    isAsciiLetter(code) || code === Char.Hyphen || code === Char.Underscore || (code >= Char.Zero && code <= Char.Nine)
  );
}

/** Whether the selector at `start` begins with plain names, of which the document lacks one. */
function lacksKey(list: string, start: number, length: number, index: ElementIndex): boolean {
  for (let from = start, end = start + 1; from < length; from = end++) {
    let code = codeAt(list, from);
    if (isAsciiWhitespace(code) || code === Char.GreaterThan) continue;
    if (code !== Char.Period && code !== Char.Hash && !isInName(code)) return false;
    for (; end < length; end++) {
      code = codeAt(list, end);
      if (!isInName(code)) break;
    }
    if (code > Char.LastAscii || code === Char.Backslash || code === Char.Bar) return false;
    if (index.withKey(sliceOf(list, from, end)).length === 0) return true;
  }
  return false;
}

/** Null if a browser would refuse it. */
function readSelector(source: string): SheetSelector | null {
  if (ONE_KEY.test(source)) return { source, specificity: weighKey(source), tokens: null };
  if (MALFORMED.test(masked(source))) return null;
  return unlessUnreadable(() => {
    const [tokens] = parse(source);
    if (tokens === undefined) return null;
    const specificity = weigh(tokens);
    return isValid(specificity) ? { source, specificity, tokens } : null;
  });
}

/** The selectors of one rule. */
export class SelectorList {
  private selectors: SheetSelector[] | null = null;

  constructor(readonly source: string) {}

  get isValid(): boolean {
    return this.read().length > 0;
  }

  /** False if every selector needs a key that the document lacks. */
  mayMatch(index: ElementIndex): boolean {
    const { source } = this;
    const { length } = source;
    for (let start = 0; start < length; start = find(source, start, ',') + 1) {
      if (!lacksKey(source, start, length, index)) return true;
      if (indexOf(source, ',', start) === -1) break;
    }
    return false;
  }

  /** One selector that cannot be read spoils the whole list. */
  read(): SheetSelector[] {
    if (this.selectors === null) {
      const read = splitList(this.source).map(readSelector);
      this.selectors = read.every((selector) => selector !== null) ? read : [];
    }
    return this.selectors;
  }
}

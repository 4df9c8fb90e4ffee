// Reads the selectors of a stylesheet. Most name a class that the document lacks, or are a single name, and neither
// kind is parsed.
import { parse, type Selector } from 'css-what';
import { unlessUnreadable } from './limits.js';
import { isValid, weigh, weighKey } from './specificity.js';
import { masked } from './syntax.js';

export interface SheetSelector {
  source: string;
  specificity: number;
  /** Null when the source is a single key. */
  tokens: Selector[] | null;
}

const ONE_KEY = /^[.#]?[a-z_][\w-]*$/i;
const NEXT_KEY = /[\s>+~]*([.#]?[\w-]+)(?=[\s>+~.#:[]|$)/y;
/** css-what lets these pass: a name that starts with a digit, and a value that needs quotes and has none. */
const MALFORMED = /[.#]-?\d|=(?!\s*(?!-?\d)[\w\u0080-\uffff-]+\s*(?:i\s*)?\])/i;

/** The first of the plain names that the selector starts with which no element has. */
function missingKey(source: string, isPresent: (key: string) => boolean): string | undefined {
  NEXT_KEY.lastIndex = 0;
  for (let match = NEXT_KEY.exec(source); match !== null; match = NEXT_KEY.exec(source)) {
    if (!isPresent(match[1] as string)) return match[1];
  }
  return undefined;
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
  /** In characters. */
  readonly length: number;
  /** For each selector, the key that the last document lacked. The next one most likely lacks it too. */
  private readonly missing: (string | undefined)[] = [];
  private selectors: SheetSelector[] | undefined;

  constructor(private readonly sources: string[]) {
    this.length = sources.reduce((sum, { length }) => sum + length, 0);
  }

  /** False if every selector needs a key that is not present. */
  mayMatch(isPresent: (key: string) => boolean): boolean {
    const { sources, missing } = this;
    for (let index = 0; index < sources.length; index++) {
      const key = missing[index];
      if (key === undefined || isPresent(key)) missing[index] = missingKey(sources[index] as string, isPresent);
      if (missing[index] === undefined) return true;
    }
    return false;
  }

  /** One selector that cannot be read spoils the whole list. */
  read(): SheetSelector[] {
    if (this.selectors === undefined) {
      const read = this.sources.map(readSelector);
      this.selectors = read.every((selector) => selector !== null) ? read : [];
    }
    return this.selectors;
  }
}

// Reads the selectors of a document's stylesheets. Most name a class that the document lacks, or are a single name,
// and neither kind is parsed.
import { parse, type Selector } from 'css-what';
import { PlaintreeError } from '../errors.js';
import type { Document } from '../parse/tree.js';
import type { Reader } from './declarations.js';
import { ElementIndex, type Entry } from './element-index.js';
import type { Readers } from './readers.js';
import type { ElementTest, Spend } from './relations.js';
import { SheetDialect } from './sheet-dialect.js';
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
const LAST_KEY = /(?:^|[\s>+~])([.#]?[\w-]+)\s*$/;
/** css-what lets these pass: a name that starts with a digit, and a value that needs quotes and has none. */
const MALFORMED = /[.#]-?\d|=(?!\s*(?!-?\d)[\w\u0080-\uffff-]+\s*(?:i\s*)?\])/i;
/** Parsing a character takes about as long as this many steps of matching. */
const STEPS_PER_CHARACTER = 2;

/** Null where css-what or css-select cannot read something. */
function unlessUnreadable<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof PlaintreeError) throw error;
    return null;
  }
}

export class SheetSelectors {
  private readonly index: ElementIndex;
  private readonly dialect: SheetDialect;
  private readonly spacedKeys = new Map<string, boolean>();

  constructor(
    document: Document,
    readonly spend: Spend,
    private readonly readers: Readers,
  ) {
    this.index = new ElementIndex(document, document.isQuirks, spend);
    this.dialect = new SheetDialect(this.index, spend);
  }

  /** False if the plain names that the selector starts with include one that no element has. */
  mayMatch(source: string): boolean {
    NEXT_KEY.lastIndex = 0;
    for (let match = NEXT_KEY.exec(source); match !== null; match = NEXT_KEY.exec(source)) {
      if (this.index.withKey(match[1] as string).length === 0) return false;
    }
    return true;
  }

  /** Reads what can bear on the elements that these selectors could match. */
  readerFor(sources: readonly string[]): Reader {
    const { full, lean, isSpaced } = this.readers;
    const needsFull = (source: string): boolean => {
      const key = LAST_KEY.exec(source)?.[1];
      if (key === undefined) return true;
      const isKeySpaced = this.spacedKeys.get(key) ?? this.index.withKey(key).some(({ element }) => isSpaced(element));
      this.spacedKeys.set(key, isKeySpaced);
      return isKeySpaced;
    };
    return full === lean || sources.some(needsFull) ? full : lean;
  }

  /** Null if a browser would refuse it. */
  read(source: string): SheetSelector | null {
    if (ONE_KEY.test(source)) return { source, specificity: weighKey(source), tokens: null };
    this.spend(source.length * STEPS_PER_CHARACTER);
    if (MALFORMED.test(masked(source))) return null;
    return unlessUnreadable(() => {
      const [tokens] = parse(source);
      if (tokens === undefined) return null;
      const specificity = weigh(tokens);
      return isValid(specificity) ? { source, specificity, tokens } : null;
    });
  }

  /** The elements to try, and the test to try them with. Without a test they all match. */
  search({ source, tokens }: SheetSelector): [readonly Entry[], ElementTest | null] {
    const candidates = tokens === null ? this.index.withKey(source) : this.index.candidatesFor(tokens);
    this.spend(candidates.length);
    if (tokens === null || candidates.length === 0) return [candidates, null];
    const test = unlessUnreadable(() => this.dialect.compiler.compile(tokens));
    return [test === null ? [] : candidates, test];
  }
}

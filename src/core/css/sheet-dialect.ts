// How the selectors of a stylesheet are matched: as in a browser, and with every step counted.
import type { PseudoSelector, Selector } from 'css-what';
import type { Element } from '../parse/tree.js';
import { type Dialect, SelectorCompiler } from './compile.js';
import { common, type ElementIndex, type Entry, inside, keyOf } from './element-index.js';
import { unlessUnreadable } from './limits.js';
import { anyAncestor, type ElementTest, type Spend } from './relations.js';
import type { SheetSelector } from './sheet-selectors.js';

/** Reading one attribute goes through the tag's source again, so after this many each tag is read whole, once. */
const MOST_SINGLE_READS = 256;
const CHARACTERS_PER_STEP = 16;
/** Among more elements, it is quicker to parse a plain selector and start from its rarest key. */
const MOST_TO_FOLLOW = 128;

export class SheetDialect implements Dialect {
  private readonly compiler: SelectorCompiler = new SelectorCompiler(this);
  private reads = 0;

  constructor(
    private readonly index: ElementIndex,
    readonly spend: Spend,
  ) {}

  attributeOf({ attributes }: Element, name: string): string | undefined {
    const value = ++this.reads > MOST_SINGLE_READS ? attributes.all().get(name) : attributes.get(name);
    this.spend(1 + (value?.length ?? 0) / CHARACTERS_PER_STEP);
    return value;
  }

  /** The elements that match, where a selector's keys tell that, and otherwise null. */
  follow({ firstKey, isPlain }: SheetSelector): readonly Entry[] | null {
    let found: readonly Entry[] | null = null;
    let isExact = isPlain;
    for (let key = firstKey; key !== null; key = key.next) {
      const entries = this.index.withKey(key);
      if (entries.length === 0) return entries;
      if (found !== null) isExact &&= entries.length + (key.goesDown ? found.length : 0) <= MOST_TO_FOLLOW;
      found = found !== null && isExact ? (key.goesDown ? inside : common)(found, entries) : entries;
      if (found.length === 0) return found;
    }
    return isExact ? found : null;
  }

  /** The elements that match any selector. */
  select(tokens: Selector[]): readonly Entry[] {
    const candidates = this.index.candidatesFor(tokens);
    this.spend(candidates.length);
    if (candidates.length === 0) return candidates;
    const test = unlessUnreadable(() => this.compiler.compile(tokens));
    return test === null ? [] : candidates.filter(({ element }) => test(element));
  }

  testFor(token: Selector): ElementTest | undefined {
    const key = keyOf(token);
    if (key !== null) return this.index.testForKey(key);
    if (token.type === 'pseudo-element') return () => false;
    if (token.type !== 'pseudo') return undefined;
    if (token.name.startsWith('host')) return this.hostTest(token);
    // To a browser, an element that holds whitespace is not empty.
    return token.name === 'empty' ? ({ first }) => first === null : undefined;
  }

  /** The host is not in the index of its shadow root, so its names are read from its tag. */
  private hostTest({ name, data }: PseudoSelector): ElementTest {
    const { spend, index } = this;
    const compiler = new SelectorCompiler({ attributeOf: this.attributeOf.bind(this), spend });
    const matches = Array.isArray(data) ? compiler.list(data) : () => true;
    const isInContext = name === 'host' ? () => false : anyAncestor(matches, spend);
    return (element) => element === index.root && (matches(element) || isInContext(element));
  }
}

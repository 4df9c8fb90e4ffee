// How the selectors of a stylesheet are matched: as in a browser, and with every step counted.
import { type PseudoSelector, parse, type Selector } from 'css-what';
import type { Element } from '../parse/tree.js';
import { type Dialect, SelectorCompiler } from './compile.js';
import { type ElementIndex, type Entry, keyOf } from './element-index.js';
import { unlessUnreadable } from './limits.js';
import { anyAncestor, type ElementTest, type Spend } from './relations.js';
import { type Adapter, createAdapter } from './selector-adapter.js';
import type { SheetSelector } from './sheet-selectors.js';
import { MEANINGS, NEVER_HOLDS } from './specificity.js';

/** Reading one attribute goes through the tag's source again, so after this many each tag is read whole, once. */
const MOST_SINGLE_READS = 256;
const CHARACTERS_PER_STEP = 16;

export class SheetDialect implements Dialect {
  readonly adapter: Adapter;
  private readonly compiler: SelectorCompiler = new SelectorCompiler(this);
  private reads = 0;

  constructor(
    private readonly index: ElementIndex,
    readonly spend: Spend,
  ) {
    this.adapter = createAdapter((element, name) => this.attributeOf(element, name), spend);
  }

  /** The elements that match. */
  select({ tokens, found }: SheetSelector): readonly Entry[] {
    const candidates = tokens === null ? (found as Entry[]) : this.index.candidatesFor(tokens);
    this.spend(candidates.length);
    if (tokens === null || candidates.length === 0) return candidates;
    const test = unlessUnreadable(() => this.compiler.compile(tokens));
    return test === null ? [] : candidates.filter(({ element }) => test(element));
  }

  testFor(token: Selector): ElementTest | undefined {
    const key = keyOf(token);
    if (key !== null) return this.index.testForKey(key);
    if (token.type === 'pseudo-element') return () => false;
    if (token.type !== 'pseudo') return undefined;
    if (NEVER_HOLDS.test(token.name)) return () => false;
    if (token.name.startsWith('host')) return this.hostTest(token);
    if (token.name === 'empty') return ({ first }) => first === null;
    if (token.name === 'dir') return this.directionTest(String(token.data).trim().toLowerCase());
    const meaning = MEANINGS.get(token.name);
    return meaning === undefined ? undefined : this.compiler.list(parse(meaning));
  }

  /** The host is not in the index of its shadow root, so css-select reads its names. */
  private hostTest({ name, data }: PseudoSelector): ElementTest {
    const { adapter, spend, index } = this;
    const compiler = new SelectorCompiler({ adapter, spend, testFor: () => undefined });
    const matches = Array.isArray(data) ? compiler.list(data) : () => true;
    const isInContext = name === 'host' ? () => false : anyAncestor(matches, spend);
    return (element) => element === index.root && (matches(element) || isInContext(element));
  }

  /** Goes by `dir` attributes alone, and not by the text. */
  private directionTest(direction: string): ElementTest {
    const ownOf = (element: Element): string | undefined => this.attributeOf(element, 'dir')?.toLowerCase();
    return (element) => {
      let current: Element | null = element;
      while (current !== null && ownOf(current) === undefined) current = current.parent;
      return direction === (current !== null && ownOf(current) === 'rtl' ? 'rtl' : 'ltr');
    };
  }

  private attributeOf({ attributes }: Element, name: string): string | undefined {
    const value = ++this.reads > MOST_SINGLE_READS ? attributes.all().get(name) : attributes.get(name);
    this.spend(1 + (value?.length ?? 0) / CHARACTERS_PER_STEP);
    return value;
  }
}

// The one way from a parsed selector to a test.
import { isTraversal, type PseudoSelector, parse, type Selector } from 'css-what';
import { nameOf } from './element-index.js';
import { anyDescendant, type ElementTest, nthTest, relationsOf, type Spend } from './relations.js';
import { type AttributeReader, attributeTest, pseudoClassTest, SHORTHANDS } from './simple-selectors.js';

/** What differs between the selectors of a user and those of a document's stylesheet. */
export interface Dialect extends AttributeReader {
  spend: Spend;
  /** A test that takes the place of the usual one for a simple selector. */
  testFor?(token: Selector): ElementTest | undefined;
}

const NTH = /^nth-(?:last-)?(?:child|of-type)$/;
const OF = /\sof(?![\w-])/i;

const anyElement: ElementTest = () => true;

/** The argument of `:nth-child()` and its kin. Null for other pseudo-classes. */
export function readNth({ name, data }: PseudoSelector): { formula: string; among: Selector[][] } | null {
  if (typeof data !== 'string' || !NTH.test(name)) return null;
  const split = name.endsWith('child') ? data.search(OF) : -1;
  if (split === -1) return { formula: data, among: [] };
  const among = parse(data.slice(split + ' of'.length));
  if (among.length === 0) throw new Error('A selector must follow "of"');
  return { formula: data.slice(0, split), among };
}

function both(first: ElementTest, second: ElementTest): ElementTest {
  return (element) => first(element) && second(element);
}

export function anyOf(tests: ElementTest[]): ElementTest {
  return tests.length === 1 ? (tests[0] as ElementTest) : (element) => tests.some((test) => test(element));
}

export class SelectorCompiler {
  constructor(private readonly dialect: Dialect) {}

  /** One selector of a list. Throws if it cannot be read. */
  compile(tokens: Selector[]): ElementTest {
    const split = tokens.findLastIndex(isTraversal);
    const subject = this.compound(tokens.slice(split + 1));
    if (split === -1) return subject;
    const [toLeft] = relationsOf(tokens[split] as Selector);
    return both(subject, toLeft(this.compile(tokens.slice(0, split)), this.dialect.spend));
  }

  list(selectors: Selector[][]): ElementTest {
    return anyOf(selectors.map((tokens) => this.compile(tokens)));
  }

  /** A selector within `:has()`, which is followed from left to right. */
  private relative(tokens: Selector[]): ElementTest {
    const first = tokens[0] as Selector;
    if (first.type === 'pseudo' && first.name === 'scope' && tokens.length > 1) return this.relative(tokens.slice(1));
    const toRight = isTraversal(first) ? relationsOf(first)[1] : anyDescendant;
    const rest = isTraversal(first) ? tokens.slice(1) : tokens;
    const split = rest.findIndex(isTraversal);
    const test =
      split === -1 ? this.compound(rest) : both(this.compound(rest.slice(0, split)), this.relative(rest.slice(split)));
    return toRight(test, this.dialect.spend);
  }

  private compound(tokens: Selector[]): ElementTest {
    if (tokens.length === 0) throw new Error('A combinator needs something on both sides');
    const { spend } = this.dialect;
    const test = tokens.map((token) => this.simple(token)).reduce(both);
    return (element) => {
      spend(tokens.length);
      return test(element);
    };
  }

  private simple(token: Selector): ElementTest {
    const { dialect } = this;
    const own = dialect.testFor?.(token);
    if (own !== undefined) return own;
    if (token.type === 'pseudo') return this.pseudoClass(token);
    if (token.type === 'attribute' && token.namespace === null) return attributeTest(token, dialect);
    if ((token.type !== 'tag' && token.type !== 'universal') || (token.namespace ?? '*') !== '*')
      throw new Error('Pseudo-elements and namespaces are not supported');
    if (token.type === 'universal') return anyElement;
    const name = token.name.toLowerCase();
    return (element) => nameOf(element) === name;
  }

  private pseudoClass(token: PseudoSelector): ElementTest {
    const { name, data } = token;
    if (data === null && SHORTHANDS.has(name)) return this.list(parse(SHORTHANDS.get(name) as string));
    if (Array.isArray(data) && !name.startsWith('host')) {
      if (name === 'has') return anyOf(data.map((tokens) => this.relative(tokens)));
      const matches = this.list(data);
      return name === 'not' ? (element) => !matches(element) : matches;
    }
    const nth = readNth(token);
    if (nth === null) return pseudoClassTest(token, this.dialect);
    return nthTest(name, nth.formula, nth.among[0] ? this.list(nth.among) : anyElement, this.dialect.spend);
  }
}

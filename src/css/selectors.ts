// css-select does the matching. It would look through every ancestor or sibling again for each element, which is
// quadratic on deep or long documents, so those parts of a selector are swapped for tests that remember.
import { compile } from 'css-select';
import { isTraversal, type PseudoSelector, parse, type Selector, SelectorType } from 'css-what';
import nthCheck from 'nth-check';
import { messageOf } from '../errors.js';
import { invalidOption } from '../options/check.js';
import type { Element, Node } from '../parse/tree.js';
import { memoize } from '../text/memoize.js';
import { parentElement, previousElement, SELECTOR_ADAPTER } from './selector-adapter.js';

export type ElementTest = (element: Element) => boolean;

/** Whether `test` holds for any element reached by repeating `step`. */
function anyAlong(step: (element: Element) => Element | null, test: ElementTest): ElementTest {
  const answers = new WeakMap<Element, boolean>();
  return (element) => {
    const passed: Element[] = [];
    let answer: boolean | undefined;
    for (let current = step(element); current !== null && answer === undefined; current = step(current)) {
      answer = answers.get(current) ?? (test(current) || undefined);
      passed.push(current);
    }
    for (const each of passed) answers.set(each, answer ?? false);
    return answer ?? false;
  };
}

function nthTest(name: string, formula: string): ElementTest {
  const fits = nthCheck(formula);
  const positions = new WeakMap<Element, number>();
  return (element) => {
    if (!positions.has(element)) {
      const siblings = SELECTOR_ADAPTER.getSiblings(element).filter((node) => node.isElement);
      const counts = new Map<string, number>();
      for (const sibling of name.includes('last') ? siblings.reverse() : siblings) {
        const group = name.endsWith('of-type') ? sibling.name : '';
        const position = counts.get(group) ?? 0;
        positions.set(sibling, position);
        counts.set(group, position + 1);
      }
    }
    return fits(positions.get(element) as number);
  };
}

const NTH = /^nth-(?:last-)?(?:child|of-type)$/;
const TAKES_SELECTORS = /^(?:not|is|where|matches)$/;

function compileTokens(alternatives: Selector[][]): ElementTest {
  const pseudos: Record<string, ElementTest> = {};

  function asPseudo(test: ElementTest): PseudoSelector {
    const name = `remembered-${Object.keys(pseudos).length}`;
    pseudos[name] = test;
    return { type: SelectorType.Pseudo, name, data: null };
  }

  function rewriteToken(token: Selector): Selector {
    if (token.type !== SelectorType.Pseudo) return token;
    const { name, data } = token;
    if (Array.isArray(data)) return TAKES_SELECTORS.test(name) ? { ...token, data: data.map(rewrite) } : token;
    return NTH.test(name) && data !== null && !data.includes('of') ? asPseudo(nthTest(name, data)) : token;
  }

  function rewrite(tokens: Selector[]): Selector[] {
    const split = tokens.findLastIndex(({ type }) => type === SelectorType.Descendant || type === SelectorType.Sibling);
    if (split < 1) return tokens.map(rewriteToken);
    const step = tokens[split]?.type === SelectorType.Descendant ? parentElement : previousElement;
    const context = anyAlong(step, compileTokens([tokens.slice(0, split)]));
    return [asPseudo(context), ...tokens.slice(split + 1).map(rewriteToken)];
  }

  return compile<Node, Element>(alternatives.map(rewrite), { adapter: SELECTOR_ADAPTER, pseudos });
}

function isComplete(tokens: Selector[]): boolean {
  return !isTraversal(tokens[0] as Selector) && !isTraversal(tokens.at(-1) as Selector);
}

/** Compiles a selector once, however many documents it is used on. */
export const compileSelector = memoize((selector): ElementTest => {
  try {
    const alternatives = parse(selector);
    if (alternatives.length === 0) throw new Error('It is empty');
    if (!alternatives.every(isComplete)) throw new Error('A combinator needs something on both sides');
    return compileTokens(alternatives);
  } catch (error) {
    throw invalidOption(`The selector ${JSON.stringify(selector)} cannot be read. ${messageOf(error)}.`);
  }
});

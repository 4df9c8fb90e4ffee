// The selectors that users write in options.
import { parse, type Selector } from 'css-what';
import { messageOf } from '../errors.js';
import { invalidOption } from '../options/check.js';
import type { Document, Element } from '../parse/tree.js';
import { memoize } from '../text/memoize.js';
import { anyOf, SelectorCompiler } from './compile.js';
import { ElementIndex } from './element-index.js';
import type { ElementTest } from './relations.js';

export type { ElementTest };

function spendFreely(): void {}

/** Compiles a selector list once, however many documents it is used on. */
const compileList = /* @__PURE__ */ memoize((selector): { tokens: Selector[]; test: ElementTest }[] => {
  try {
    const list = parse(selector);
    if (list.length === 0) throw new Error('It is empty');
    const compiler = new SelectorCompiler({
      attributeOf: (element, name) => element.attributes.get(name),
      spend: spendFreely,
    });
    return list.map((tokens) => ({ tokens, test: compiler.compile(tokens) }));
  } catch (error) {
    throw invalidOption(`The selector ${JSON.stringify(selector)} cannot be read. ${messageOf(error)}.`);
  }
});

export function compileSelector(selector: string): ElementTest {
  return anyOf(compileList(selector).map(({ test }) => test));
}

/** The rules that match each element of the document, in the order given. */
export function matchSelectors<Rule extends { selector: string }>(
  document: Document,
  rules: readonly Rule[],
): Map<Element, Rule[]> {
  const index = new ElementIndex(document.root, null, false, spendFreely);
  const matches = new Map<Element, Rule[]>();
  for (const rule of rules) {
    for (const { tokens, test } of compileList(rule.selector)) {
      for (const { element } of index.candidatesFor(tokens)) {
        if (!test(element)) continue;
        const matched = matches.get(element);
        if (matched === undefined) matches.set(element, [rule]);
        else if (matched.at(-1) !== rule) matched.push(rule);
      }
    }
  }
  return matches;
}

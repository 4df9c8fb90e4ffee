// The selectors that users write in options.
import { parse, type Selector } from 'css-what';
import { messageOf } from '../errors.js';
import { invalidOption } from '../options/check.js';
import type { ElementRule } from '../options/types.js';
import type { Document, Element } from '../parse/tree.js';
import { memoize, remembered } from '../text/memoize.js';
import { anyOf, SelectorCompiler } from './compile.js';
import { ElementIndex } from './element-index.js';
import type { ElementTest } from './relations.js';

function spendFreely(): void {}

const compiler = new SelectorCompiler({
  attributeOf: ({ attributes }, name) => attributes.get(name),
  spend: spendFreely,
});

/** Compiles a selector list once, however many documents it is used on. */
const compileList = memoize((selector): { tokens: Selector[]; test: ElementTest }[] => {
  try {
    const list = parse(selector);
    if (list.length === 0) throw new Error('It is empty');
    return list.map((tokens) => ({ tokens, test: compiler.compile(tokens) }));
  } catch (error) {
    throw invalidOption(`The selector ${JSON.stringify(selector)} cannot be read. ${messageOf(error)}.`);
  }
});

export function compileSelector(selector: string): ElementTest {
  return anyOf(compileList(selector).map(({ test }) => test));
}

/** The rules that match each element of the document, in the order given. */
export function matchSelectors(document: Document, rules: readonly ElementRule[]): Map<Element, ElementRule[]> {
  const index = new ElementIndex(document.root, null, false, spendFreely);
  const matches = new Map<Element, ElementRule[]>();
  for (const rule of rules) {
    for (const { tokens, test } of compileList(rule.selector)) {
      for (const { element } of index.candidatesFor(tokens)) {
        const matched = test(element) ? remembered(matches, element, () => []) : null;
        if (matched?.at(-1) !== rule) matched?.push(rule);
      }
    }
  }
  return matches;
}

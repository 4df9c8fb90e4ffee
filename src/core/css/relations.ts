// Tests about an element's relatives. To search them again for each element is quadratic on deep or long
// documents, so these remember their answers.
import type { Selector } from 'css-what';
import nthCheck from 'nth-check';
import { type Element, type Node, nextNode, nodeAfter } from '../parse/tree.js';
import { remembered } from '../text/memoize.js';

export type ElementTest = (element: Element) => boolean;

/** Is told of each step of work, and may throw to end it. */
export type Spend = (steps: number) => void;

/** Turns a test into one for whether some relative passes it. */
type Relation = (test: ElementTest, spend: Spend) => ElementTest;

type Step = (element: Element, spend: Spend) => Element | null;

/** The document's root node is not an element that selectors can see. */
export function parentElement({ parent }: Node): Element | null {
  return parent?.parent ? parent : null;
}

function siblingStep(direction: 'previous' | 'next'): Step {
  return (element, spend) => {
    let node = element[direction];
    for (; node !== null && !node.isElement; node = node[direction]) spend(1);
    return node;
  };
}

function askedOnce(test: ElementTest): ElementTest {
  const answers = new WeakMap<Element, boolean>();
  return (element) => remembered(answers, element, test);
}

function oneStep(step: Step): Relation {
  return (test, spend) => (element) => {
    const relative = step(element, spend);
    return relative !== null && test(relative);
  };
}

function anySteps(step: Step): Relation {
  return (test, spend) => {
    const answers = new WeakMap<Element, boolean>();
    return (element) => {
      const passed: Element[] = [];
      let answer = false;
      for (let relative = step(element, spend); relative !== null && !answer; relative = step(relative, spend)) {
        const known = answers.get(relative);
        answer = known ?? test(relative);
        if (known !== undefined) break;
        passed.push(relative);
      }
      for (const relative of passed) answers.set(relative, answer);
      return answer;
    };
  };
}

const parent: Relation = (test, spend) => oneStep(parentElement)(askedOnce(test), spend);
export const anyAncestor: Relation = anySteps(parentElement);

const anyChild: Relation = (test, spend) =>
  askedOnce((element) => {
    const children = element.children();
    spend(children.length);
    return children.some((node) => node.isElement && test(node));
  });

export const anyDescendant: Relation = (test, spend) => {
  const holdsMatch = new WeakMap<Node, boolean>();

  /** Each node that it enters is noted as holding no match, which the caller corrects for those above the result. */
  function search(root: Element): Node | null {
    holdsMatch.set(root, false);
    for (let node = root.first; node !== null; ) {
      spend(1);
      const known = holdsMatch.get(node);
      if (known || (node.isElement && test(node))) return node;
      holdsMatch.set(node, false);
      node = known === undefined ? nextNode(node, root) : nodeAfter(node, root);
    }
    return null;
  }

  return (element) => {
    let found = holdsMatch.has(element) ? null : search(element);
    while (found !== null && found !== element) {
      found = found.parent as Element;
      holdsMatch.set(found, true);
    }
    return holdsMatch.get(element) as boolean;
  };
};

/** How a combinator leads to the element on its left and, within `:has()`, to the one on its right. */
export function relationsOf({ type }: Selector): [left: Relation, right: Relation] {
  if (type === 'descendant') return [anyAncestor, anyDescendant];
  if (type === 'child') return [parent, anyChild];
  if (type === 'parent') return [anyChild, parent];
  if (type === 'adjacent') return [oneStep(siblingStep('previous')), oneStep(siblingStep('next'))];
  if (type === 'sibling') return [anySteps(siblingStep('previous')), anySteps(siblingStep('next'))];
  throw new Error('The column combinator is not supported');
}

/** `name` is `nth-child` or one of its three kin. Only the siblings that pass `isCounted` have a position. */
export function nthTest(name: string, formula: string, isCounted: ElementTest, spend: Spend): ElementTest {
  const fits = nthCheck(formula);
  const answers = new WeakMap<Element, boolean>();
  return (element) => {
    if (!answers.has(element)) {
      const siblings = (element.parent as Element).children();
      const counts = new Map<string, number>();
      spend(siblings.length);
      for (const sibling of name.includes('last') ? siblings.reverse() : siblings) {
        if (!sibling.isElement) continue;
        const group = name.endsWith('of-type') ? sibling.name : '';
        const position = counts.get(group) ?? 0;
        const hasPosition = isCounted(sibling);
        answers.set(sibling, hasPosition && fits(position));
        if (hasPosition) counts.set(group, position + 1);
      }
    }
    return answers.get(element) as boolean;
  };
}

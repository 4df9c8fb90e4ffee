import { compileSelector, type ElementTest } from '../css/selectors.js';
import { PlaintreeError } from '../errors.js';
import { type Document, type Element, type Node, nextNode, nodeAfter } from '../parse/tree.js';

function outermostMatches({ root }: Document, test: ElementTest): Element[] {
  const matches: Element[] = [];
  let node: Node | null = root.first;
  while (node !== null) {
    const isMatch: boolean = node.isElement && test(node);
    if (isMatch) matches.push(node as Element);
    node = isMatch || (node.isElement && node.name === 'template') ? nodeAfter(node, root) : nextNode(node, root);
  }
  return matches;
}

/** The parts of a document that the `root` option selects. */
export class Roots {
  private readonly matches: Set<Element>;
  private readonly ancestors = new Set<Element>();

  constructor(document: Document, selectors: readonly string[]) {
    let matches: Element[] = [];
    for (const selector of selectors) {
      if (matches.length === 0) matches = outermostMatches(document, compileSelector(selector));
    }
    if (matches.length === 0) {
      const tried = selectors.map((selector) => JSON.stringify(selector)).join(' or ');
      throw new PlaintreeError(
        'ROOT_NOT_FOUND',
        `No element matches the root ${tried}. To fall back to the whole page, end the list of roots with "body".`,
      );
    }
    this.matches = new Set(matches);
    for (const match of matches) {
      for (let above = match.parent; above !== null && !this.ancestors.has(above); above = above.parent) {
        this.ancestors.add(above);
      }
    }
  }

  has(element: Element): boolean {
    return this.matches.has(element);
  }

  liesIn(element: Element): boolean {
    return this.ancestors.has(element);
  }
}

/** Null when there is nothing to exclude. */
export function exclusionTest(selectors: readonly string[]): ElementTest | null {
  return selectors.length === 0 ? null : compileSelector(selectors.join(','));
}

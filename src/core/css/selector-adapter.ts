import type { Options } from 'css-select';
import { type Element, type Node, textInside } from '../parse/tree.js';

export type Adapter = NonNullable<Options<Node, Element>['adapter']>;

/** The document's root node is not an element that selectors can see. */
export function parentElement({ parent }: Node): Element | null {
  return parent?.parent ? parent : null;
}

export function nameOf(element: Element): string {
  return element.isHtml ? element.name : element.name.toLowerCase();
}

/** How css-select reads our tree. */
export function createAdapter(
  attributeOf: (element: Element, name: string) => string | undefined,
  spend: (steps: number) => void,
): Adapter {
  function childrenOf(node: Node | null): Node[] {
    const children = node?.isElement ? node.children() : [];
    spend(children.length);
    return children;
  }
  return {
    isTag: (node): node is Element => node.isElement,
    getName: nameOf,
    getAttributeValue: attributeOf,
    hasAttrib: (element, name) => attributeOf(element, name) !== undefined,
    getParent(element) {
      spend(1);
      return parentElement(element);
    },
    getChildren: childrenOf,
    getSiblings: (node) => childrenOf(node.parent),
    getText: (node) => (node.isElement ? textInside(node) : node.chars),
    // Only css-select's own searches call this; we test one element at a time.
    removeSubsets: (nodes) => nodes,
  };
}

import type { Options } from 'css-select';
import { type Element, type Node, textInside } from '../parse/tree.js';

/** The document's root node is not an element that selectors can see. */
export function parentElement({ parent }: Node): Element | null {
  return parent?.parent ? parent : null;
}

export function previousElement(node: Node): Element | null {
  let previous = node.previous;
  while (previous !== null && !previous.isElement) previous = previous.previous;
  return previous;
}

const childLists = new WeakMap<Element, Node[]>();

function childrenOf(node: Node | null): Node[] {
  if (!node?.isElement) return [];
  const children = childLists.get(node) ?? node.children();
  childLists.set(node, children);
  return children;
}

/** How css-select reads our tree. */
export const SELECTOR_ADAPTER: NonNullable<Options<Node, Element>['adapter']> = {
  isTag: (node): node is Element => node.isElement,
  getName: (element) => (element.isHtml ? element.name : element.name.toLowerCase()),
  getAttributeValue: (element, name) => element.attributes.get(name),
  hasAttrib: (element, name) => element.attributes.has(name),
  getParent: parentElement,
  getChildren: childrenOf,
  getSiblings: (node) => childrenOf(node.parent),
  prevElementSibling: previousElement,
  getText: (node) => (node.isElement ? (textInside(node) ?? '') : node.chars),
  // Only css-select's own searches call this; we test one element at a time.
  removeSubsets: (nodes) => nodes,
};

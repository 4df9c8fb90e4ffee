// Looks at what stands in and around a node. Every look stops after a few nodes, so nesting cannot make it quadratic.
import { type Element, type Node, nextNode, nodeAfter } from './tree.js';

export const MOST_NODES_AHEAD = 16;
const LONGEST_SHORT_TEXT = 80;
const HOLDS_NO_TEXT = /^(?:script|style|template|noscript)$/;

/** What a node counts for in a bounded search. Whitespace is not built under all options, so it counts for nothing. */
export function stepsFor(node: Node): number {
  return node.isElement || !node.isBlank ? 1 : 0;
}

/** The text of an element that holds only a few characters, trimmed. Otherwise null. */
export function shortText(element: Element): string | null {
  let text = '';
  let seen = 0;
  for (let node = element.first; node !== null; ) {
    seen += stepsFor(node);
    // A node that brings text is free, so that marks around its words change nothing.
    if (seen > MOST_NODES_AHEAD + 2 * text.length) return null;
    if (!node.isElement) text += node.isBlank ? ' ' : node.chars;
    if (text.length > LONGEST_SHORT_TEXT) return null;
    node =
      node.isElement && (node.isSvg || HOLDS_NO_TEXT.test(node.name))
        ? nodeAfter(node, element)
        : nextNode(node, element);
  }
  return text.trim();
}

export function hasShortText(element: Element, pattern: RegExp): boolean {
  const text = shortText(element);
  return text !== null && pattern.test(text);
}

function previousNode(node: Node): Node | null {
  let previous = node.previous;
  if (previous === null) return node.parent;
  for (let seen = 0; previous.isElement && previous.last !== null && seen < MOST_NODES_AHEAD; seen++) {
    previous = previous.last as Node;
  }
  return previous;
}

function firstFrom(start: Node | null, step: (node: Node) => Node | null, test: (node: Node) => boolean): Node | null {
  let node = start;
  for (let seen = 0; node !== null && seen < MOST_NODES_AHEAD; seen += stepsFor(node), node = step(node))
    if (test(node)) return node;
  return null;
}

export function findBefore(node: Node, test: (node: Node) => boolean): Node | null {
  return firstFrom(previousNode(node), previousNode, test);
}

export function findAfter(node: Node, test: (node: Node) => boolean): Node | null {
  return firstFrom(nodeAfter(node, null), (each) => nextNode(each, null), test);
}

export function findInside(element: Element, test: (node: Node) => boolean): Node | null {
  return firstFrom(element.first, (each) => nextNode(each, element), test);
}

const MOST_LEVELS_UP = 4;

export function findAbove(node: Node, test: (element: Element) => boolean): Element | null {
  let above = node.parent;
  for (let level = 0; above !== null && level < MOST_LEVELS_UP; level++, above = above.parent) {
    if (test(above)) return above;
  }
  return null;
}

export function isInk(node: Node): boolean {
  return !node.isElement && !node.isBlank;
}

function isText(node: Node): boolean {
  return !node.isElement;
}

/** The end of the nearest text run before the node. */
export function textBefore(node: Node): string {
  const run = findBefore(node, isText);
  return run === null || run.isElement ? '' : run.chars.slice(-LONGEST_SHORT_TEXT);
}

/** The start of the nearest text run after the node. */
export function textAfter(node: Node): string {
  const run = findAfter(node, isText);
  return run === null || run.isElement ? '' : run.chars.slice(0, LONGEST_SHORT_TEXT);
}

/** Comments can cut the whitespace between two elements into several runs. */
function elementFrom(start: Node | null, side: 'previous' | 'next'): Element | null {
  let node = start;
  while (node !== null && !node.isElement && node.isBlank) node = side === 'next' ? node.next : node.previous;
  return node?.isElement ? node : null;
}

/** The sibling element before the node, unless text stands between them. */
export function elementBefore({ previous }: Node): Element | null {
  return elementFrom(previous, 'previous');
}

/** The sibling element after the node, unless text stands between them. */
export function elementAfter({ next }: Node): Element | null {
  return elementFrom(next, 'next');
}

/** The child element that opens the element, unless text does. */
export function openingChild({ first }: Element): Element | null {
  return elementFrom(first, 'next');
}

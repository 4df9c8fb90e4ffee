import { type Element, type Node, nextNode, nodeAfter } from './tree.js';

export const MOST_NODES_AHEAD = 16;
/** Without this bound, each child of an element could pass all its whitespace again. */
const MOST_BLANK_RUNS = 100;

/** What a node counts for in a bounded search. Whitespace counts for nothing, so that indenting a page changes nothing. */
export function stepsFor(node: Node): number {
  return node.isElement || !node.isBlank ? 1 : 0;
}

export function lastNodeIn(outer: Node): Node {
  let node = outer;
  while (node.isElement && node.last !== null) node = node.last;
  return node;
}

/** The node before it in document order. Only the next few searches go down a deep element, so that stays linear. */
export function previousNode(node: Node): Node | null {
  return node.previous === null ? node.parent : lastNodeIn(node.previous);
}

/** Only elements count toward the bound, since comments can cut a text into any number of runs. */
function firstFrom(start: Node | null, step: (node: Node) => Node | null, test: (node: Node) => boolean): Node | null {
  for (let node = start, seen = 0; node !== null && seen < MOST_NODES_AHEAD; node = step(node)) {
    if (test(node)) return node;
    if (node.isElement) seen++;
  }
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

export function findAbove(node: Node, test: (element: Element) => boolean, levels = MOST_LEVELS_UP): Element | null {
  let above = node.parent;
  for (let level = 0; above !== null && level < levels; level++, above = above.parent) {
    if (test(above)) return above;
  }
  return null;
}

/** A test for the searches above: whether a node is an element with one of the names. */
export function isTag(...names: string[]): (node: Node) => boolean {
  return (node) => node.isElement && names.includes(node.name);
}

/** Comments can cut the whitespace between two elements into several runs. */
function elementFrom(start: Node | null, side: 'previous' | 'next'): Element | null {
  let node = start;
  for (let runs = 0; node !== null && !node.isElement && node.isBlank && runs < MOST_BLANK_RUNS; runs++) {
    node = side === 'next' ? node.next : node.previous;
  }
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

/** The child element that closes the element, unless text does. */
export function closingChild({ last }: Element): Element | null {
  return elementFrom(last, 'previous');
}

/** The child element, if there is nothing else but whitespace. */
export function onlyChild(element: Element): Element | null {
  const child = openingChild(element);
  return child === closingChild(element) ? child : null;
}

/** The outermost of the nearest elements that hold nothing but this one, or else the element itself. */
export function outerWrapper(element: Element): Element {
  let outer = element;
  for (let level = 0; level < MOST_LEVELS_UP && outer.parent !== null && onlyChild(outer.parent) === outer; level++) {
    outer = outer.parent;
  }
  return outer;
}

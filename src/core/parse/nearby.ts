// Looks at what stands in and around a node. Every look stops after a few nodes, so nesting cannot make it quadratic.
import { Char, codeAt } from '../text/char.js';
import { type Element, type Node, nextNode, nodeAfter } from './tree.js';

export const MOST_NODES_AHEAD = 16;
const LONGEST_SHORT_TEXT = 80;
const LONGEST_CLASSES = 1000;
/** More than any indentation. Without these bounds, each child of an element could read all its whitespace again. */
const MOST_WHITESPACE = 4000;
const MOST_BLANK_RUNS = 100;

/** What a node counts for in a bounded search. Whitespace counts for nothing, so that indenting a page changes nothing. */
export function stepsFor(node: Node): number {
  return node.isElement || !node.isBlank ? 1 : 0;
}

export function holdsNoText({ name, isSvg }: Element): boolean {
  return isSvg || name === 'script' || name === 'style' || name === 'template' || name === 'noscript';
}

export function collapseWhitespace(text: string): string {
  // Most texts have nothing to collapse, which a test finds sooner than a replacement.
  return /[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, ' ') : text;
}

/** The collapsed and trimmed text of an element that holds no more than `longest` characters besides whitespace. */
export function shortText(element: Element, longest = LONGEST_SHORT_TEXT): string | null {
  let text = '';
  let length = 0;
  let elements = 0;
  for (let node = element.first; node !== null; ) {
    if (node.isElement) {
      // An element that brings text is free, so that marks around its words change nothing.
      if (++elements > MOST_NODES_AHEAD + 2 * length) return null;
      if (node.name === 'br') text += ' ';
    } else {
      const chars = node.isBlank ? ' ' : node.chars;
      if (text.length + chars.length > longest + MOST_WHITESPACE) return null;
      for (let index = 0; index < chars.length; index++) {
        if (codeAt(chars, index) > Char.Space && ++length > longest) return null;
      }
      text += chars;
    }
    node = node.isElement && holdsNoText(node) ? nodeAfter(node, element) : nextNode(node, element);
  }
  return length === 0 ? '' : collapseWhitespace(text).trim();
}

export function hasShortText(element: Element, pattern: RegExp): boolean {
  const text = shortText(element);
  return text !== null && pattern.test(text);
}

/** The text of an element that holds no other. */
export function ownText(element: Element): string | null {
  let text = '';
  for (let node = element.first; node !== null; node = node.next) {
    if (node.isElement) return null;
    text += node.chars;
  }
  return text;
}

/** For a pattern to search: each has whitespace on both sides. Many elements can share a huge list, so it is cut short. */
export function classesOf({ attributes }: Element): string {
  return ` ${attributes.get('class')?.slice(0, LONGEST_CLASSES) ?? ''} `;
}

/** The node before it in document order. Only the next few searches go down a deep element, so that stays linear. */
function previousNode(node: Node): Node | null {
  let previous = node.previous;
  while (previous?.isElement && previous.last !== null) previous = previous.last;
  return previous ?? node.parent;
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

/** The first run of text in the element, without the whitespace ahead of it. Empty if there is none near its start. */
export function openingText(element: Element): string {
  const first = findInside(element, (node) => !node.isElement && !node.isBlank);
  return first?.isElement === false ? first.chars.trimStart() : '';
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

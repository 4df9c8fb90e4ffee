// Reads what a small element says. Each reading stops early, so nesting cannot make it quadratic.
import { Char, codeAt } from '../text/char.js';
import { findInside, MOST_NODES_AHEAD } from './nearby.js';
import { type Element, nextNode, nodeAfter } from './tree.js';

const LONGEST_SHORT_TEXT = 80;
const LONGEST_CLASSES = 1000;
/** More than any indentation. */
const MOST_WHITESPACE = 4000;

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

/** The first run of text in the element, without the whitespace ahead of it. Empty if there is none near its start. */
export function openingText(element: Element): string {
  const first = findInside(element, (node) => !node.isElement && !node.isBlank);
  return first?.isElement === false ? first.chars.trimStart() : '';
}

/** For a pattern to search: each has whitespace on both sides. Many elements can share a huge list, so it is cut short. */
export function classesOf({ attributes }: Element): string {
  return ` ${attributes.get('class')?.slice(0, LONGEST_CLASSES) ?? ''} `;
}

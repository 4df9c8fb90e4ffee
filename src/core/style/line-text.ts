// The text that shares a line with an element, with its whitespace collapsed. Only the nearest words are read.
import { collapseWhitespace, holdsNoText } from '../parse/short-text.js';
import type { Element, Node } from '../parse/tree.js';
import { Display, INLINE } from './box.js';
import { BOXES_BY_TAG } from './tag-boxes.js';

const ENOUGH_CHARACTERS = 40;
const MOST_TAGS = 32;

export function isBlockTag({ tag }: Element): boolean {
  return (BOXES_BY_TAG.get(tag) ?? INLINE).display > Display.Spaced;
}

/** Whether its tag alone ends a line, as a block's or a `br` does. */
export function breaksLine({ tag }: Element): boolean {
  return BOXES_BY_TAG.get(tag)?.endsLine === true;
}

function textBeside(element: Element, side: 'previous' | 'next'): string {
  let text = '';
  let parent = element.parent;
  let node: Node | null = element[side];
  for (let tags = 0; parent !== null && tags < MOST_TAGS && text.length < ENOUGH_CHARACTERS; ) {
    if (node === null) {
      if (isBlockTag(parent)) break;
      tags++;
      node = parent[side];
      parent = parent.parent;
    } else if (node.isElement) {
      if (breaksLine(node)) break;
      tags++;
      parent = node;
      node = holdsNoText(node) ? null : side === 'next' ? node.first : node.last;
    } else {
      const chars = node.isBlank ? ' ' : node.chars;
      text = collapseWhitespace(side === 'next' ? text + chars : chars + text);
      node = node[side];
    }
  }
  return text;
}

export function textBefore(element: Element): string {
  return textBeside(element, 'previous').slice(-ENOUGH_CHARACTERS);
}

export function textAfter(element: Element): string {
  return textBeside(element, 'next').slice(0, ENOUGH_CHARACTERS);
}

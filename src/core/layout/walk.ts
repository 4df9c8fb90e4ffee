// The one walker. It is iterative, never changes the tree and knows no output format.
import type { ElementTest } from '../css/selectors.js';
import type { Document, Element, Node, Text } from '../parse/tree.js';
import { Box, Display, DROPPED, INLINE, Role } from '../style/box.js';
import type { Styles } from '../style/styles.js';
import type { Roots } from './roots.js';

/** A parsed document with all that decides which parts of it are read. */
export interface Page {
  document: Document;
  styles: Styles;
  /** By the index of each element that a walk has met, so that a second walk styles none again. */
  boxes: (Box | undefined)[];
  roots: Roots | null;
  isExcluded: ElementTest | null;
  /** The elements and text runs that are no part of the main content. */
  clutter: ReadonlySet<Node> | null;
  /** From 0 to 1: how sure that choice is. */
  confidence: number | null;
}

/** Receives what a reader would see, in order. Plain inline elements are not reported. */
export interface Visitor {
  enter(element: Element, box: Box): void;
  leave(element: Element, box: Box): void;
  text(text: Text, parent: Box): void;
  /** Is told of each element or text that is hidden, excluded or clutter. */
  skip?(node: Node, parent: Box): void;
}

const NO_LIMIT = 2 ** 30 - 1;

export function walk(page: Page, visitor: Visitor): void {
  if (page.roots === null) walkElement(page.document.root, page, visitor);
  else walkRoots(page.roots, page, visitor);
}

/** Reads the contents of any one element, in or outside the roots. Returns false if it has stopped at the limit. */
export function walkElement(element: Element, page: Page, visitor: Visitor, mostElements = NO_LIMIT): boolean {
  return walkInside(element, boxOf(element, page), page, visitor, mostElements);
}

/** The box that a walk has found for the element, or would find if nothing around it were dropped. */
export function boxOf(element: Element, { boxes, styles }: Page): Box {
  const unstyled: Element[] = [];
  let known = element;
  for (; known.parent !== null && boxes[known.index] === undefined; known = known.parent) unstyled.push(known);
  let box = known.parent === null ? INLINE : (boxes[known.index] as Box);
  for (const inner of unstyled.reverse()) {
    box = styles.boxOf(inner, box === DROPPED ? INLINE : box);
    boxes[inner.index] = box;
  }
  return box;
}

/** Whether the walker would read this element, once it is reading the parent. */
export function isRead(element: Element, { styles, isExcluded }: Page): boolean {
  const box = styles.boxOf(element, INLINE);
  return box !== DROPPED && box.isVisible && !isExcluded?.(element);
}

function walkInside(top: Element, topBox: Box, page: Page, visitor: Visitor, mostElements: number): boolean {
  const { styles, boxes, isExcluded, clutter } = page;
  let elementsLeft = mostElements;
  let parent = top;
  let box = topBox;
  let node: Node | null = top.first;
  while (node !== null || parent !== top) {
    if (node === null) {
      if (!box.isSilent) visitor.leave(parent, box);
      node = parent.next;
      parent = parent.parent as Element;
      box = parent === top ? topBox : (boxes[parent.index] as Box);
    } else if (!node.isElement) {
      const isShown = (node.isBlank ? box.showsBlanks : box.showsText) || (node.isPlaceholder && box.isVisible);
      if (isShown && !clutter?.has(node)) visitor.text(node, box);
      else visitor.skip?.(node, box);
      node = node.next;
    } else {
      if (elementsLeft-- === 0) return false;
      const inner = boxes[node.index] ?? styles.boxOf(node, box);
      boxes[node.index] = inner;
      if (inner === DROPPED || isExcluded?.(node) || clutter?.has(node)) {
        if (inner !== DROPPED)
          leaveGap(node, isExcluded?.(node) ? gapForExcluded(inner) : gapForClutter(inner), visitor);
        visitor.skip?.(node, box);
        node = node.next;
      } else {
        if (!inner.isSilent) visitor.enter(node, inner);
        box = inner;
        parent = node;
        node = inner.replacement === null ? node.first : null;
      }
    }
  }
  return true;
}

/** An excluded element still keeps its neighbours apart, and a cell its column. */
function gapForExcluded({ display, roles }: Box): Display {
  return display === Display.Inline && roles & (Role.Image | Role.LineBreak) ? Display.Spaced : display;
}

/** Clutter is made of blocks, whatever holds them, and is never a cell of a data table. */
function gapForClutter({ display }: Box): Display {
  return display === Display.Inline || display === Display.Cell ? Display.Spaced : display;
}

function leaveGap(element: Element, display: Display, visitor: Visitor): void {
  const gap = new Box({ display });
  visitor.enter(element, gap);
  visitor.leave(element, gap);
}

/** Goes down to each root, so that it inherits what it would in the whole page, and sets it apart from the next. */
function walkRoots(roots: Roots, page: Page, visitor: Visitor): void {
  const { styles, isExcluded } = page;
  const pending: [Element, Box][] = [[page.document.root, INLINE]];
  for (let entry = pending.pop(); entry !== undefined; entry = pending.pop()) {
    const [element, box] = entry;
    if (roots.has(element)) {
      const display = box.display === Display.Item || box.display === Display.Row ? box.display : Display.Block;
      const apart = new Box({ display, roles: box.roles & ~Role.Aside }, box);
      visitor.enter(element, apart);
      if (box.replacement === null) walkInside(element, box, page, visitor, NO_LIMIT);
      visitor.leave(element, apart);
      continue;
    }
    for (let child = element.last; child !== null; child = child.previous) {
      if (!child.isElement || !(roots.has(child) || roots.liesIn(child)) || isExcluded?.(child)) continue;
      const inner = styles.boxOf(child, box);
      if (inner !== DROPPED) pending.push([child, inner]);
    }
  }
}

// The one walker. It is iterative, never changes the tree and knows no output format.
import type { ElementTest } from '../css/relations.js';
import type { Document, Element, Node, Text } from '../parse/tree.js';
import { Box, Display, DROPPED, INLINE, Role } from '../style/box.js';
import type { Styles } from '../style/styles.js';

/** A parsed document with all that decides which parts of it are read. */
export interface Page {
  document: Document;
  styles: Styles;
  /** By the index of each element that a walk has met, so that a second walk styles none again. */
  boxes: (Box | undefined)[];
  /** The elements that the `root` option selects, in document order. None is inside another. */
  roots: ReadonlySet<Element> | null;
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

/** Reads the contents of any one element, in or outside the roots. Returns false if it has stopped at the limit. */
export function walkElement(top: Element, page: Page, visitor: Visitor, mostElements = NO_LIMIT): boolean {
  const { styles, boxes, isExcluded, clutter } = page;
  const topBox = boxOf(top, page);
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
        if (inner !== DROPPED) leaveGap(node, inner, !isExcluded?.(node), visitor);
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

/** What is left out still keeps its neighbours apart. An excluded cell keeps its column, but clutter is never data. */
function leaveGap(element: Element, { display, roles }: Box, isClutter: boolean, visitor: Visitor): void {
  const isSpace =
    display === Display.Inline ? isClutter || roles & (Role.Image | Role.LineBreak) : isClutter && roles & Role.Cell;
  const gap = new Box({ display: isSpace ? Display.Spaced : display });
  visitor.enter(element, gap);
  visitor.leave(element, gap);
}

/** Each root inherits what it would in the whole page, and is set apart from the next. */
function walkRoots(roots: ReadonlySet<Element>, page: Page, visitor: Visitor): void {
  const reached = new Map<Element, boolean>([[page.document.root, true]]);
  for (const root of roots) {
    if (!isReached(root, page, reached)) continue;
    const box = boxOf(root, page);
    const display = box.display === Display.Item || box.display === Display.Row ? box.display : Display.Block;
    const apart = new Box({ display, roles: box.roles & ~Role.Aside }, box);
    visitor.enter(root, apart);
    if (box.replacement === null) walkElement(root, page, visitor);
    visitor.leave(root, apart);
  }
}

/** Whether neither the element nor one around it is dropped or excluded. Roots share ancestors, so answers are kept. */
function isReached(element: Element, page: Page, known: Map<Element, boolean>): boolean {
  const path: Element[] = [];
  let above = element;
  for (; !known.has(above); above = above.parent as Element) path.push(above);
  let isOpen = known.get(above) as boolean;
  for (const inner of path.reverse()) {
    isOpen &&= !page.isExcluded?.(inner) && boxOf(inner, page) !== DROPPED;
    known.set(inner, isOpen);
  }
  return isOpen;
}

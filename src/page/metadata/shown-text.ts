// What the page shows, whatever part of it the caller reads.
import type { ElementTest } from '../../core/css/relations.js';
import { type Page, type Visitor, walkElement } from '../../core/layout/walk.js';
import { collapseWhitespace } from '../../core/parse/short-text.js';
import type { Element, Node, Text } from '../../core/parse/tree.js';
import { type Box, Display, Role, Side } from '../../core/style/box.js';
import { LONGEST_SOURCE, MOST_NODES } from './field-text.js';

/** As a badge is from the word before it. */
function isApart({ display, apart }: Box): boolean {
  return display === Display.Spaced || apart === Side.Both;
}

/** The text runs that a small element shows, with a line feed for each edge of a block. None for a large element. */
export function shownRuns(element: Element, page: Page, isExcluded: ElementTest | null = null): string[] {
  const runs: string[] = [];
  let length = 0;
  const passEdge = (_: Element, box: Box): void => {
    if (box.endsLine || isApart(box)) runs.push(box.endsLine ? '\n' : ' ');
  };
  const text = (run: Text): void => {
    if (!run.isBlank) length += run.chars.length;
    if (length <= LONGEST_SOURCE) runs.push(run.isBlank ? ' ' : collapseWhitespace(run.chars));
  };
  const visitor = { enter: passEdge, leave: passEdge, text };
  const isWhole = walkElement(element, { ...page, clutter: null, isExcluded }, visitor, MOST_NODES);
  return isWhole && length <= LONGEST_SOURCE ? runs : [];
}

export interface ShownLine {
  /** Its whitespace is collapsed. Empty for a line of images. */
  text: string;
  /** Its images and formulas, and its runs of text but the blank ones. */
  nodes: Node[];
}

/** The lines of the whole page. */
export function shownLines(page: Page, mostElements?: number): ShownLine[] {
  const lines: ShownLine[] = [];
  let text = '';
  let nodes: Node[] = [];
  const endLine = (): void => {
    if (nodes.length === 0) return;
    lines.push({ text: collapseWhitespace(text).trim(), nodes });
    [text, nodes] = ['', []];
  };
  const visitor: Visitor = {
    enter(element, box) {
      if (box.endsLine) endLine();
      else if (isApart(box)) text += ' ';
      if (box.roles & Role.Image || box.replacement) nodes.push(element);
    },
    leave: (_, box) => box.endsLine && endLine(),
    text(run) {
      if (!run.isBlank) nodes.push(run);
      if (nodes.length > 0) text += run.isBlank ? ' ' : run.chars;
    },
  };
  walkElement(page.document.root, { ...page, clutter: null, isExcluded: null }, visitor, mostElements);
  endLine();
  return lines;
}

import type { ElementTest } from '../../core/css/selectors.js';
import { cleanLine } from '../../core/layout/clean-line.js';
import { type Page, type Visitor, walkElement } from '../../core/layout/walk.js';
import { maskOf } from '../../core/parse/attributes.js';
import { collapseWhitespace } from '../../core/parse/nearby.js';
import type { Element, Node, Text } from '../../core/parse/tree.js';
import { type Box, Role } from '../../core/style/box.js';
import { endOfPhrase } from '../../core/text/characters.js';
import { detach } from '../../core/text/detach.js';
import { endsLikeSentence } from '../../core/text/sentences.js';

/** Anything longer is prose, and no headline, byline or date. */
export const LONGEST_FIELD = 400;
/** Leaves room for indentation. */
export const LONGEST_SOURCE = 4 * LONGEST_FIELD;
/** A longer line is prose. */
export const LONGEST_LINE = 160;
export const MOST_NODES = 32;

/** Cleaned like any other text, and on one line. */
export function cleaned(text: string | null | undefined): string | null {
  if (!text) return null;
  return endOfPhrase(text, 0) === text.length ? detach(text) : cleanLine(text) || null;
}

export function shortField(text: string | null | undefined): string | null {
  const line = text && text.length <= LONGEST_SOURCE ? cleaned(text) : null;
  return line !== null && line.length <= LONGEST_FIELD ? line : null;
}

/** The text runs that a small element shows, with a line feed for each edge of a block. None for a large element. */
export function shownRuns(element: Element, page: Page, isExcluded: ElementTest | null = null): string[] {
  const runs: string[] = [];
  let length = 0;
  const passEdge = (_: Element, box: Box): void => {
    if (box.endsLine) runs.push('\n');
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

/** The lines of the whole page, whatever part of it the caller reads. */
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

/** An attribute's value, cut short: the parser may give one huge value to thousands of elements. */
export function attributeOf({ attributes }: Element, name: string): string {
  return attributes.get(name)?.slice(0, LONGEST_FIELD) ?? '';
}

const RARER_LABELS = ['id', 'itemprop', 'property', 'rel', 'data-testid'];
const RARER_MASK = maskOf(...RARER_LABELS);

/** The attributes by which an element says what it holds. */
export function labelsOf(element: Element): string {
  const labels = attributeOf(element, 'class');
  if (!element.attributes.mayHave(RARER_MASK)) return labels;
  return [labels, ...RARER_LABELS.map((name) => attributeOf(element, name))].filter(Boolean).join(' ');
}

const ABOUT_THE_PAGE = /^This (?:post|entry|article|page) was /;
const LOWER_CASE_WORD = /(?:^| )[a-zà-ÿа-я]{2}/g;

/** Whether a line is running text, in which a date or a "by" says nothing about the page. */
export function isSentence(line: string): boolean {
  if (!endsLikeSentence(line) || /[ap]\.m\.$/.test(line) || ABOUT_THE_PAGE.test(line)) return false;
  return (line.match(LOWER_CASE_WORD)?.length ?? 0) >= 2;
}

/** The first result that is not null, so that later sources cost nothing. */
export function firstOf<Item, Value>(items: Iterable<Item>, read: (item: Item) => Value | null): Value | null {
  for (const item of items) {
    const value = read(item);
    if (value !== null) return value;
  }
  return null;
}

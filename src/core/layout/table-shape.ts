import type { Element } from '../parse/tree.js';
import { type Box, DROPPED, Role } from '../style/box.js';
import { Char, codeAt } from '../text/char.js';
import type { Page } from './walk.js';

const MOST_ROWS = 24;
const MOST_ELEMENTS = 1000;
/** A cell with several blocks and more characters than this, spaces aside, is a column of the page. */
const LONGEST_CELL = 340;
const NO_BREAK_SPACE = 0xa0;
const PAGE_PARTS = Role.Heading | Role.Quote | Role.Preformatted;

/** Counted only as far as it matters. */
function lengthWithoutSpaces(text: string): number {
  let length = 0;
  for (let index = 0; index < text.length && length <= LONGEST_CELL; index++) {
    if (codeAt(text, index) > Char.Space && codeAt(text, index) !== NO_BREAK_SPACE) length++;
  }
  return length;
}

/** What the first rows of a table show. Tables inside it are not entered, so nesting costs nothing. */
export class TableShape {
  /** The cells that show something, the rows that have one, and the rows that have several. */
  readonly cells: Element[] = [];
  rows = 0;
  fullRows = 0;
  hasCaption = false;
  holdsTable = false;
  /** Whether a cell has a heading, a quote, a block of code or a long column of text. */
  holdsPageParts = false;

  private elementsLeft = MOST_ELEMENTS;
  /** Of the cell that is being read. */
  private length = 0;
  private lines = 0;
  private startsLine = true;

  constructor(
    table: Element,
    box: Box,
    private readonly page: Page,
  ) {
    this.readRows(table, box);
  }

  /** Null for an element that is not read, and once enough has been seen. */
  private boxOf(element: Element, parent: Box): Box | null {
    if (this.elementsLeft-- <= 0 || this.rows >= MOST_ROWS || this.holdsPageParts) return null;
    const box = this.page.boxes[element.index] ?? this.page.styles.boxOf(element, parent);
    return box === DROPPED || this.page.isExcluded?.(element) ? null : box;
  }

  private readRows(parent: Element, parentBox: Box): void {
    const cellsBefore = this.cells.length;
    for (let node = parent.first; node !== null; node = node.next) {
      if (!node.isElement) continue;
      const box = this.boxOf(node, parentBox);
      if (box === null) continue;
      if (box.roles & Role.Caption) this.hasCaption = true;
      else if (box.roles & Role.Table) this.holdsTable = true;
      else if (box.roles & Role.Cell) this.readCell(node, box);
      else this.readRows(node, box);
    }
    if (!(parentBox.roles & Role.TableRow)) return;
    if (this.cells.length > cellsBefore) this.rows++;
    if (this.cells.length > cellsBefore + 1) this.fullRows++;
  }

  private readCell(cell: Element, box: Box): void {
    this.length = this.lines = 0;
    this.startsLine = true;
    this.readContents(cell, box);
    if (this.length > 0) this.cells.push(cell);
  }

  private readContents(parent: Element, parentBox: Box): void {
    if (parentBox.roles & (Role.Image | Role.Checkbox) || parent.attributes.has('aria-label')) this.addText(1);
    if (parentBox.replacement !== null) {
      this.addText(parentBox.replacement.length);
      return;
    }
    for (let node = parent.first; node !== null; node = node.next) {
      if (node.isElement) this.readElement(node, this.boxOf(node, parentBox));
      else if (parentBox.showsText && !node.isBlank) this.addText(lengthWithoutSpaces(node.chars));
    }
  }

  private readElement(element: Element, box: Box | null): void {
    if (box === null) return;
    const breaksLine = (box.roles & (Role.Block | Role.LineBreak)) !== Role.None;
    const lengthBefore = this.length;
    this.startsLine ||= breaksLine;
    if (box.roles & Role.Table) {
      this.holdsTable = true;
      this.addText(1);
    } else {
      this.readContents(element, box);
    }
    this.startsLine ||= breaksLine;
    if (box.roles & PAGE_PARTS && this.length > lengthBefore) this.holdsPageParts = true;
  }

  private addText(length: number): void {
    if (length === 0) return;
    if (this.startsLine) this.lines++;
    this.startsLine = false;
    this.length += length;
    if (this.length > LONGEST_CELL && this.lines > 1) this.holdsPageParts = true;
  }
}

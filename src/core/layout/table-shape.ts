import type { Element, Text } from '../parse/tree.js';
import { type Box, Role } from '../style/box.js';
import { boxOf, type Page, type Visitor, walkElement } from './walk.js';

const MOST_ROWS = 24;
const MOST_ELEMENTS = 1000;
/** A cell with several lines and more characters than this, spaces aside, is a column of the page. */
const LONGEST_CELL = 340;
const PAGE_PARTS = Role.Heading | Role.Quote | Role.Preformatted;

/** What the first rows of a table show. Tables inside it are not entered, so nesting costs nothing. */
export class TableShape implements Visitor {
  /** The cells that show something. `rows` counts the rows with such a cell, and `fullRows` those with several. */
  readonly cells: Element[] = [];
  rows = 0;
  fullRows = 0;
  hasCaption = false;
  holdsTable = false;
  /** Whether a cell has a heading, a quote, a block of code or a long column of text. */
  holdsPageParts = false;

  private cell: Element | null = null;
  private cellsInRow = 0;
  private openPageParts = 0;
  private length = 0;
  private lines = 0;
  private startsLine = true;

  constructor(table: Element, page: Page) {
    const isExcluded = (element: Element): boolean => {
      if (this.rows >= MOST_ROWS || this.holdsPageParts || page.isExcluded?.(element)) return true;
      const isTable = (boxOf(element, page).roles & Role.Table) !== Role.None;
      if (isTable || element.attributes.has('aria-label')) this.addText(1);
      this.holdsTable ||= isTable;
      return isTable;
    };
    walkElement(table, { ...page, clutter: null, isExcluded }, this, MOST_ELEMENTS);
  }

  enter(element: Element, { roles, endsLine, replacement }: Box): void {
    this.startsLine ||= endsLine;
    this.hasCaption ||= this.cell === null && (roles & Role.Caption) !== Role.None;
    if (this.cell === null && roles & Role.Cell) [this.cell, this.length, this.lines] = [element, 0, 0];
    if (roles & PAGE_PARTS) this.openPageParts++;
    this.addText(roles & (Role.Image | Role.Checkbox) ? 1 : (replacement?.length ?? 0));
  }

  leave(element: Element, { roles, endsLine }: Box): void {
    this.startsLine ||= endsLine;
    if (roles & PAGE_PARTS) this.openPageParts--;
    if (element === this.cell) this.cell = null;
    if (roles & Role.TableRow && this.cell === null) this.cellsInRow = 0;
  }

  text({ isBlank, chars }: Text): void {
    if (!isBlank) this.addText(chars.replace(/\s+/g, '').length);
  }

  private addText(length: number): void {
    if (length === 0 || this.cell === null) return;
    if (this.length === 0) {
      this.cells.push(this.cell);
      if (++this.cellsInRow === 1) this.rows++;
      else if (this.cellsInRow === 2) this.fullRows++;
    }
    if (this.startsLine) this.lines++;
    this.startsLine = false;
    this.length += length;
    this.holdsPageParts ||= this.openPageParts > 0 || (this.length > LONGEST_CELL && this.lines > 1);
  }
}

// Tells a table of data from a table that arranges a page, by looking at a bounded part of it.
// `isDataTable` is the answer. In plain text and email a wrong guess joins lines that were apart, so they trust only
// `isDeclaredData`, and otherwise judge each row: plain text by `isDataRow`, and email by the text of its cells.
import { elementAfter, elementBefore, openingChild } from '../parse/nearby.js';
import { shortText } from '../parse/short-text.js';
import type { Element } from '../parse/tree.js';
import { type Box, Role } from '../style/box.js';
import { boxOf, type Page, type Visitor, walkElement } from './walk.js';

const PRESENTATION = /^\s*(?:presentation|none)\b/i;
const MOST_STEPS_TO_A_CELL = 8;
const LONGEST_VALUE = 32;
const FEWEST_VALUES = 3;
const MOST_ROWS = 24;
const MOST_ELEMENTS = 1000;
/** A cell with several lines and more characters than this, spaces aside, is a column of the page. */
const LONGEST_CELL = 340;
const PAGE_PARTS = Role.Heading | Role.Quote | Role.Preformatted;

export function isHeaderCell({ name, attributes }: Element): boolean {
  return name === 'th' || /^(?:column|row)header$/i.test(attributes.get('role') ?? '');
}

export function isInTableHead(row: Element): boolean {
  return row.parent?.name === 'thead';
}

/** Whether the table opens with a row of headings, and has more rows below it. */
function hasHeaderRow(table: Element): boolean {
  let element: Element | null = openingChild(table);
  for (let step = 0; element !== null && step < MOST_STEPS_TO_A_CELL; step++) {
    if (element.name === 'td' || isHeaderCell(element)) {
      // The corner cell is often an empty `td`.
      const second = elementAfter(element);
      const row = element.parent as Element;
      const hasMoreRows =
        elementAfter(row) !== null || (row.parent !== table && elementAfter(row.parent as Element) !== null);
      return second !== null && (isHeaderCell(second) || isInTableHead(row)) && hasMoreRows;
    }
    element = element.name === 'caption' || element.name === 'colgroup' ? elementAfter(element) : openingChild(element);
  }
  return false;
}

/** What a rule, the table's role or its header row says, in that order. Null if none does. */
function declaration(table: Element, { isData }: Box): boolean | null {
  if (isData !== null) return isData;
  if (PRESENTATION.test(table.attributes.get('role') ?? '')) return false;
  return hasHeaderRow(table) || null;
}

/** Whether a rule or a header row says that the table holds data. */
export function isDeclaredData(table: Element, box: Box): boolean {
  return declaration(table, box) === true;
}

/** Whether the table holds data: by what is declared, or else by the shape of its first rows. */
export function isDataTable(table: Element, page: Page): boolean {
  return declaration(table, boxOf(table, page)) ?? hasShapeOfData(table, page);
}

/** Tables inside it are not entered, so nesting costs nothing. */
function hasShapeOfData(table: Element, page: Page): boolean {
  /** For each row, the cells that show something. */
  const rows: Element[][] = [];
  let row: Element[] = [];
  let cell: { element: Element; length: number; lines: number } | null = null;
  let startsLine = true;
  let openPageParts = 0;
  const has = { caption: false, table: false, pageParts: false };

  function addText(length: number): void {
    if (length === 0 || cell === null) return;
    if (cell.length === 0 && row.push(cell.element) === 1) rows.push(row);
    if (startsLine) cell.lines++;
    startsLine = false;
    cell.length += length;
    has.pageParts ||= openPageParts > 0 || (cell.length > LONGEST_CELL && cell.lines > 1);
  }

  function isExcluded(element: Element): boolean {
    if (rows.length >= MOST_ROWS || has.pageParts || page.isExcluded?.(element)) return true;
    const isTable = (boxOf(element, page).roles & Role.Table) !== Role.None;
    if (isTable || element.attributes.has('aria-label')) addText(1);
    has.table ||= isTable;
    return isTable;
  }

  const visitor: Visitor = {
    enter(element, { roles, endsLine, replacement }) {
      startsLine ||= endsLine;
      has.caption ||= cell === null && (roles & Role.Caption) !== Role.None;
      if (roles & Role.Cell) cell ??= { element, length: 0, lines: 0 };
      if (roles & PAGE_PARTS) openPageParts++;
      addText(roles & (Role.Image | Role.Checkbox) ? 1 : (replacement?.length ?? 0));
    },
    leave(element, { roles, endsLine }) {
      startsLine ||= endsLine;
      if (roles & PAGE_PARTS) openPageParts--;
      if (element === cell?.element) cell = null;
      if (roles & Role.TableRow && cell === null) row = [];
    },
    text: (text) => addText(text.isBlank ? 0 : text.chars.replace(/\s+/g, '').length),
  };
  walkElement(table, { ...page, clutter: null, isExcluded }, visitor, MOST_ELEMENTS);

  const cells = rows.flat();
  const fullRows = rows.filter(({ length }) => length > 1).length;
  if (fullRows === 0 || has.pageParts) return false;
  // One row of `th` alone is how some email frameworks make columns.
  const isLabelled = has.caption || (cells.some(isHeaderCell) && (rows.length > 1 || !cells.every(isHeaderCell)));
  return isLabelled || (fullRows > 1 && !has.table);
}

/** Whether a row is data whatever its table is: a heading with its values, or several cells that are all short. */
export function isDataRow(row: Element): boolean {
  const first = openingChild(row);
  const second = first && elementAfter(first);
  if (second !== null && isHeaderCell(first as Element) && !isHeaderCell(second)) return true;
  let values = 0;
  for (let cell = first; cell !== null; cell = elementAfter(cell), values++) {
    if ((shortText(cell)?.replace(/\s+/g, '').length ?? Number.POSITIVE_INFINITY) > LONGEST_VALUE) return false;
  }
  return values >= FEWEST_VALUES && (elementBefore(row) ?? elementAfter(row)) !== null;
}

// Tells a table of data from a table that arranges a page, by looking at a bounded part of it.
// `isDataTable` is the answer. In plain text and email a wrong guess joins lines that were apart, so they trust only
// `isDeclaredData`, and otherwise judge each row: plain text by `isDataRow`, and email by the text of its cells.
import { elementAfter, elementBefore, openingChild, shortText } from '../parse/nearby.js';
import type { Element } from '../parse/tree.js';
import type { Box } from '../style/box.js';
import { TableShape } from './table-shape.js';
import { boxOf, type Page } from './walk.js';

const PRESENTATION = /^\s*(?:presentation|none)\b/i;
const MOST_STEPS_TO_A_CELL = 8;
const LONGEST_VALUE = 32;
const FEWEST_VALUES = 3;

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
  const declared = declaration(table, boxOf(table, page));
  if (declared !== null) return declared;
  const { rows, fullRows, cells, hasCaption, holdsPageParts, holdsTable } = new TableShape(table, page);
  if (fullRows === 0 || holdsPageParts) return false;
  // One row of `th` alone is how some email frameworks make columns.
  const isLabelled = hasCaption || (cells.some(isHeaderCell) && (rows > 1 || !cells.every(isHeaderCell)));
  return isLabelled || (fullRows > 1 && !holdsTable);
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

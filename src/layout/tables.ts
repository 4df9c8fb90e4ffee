import { elementAfter, elementBefore, openingChild, shortText } from '../parse/nearby.js';
import type { Element } from '../parse/tree.js';
import { Columns } from './columns.js';

function isHeaderCell({ name, attributes }: Element): boolean {
  return name === 'th' || /^(?:column|row)header$/.test(attributes.get('role') ?? '');
}

const MOST_STEPS_TO_A_CELL = 8;

/** Whether the table opens with a row of headings, and has more rows below it. */
export function hasHeaderRow(table: Element): boolean {
  if (/^(?:presentation|none)$/.test(table.attributes.get('role') ?? '')) return false;
  let element: Element | null = openingChild(table);
  for (let step = 0; element !== null && step < MOST_STEPS_TO_A_CELL; step++) {
    if (element.name === 'td' || isHeaderCell(element)) {
      // The corner cell is often an empty `td`.
      const second = elementAfter(element);
      const row = element.parent as Element;
      const hasMoreRows =
        elementAfter(row) !== null || (row.parent !== table && elementAfter(row.parent as Element) !== null);
      return second !== null && (isHeaderCell(second) || row.parent?.name === 'thead') && hasMoreRows;
    }
    element = element.name === 'caption' || element.name === 'colgroup' ? elementAfter(element) : openingChild(element);
  }
  return false;
}

/** Whether the row is a heading with its values. */
function hasHeaderCell(row: Element): boolean {
  const first = openingChild(row);
  const second = first && elementAfter(first);
  return second !== null && isHeaderCell(first as Element) && !isHeaderCell(second);
}

const LONGEST_VALUE = 32;
const FEWEST_VALUES = 3;

/** Whether it is one of several rows, and holds several cells that are all short. */
function holdsValues(row: Element): boolean {
  let values = 0;
  for (let cell = openingChild(row); cell !== null; cell = elementAfter(cell), values++) {
    if ((shortText(cell)?.replace(/\s+/g, '').length ?? Number.POSITIVE_INFINITY) > LONGEST_VALUE) return false;
  }
  return values >= FEWEST_VALUES && (elementBefore(row) ?? elementAfter(row)) !== null;
}

/** Where the layout stands in one table. */
export class TablePlace {
  readonly columns = new Columns();
  row: Element | null = null;
  /** The open cell of that row, where data rows are joined. */
  cell: Element | null = null;
  /** Code or a heading inside that cell, which keeps its lines. */
  keepsLines: Element | null = null;
  private isHeaded: boolean | undefined;
  private isDataRow: boolean | undefined;

  constructor(private readonly table: Element | null) {}

  /** Whether breaks become spaces here. A row is judged only once it has one. */
  get isOnOneLine(): boolean {
    if (this.cell === null || this.keepsLines !== null) return false;
    const row = this.row as Element;
    this.isHeaded ??= this.table !== null && hasHeaderRow(this.table);
    this.isDataRow ??= this.isHeaded || hasHeaderCell(row) || holdsValues(row);
    return this.isDataRow;
  }

  /** A row that a role or a rule has put inside a cell is part of that cell. */
  startRow(row: Element): void {
    if (this.cell !== null) return;
    this.columns.startRow();
    this.row = row;
    this.isDataRow = undefined;
  }
}

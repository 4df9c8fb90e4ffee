import type { Element } from '../parse/tree.js';

/** Row spans are followed this far across, which keeps the cost of a row bounded. */
const TRACKED_COLUMNS = 128;
const WIDEST_SPAN = 1000;

function spanOf(cell: Element, name: string): number {
  const value = cell.attributes.get(name);
  const span = value === undefined ? 1 : Number.parseInt(value, 10);
  return span >= 0 ? span : 1;
}

/** How many rows a cell covers. Zero means the rest of its group. */
export function rowSpanOf(cell: Element): number {
  return spanOf(cell, 'rowspan') || Number.POSITIVE_INFINITY;
}

/** Finds the column of each cell of one table. https://html.spec.whatwg.org/multipage/tables.html#forming-a-table */
export class Columns {
  /** Where the last placed cell starts and ends. */
  start = 0;
  end = 0;
  private row = 0;
  /** For each column, the first row that a cell from above no longer covers. */
  private freeFrom: number[] = [];

  startRowGroup(): void {
    if (this.freeFrom.length > 0) this.freeFrom = [];
  }

  startRow(): void {
    this.row++;
    this.start = 0;
    this.end = 0;
  }

  /** Returns how many columns on from the previous cell this one starts. */
  place(cell: Element): number {
    const previous = this.start;
    let column = this.end;
    while (column < this.freeFrom.length && (this.freeFrom[column] as number) > this.row) column++;
    this.start = column;
    this.end = column + Math.min(spanOf(cell, 'colspan') || 1, WIDEST_SPAN);
    const rows = rowSpanOf(cell);
    if (rows > 1) {
      const end = Math.min(this.end, TRACKED_COLUMNS);
      while (this.freeFrom.length < end) this.freeFrom.push(0);
      this.freeFrom.fill(this.row + rows, column, end);
    }
    return column - previous;
  }
}

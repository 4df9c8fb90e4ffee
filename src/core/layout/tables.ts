import type { Element } from '../parse/tree.js';
import { type Box, INLINE } from '../style/box.js';
import { isDataRow, isDeclaredData } from './data-or-layout.js';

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

/** Where the layout stands in one table. */
export class TablePlace {
  /** The columns at which the last placed cell starts and ends. */
  start = 0;
  end = 0;
  row: Element | null = null;
  /** The open cell of that row, where data rows are joined. */
  cell: Element | null = null;
  /** Code or a heading inside that cell, which keeps its lines. */
  keepsLines: Element | null = null;
  private rowCount = 0;
  /** For each column, the first row that a cell from above no longer covers. */
  private freeFrom: number[] = [];
  private isData: boolean | undefined;
  private isInDataRow: boolean | undefined;

  constructor(
    private readonly table: Element | null,
    private readonly box: Box = INLINE,
  ) {}

  /** Whether breaks become spaces here. A row is judged only once it has one. */
  get isOnOneLine(): boolean {
    if (this.cell === null || this.keepsLines !== null || this.box.isData === false) return false;
    this.isData ??= this.table !== null && isDeclaredData(this.table, this.box);
    this.isInDataRow ??= this.isData || isDataRow(this.row as Element);
    return this.isInDataRow;
  }

  /** A row that a role or a rule has put inside a cell is part of that cell. */
  startRow(row: Element): void {
    if (this.cell !== null) return;
    if (this.row?.parent !== row.parent) this.freeFrom = [];
    this.row = row;
    this.rowCount++;
    this.start = this.end = 0;
    this.isInDataRow = undefined;
  }

  /** Returns how many columns on from the previous cell this one starts. https://html.spec.whatwg.org/#forming-a-table */
  place(cell: Element): number {
    const previous = this.start;
    let column = this.end;
    while (column < this.freeFrom.length && (this.freeFrom[column] as number) > this.rowCount) column++;
    this.start = column;
    this.end = column + Math.min(spanOf(cell, 'colspan') || 1, WIDEST_SPAN);
    const rows = rowSpanOf(cell);
    if (rows > 1) {
      const end = Math.min(this.end, TRACKED_COLUMNS);
      while (this.freeFrom.length < end) this.freeFrom.push(0);
      this.freeFrom.fill(this.rowCount + rows, column, end);
    }
    return column - previous;
  }
}

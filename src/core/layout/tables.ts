import type { Element } from '../parse/tree.js';
import { type Box, INLINE } from '../style/box.js';
import { Columns } from './columns.js';
import { isDataRow, isDeclaredData } from './data-or-layout.js';

/** Where the layout stands in one table. */
export class TablePlace {
  readonly columns = new Columns();
  row: Element | null = null;
  /** The open cell of that row, where data rows are joined. */
  cell: Element | null = null;
  /** Code or a heading inside that cell, which keeps its lines. */
  keepsLines: Element | null = null;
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
    this.columns.startRow();
    this.row = row;
    this.isInDataRow = undefined;
  }
}

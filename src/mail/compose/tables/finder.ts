import type { Range, Span } from '../../../core/layout/layout.js';
import { Role } from '../../../core/style/box.js';

/** A cell that has text. */
export interface FoundCell {
  span: Span;
  columns: Range;
  /** Indexes of the message's lines. */
  firstLine: number;
  endLine: number;
  /** The margin around it. */
  indent: string;
}

export interface FoundRow {
  cells: FoundCell[];
  /** Empty ones included. */
  columnCount: number;
}

export interface FoundTable {
  rows: FoundRow[];
  /** The table, or the block whose children a style has put side by side. */
  owner: Span | null;
  isImplied: boolean;
}

interface OpenTable extends FoundTable {
  /** Null until the open row has text. */
  row: FoundRow | null;
  cell: FoundCell | null;
  /** Whether any row has text in several cells. */
  hasColumns: boolean;
}

function addCell(table: OpenTable, cell: FoundCell): void {
  if (table.row === null) {
    table.row = { cells: [cell], columnCount: 0 };
    table.rows.push(table.row);
  } else {
    table.row.cells.push(cell);
    table.hasColumns = true;
  }
}

/** Notes which lines each cell holds, while the layout is read. */
export class TableFinder {
  /** With only the rows that have text. Inner tables come first. */
  private readonly tables: FoundTable[] = [];
  private readonly outer: OpenTable[] = [];
  private table: OpenTable | undefined;

  openSpan(span: Span, lineCount: number, indent: string): void {
    if (span.is(Role.Cell) && !span.is(Role.TableRow)) this.openCell(span, lineCount, indent);
    if (span.is(Role.Table)) this.openTable(span, false);
    if (span.is(Role.TableRow) && this.table?.cell === null) this.table.row = null;
  }

  closeSpan(span: Span, lineCount: number): void {
    while (this.table?.owner === span) this.closeTable(this.table);
    const { table } = this;
    if (table?.cell?.span !== span) return;
    const { cell } = table;
    table.cell = null;
    cell.endLine = lineCount;
    if (lineCount > cell.firstLine) addCell(table, cell);
    if (table.row !== null) table.row.columnCount = cell.columns.end;
  }

  finish(): FoundTable[] {
    while (this.table !== undefined) this.closeTable(this.table);
    return this.tables;
  }

  private openCell(span: Span, lineCount: number, indent: string): void {
    const table = this.tableFor(span);
    // Other text between the columns that a style has made ends their row.
    if (table.isImplied && table.row?.cells.at(-1)?.endLine !== lineCount) table.row = null;
    const next = table.row?.columnCount ?? 0;
    const columns = (table.isImplied ? null : span.columns) ?? { start: next, end: next + 1 };
    table.cell = { span, columns, firstLine: lineCount, endLine: lineCount, indent };
  }

  private tableFor(cell: Span): OpenTable {
    const { table } = this;
    if (table?.cell === null && (table.isImplied ? table.owner === cell.parent : cell.columns !== null)) return table;
    return this.openTable(cell.parent, true);
  }

  private openTable(owner: Span | null, isImplied: boolean): OpenTable {
    if (this.table !== undefined) this.outer.push(this.table);
    this.table = { rows: [], owner, isImplied, row: null, cell: null, hasColumns: false };
    return this.table;
  }

  private closeTable(table: OpenTable): void {
    if (table.hasColumns) this.tables.push(table);
    this.table = this.outer.pop();
  }
}

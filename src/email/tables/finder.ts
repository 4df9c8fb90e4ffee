import type { Range, Span } from '../../layout/layout.js';
import { Role } from '../../style/box.js';

/** A cell that has text. */
export interface FoundCell {
  span: Span;
  columns: Range;
  /** Indexes of the message's lines. */
  lines: Range;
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
  cell: FoundCell | null;
}

/** Notes which lines each cell holds, while the layout is read. */
export class TableFinder {
  /** With only the rows that have text. Inner tables come first. */
  private readonly tables: FoundTable[] = [];
  private readonly open: OpenTable[] = [];

  openSpan(span: Span, lineCount: number, indent: string): void {
    if (span.is(Role.Cell) && !span.is(Role.TableRow)) this.openCell(span, lineCount, indent);
    if (span.is(Role.Table)) this.open.push({ rows: [], owner: span, isImplied: false, cell: null });
    const table = this.open.at(-1);
    if (span.is(Role.TableRow) && table?.cell === null) table.rows.push({ cells: [], columnCount: 0 });
  }

  closeSpan(span: Span, lineCount: number): void {
    while (this.open.at(-1)?.owner === span) this.closeTable();
    const table = this.open.at(-1);
    if (table?.cell?.span !== span) return;
    const { cell } = table;
    cell.lines.end = lineCount;
    if (lineCount > cell.lines.start) table.rows.at(-1)?.cells.push(cell);
    table.cell = null;
  }

  private openCell(span: Span, lineCount: number, indent: string): void {
    const table = this.tableFor(span);
    const last = table.rows.at(-1);
    // Other text between the columns that a style has made ends their row.
    const isInterrupted = table.isImplied && (last?.cells.at(-1)?.lines.end ?? lineCount) < lineCount;
    if (last === undefined || isInterrupted) table.rows.push({ cells: [], columnCount: 0 });
    const row = table.rows.at(-1) as FoundRow;
    const columns = (table.isImplied ? null : span.columns) ?? { start: row.columnCount, end: row.columnCount + 1 };
    row.columnCount = columns.end;
    table.cell = { span, columns, lines: { start: lineCount, end: lineCount }, indent };
  }

  private tableFor(cell: Span): OpenTable {
    const table = this.open.at(-1);
    if (table?.cell === null && (table.isImplied ? table.owner === cell.parent : cell.columns !== null)) return table;
    const implied = { rows: [], owner: cell.parent, isImplied: true, cell: null };
    this.open.push(implied);
    return implied;
  }

  private closeTable(): void {
    const table = this.open.pop() as OpenTable;
    if (!table.rows.some(({ cells }) => cells.length > 1)) return;
    table.rows = table.rows.filter(({ cells }) => cells.length > 0);
    this.tables.push(table);
  }

  finish(): FoundTable[] {
    while (this.open.length > 0) this.closeTable();
    return this.tables;
  }
}

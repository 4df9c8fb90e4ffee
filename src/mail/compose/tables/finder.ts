import type { Range, Span } from '../../../core/layout/layout.js';
import { Role } from '../../../core/style/box.js';
import type { Cell } from '../line.js';

/** A longer cell is a page of its own. This also bounds what nested tables copy. */
const LONGEST_CELL = 4000;

/** It has no `lines` until the tables inside it have been arranged, only their indexes in the message. */
export interface FoundCell extends Cell {
  firstLine: number;
  endLine: number;
}

/** Its range is that of its lines. */
export interface FoundRow extends Range {
  /** Those that have text. */
  cells: FoundCell[];
  /** Empty ones included. */
  columnCount: number;
  /** The margin around it. */
  indent: string;
  canBeJoined: boolean;
}

export interface FoundTable {
  /** Those that have text. */
  rows: FoundRow[];
  /** The table, or the block whose children a style has put side by side. */
  owner: Span | null;
  isImplied: boolean;
  /** Null until the open row has text. */
  row: FoundRow | null;
  cell: { span: Span; firstLine: number } | null;
}

/** Notes which lines each cell holds, while the layout is read. */
export class TableFinder {
  /** Those with text in several cells of a row. Inner tables come first. */
  private readonly tables: FoundTable[] = [];
  private readonly open: FoundTable[] = [];

  openSpan(span: Span, lineCount: number): void {
    if (span.is(Role.Cell) && !span.is(Role.TableRow)) this.tableFor(span).cell = { span, firstLine: lineCount };
    if (span.is(Role.Table)) this.openTable(span, false);
    const table = this.open.at(-1);
    if (span.is(Role.TableRow) && table?.cell === null) table.row = null;
  }

  closeSpan(span: Span, endLine: number, indent: string): void {
    while (this.open.at(-1)?.owner === span) this.closeTable();
    const table = this.open.at(-1);
    if (table?.cell?.span !== span) return;
    const { firstLine } = table.cell;
    table.cell = null;
    // Other text between the columns that a style has made ends their row.
    if (table.isImplied && table.row?.end !== firstLine) table.row = null;
    const next = table.row?.columnCount ?? 0;
    const { start, end } = (table.isImplied ? null : span.columns) ?? { start: next, end: next + 1 };
    if (table.row === null) {
      if (endLine === firstLine) return;
      table.row = { start: firstLine, end: firstLine, cells: [], columnCount: 0, indent, canBeJoined: true };
      table.rows.push(table.row);
    }
    const { row } = table;
    row.columnCount = end;
    if (endLine === firstLine) return;
    row.canBeJoined &&= row.end === firstLine && span.end - span.start <= LONGEST_CELL;
    row.cells.push({ element: span.element, start, end, lines: [], firstLine, endLine });
    row.end = endLine;
  }

  finish(): FoundTable[] {
    while (this.open.length > 0) this.closeTable();
    return this.tables;
  }

  private tableFor(cell: Span): FoundTable {
    const table = this.open.at(-1);
    if (table?.cell === null && (table.isImplied ? table.owner === cell.parent : cell.columns !== null)) return table;
    return this.openTable(cell.parent, true);
  }

  private openTable(owner: Span | null, isImplied: boolean): FoundTable {
    const table = { rows: [], owner, isImplied, row: null, cell: null };
    this.open.push(table);
    return table;
  }

  private closeTable(): void {
    const table = this.open.pop() as FoundTable;
    if (table.rows.some(({ cells }) => cells.length > 1)) this.tables.push(table);
  }
}

import type { Span } from '../../../core/layout/layout.js';
import { Role } from '../../../core/style/box.js';
import type { Row } from '../line.js';

/** A longer cell is a page of its own. This also bounds what nested tables copy. */
const LONGEST_CELL = 4000;
const MOST_LEVELS_TO_A_TABLE = 8;

/** A table, or a block whose children a style has put side by side, and its rows that have text. */
export type FoundTable = [owner: Span | null, rows: Row[]];
export type FoundTables = Map<Span | null, Row[]>;

/** Takes each cell as it closes, with the range of its lines. */
export function addCell(tables: FoundTables, span: Span, firstLine: number, endLine: number, indent: string): void {
  const table = span.columns && span.closest(Role.Table, MOST_LEVELS_TO_A_TABLE);
  const owner = table ?? span.parent;
  const rows = tables.get(owner) ?? [];
  let row = rows.at(-1);
  // Other text between the columns that a style has made ends their row.
  if (row?.span !== span.parent || (table === null && row.end !== firstLine)) {
    if (endLine === firstLine) return;
    const start = firstLine;
    row = { span: span.parent, start, end: start, cells: [], columnCount: 0, indent, canBeJoined: true, grid: [] };
    rows.push(row);
    tables.set(owner, rows);
  }
  const { start, end } = (table && span.columns) ?? { start: row.columnCount, end: row.columnCount + 1 };
  row.columnCount = end;
  if (endLine === firstLine) return;
  row.canBeJoined &&= row.end === firstLine && span.end - span.start <= LONGEST_CELL;
  row.cells.push({ element: span.element, start, end, lines: [], firstLine, endLine });
  row.end = endLine;
}

/** Those with text in several cells of a row, in the order in which they end, and inner ones first. */
export function withColumns(tables: FoundTables): FoundTable[] {
  const found = [...tables].filter(([, rows]) => rows.some(({ cells }) => cells.length > 1));
  const [startOf, endOf] = [(rows: Row[]) => rows[0]?.start ?? 0, (rows: Row[]) => rows.at(-1)?.end ?? 0];
  return found.sort(([, a], [, b]) => endOf(a) - endOf(b) || startOf(b) - startOf(a));
}

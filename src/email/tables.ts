// Every cell starts out as a block. Here the rows that are data become one line each, which the grid draws later.
import type { Range } from '../layout/layout.js';
import { displayWidth } from '../text/width.js';
import { type Cell, Grid } from './grid.js';
import { Line } from './line.js';
import type { FoundCell, FoundRow } from './table-finder.js';
import { dataRows, endsInAmount, isListItem, isMenu, isOneLine } from './table-shape.js';

/** A longer cell is a page of its own. This also bounds what nested tables copy. */
const LONGEST_CELL = 4000;

/** With a hole for each line that has moved into a row. */
type Lines = (Line | null)[];

interface TableRow {
  cells: Cell[];
  lines: Range;
  columnCount: number;
  indent: string;
}

function canBeJoined({ cells }: FoundRow): boolean {
  return cells.every(
    ({ span, lines }, index) =>
      span.end - span.start <= LONGEST_CELL && (index === 0 || cells[index - 1]?.lines.end === lines.start),
  );
}

function readRow({ cells, columnCount }: FoundRow, all: Lines): TableRow {
  const first = cells[0] as FoundCell;
  return {
    cells: cells.map(({ span, columns, lines }) => ({
      element: span.element,
      ...columns,
      lines: all.slice(lines.start, lines.end).filter((line) => line !== null),
    })),
    lines: { start: first.lines.start, end: (cells.at(-1) as FoundCell).lines.end },
    columnCount,
    indent: first.indent,
  };
}

function firstLineOf({ cells }: TableRow): Line {
  return cells[0]?.lines[0] as Line;
}

/** Takes out the blank lines between rows that follow each other. */
function closeUp(rows: TableRow[]): void {
  for (const [index, row] of rows.entries()) {
    if (rows[index - 1]?.lines.end === row.lines.start) firstLineOf(row).blanksBefore = 0;
  }
}

function joinListItem(row: TableRow, all: Lines): void {
  const marker = firstLineOf(row);
  const { lines } = row.cells[1] as Cell;
  const hanging = row.indent + ' '.repeat(displayWidth(marker.text) + 1);
  for (const [index, line] of lines.entries()) {
    line.lead = (index === 0 ? `${marker.lead}${marker.text} ` : hanging) + line.lead.slice(row.indent.length);
    line.indent = hanging + line.indent.slice(row.indent.length);
  }
  Object.assign(lines[0] as Line, { blanksBefore: marker.blanksBefore, blank: marker.blank });
  all[row.lines.start] = null;
}

function joinRow(row: TableRow, grid: Grid | null, gap: string, all: Lines): void {
  const { cells, indent, columnCount } = row;
  const first = firstLineOf(row);
  const joined = new Line(first.start, { lead: first.lead.slice(0, indent.length), indent });
  joined.blanksBefore = first.blanksBefore;
  joined.blank = first.blank;
  for (const line of cells.flatMap(({ lines }) => lines)) {
    line.lead = line.lead.slice(indent.length);
    line.indent = line.indent.slice(indent.length);
    if (joined.text !== '') joined.append(gap);
    joined.append(line.lead);
    joined.appendLine(line);
  }
  joined.row = { cells, columnCount, grid };
  grid?.add(cells, indent);
  all.fill(null, row.lines.start, row.lines.end)[row.lines.start] = joined;
}

function joinTable(found: FoundRow[], gap: string, all: Lines): void {
  const rows = found.filter(canBeJoined).map((row) => readRow(row, all));
  const several = rows.filter(({ cells }) => cells.length > 1);
  if (several.every(({ cells }) => isListItem(cells))) {
    closeUp(several);
    for (const row of several) joinListItem(row, all);
    return;
  }
  const only = several.length === 1 ? several[0]?.cells : undefined;
  if (only !== undefined && isMenu(only)) {
    if (only.every(isOneLine)) for (const { lines } of only.slice(1)) (lines[0] as Line).blanksBefore = 0;
    return;
  }
  const data = new Set(dataRows(several.map(({ cells }) => cells)));
  const leftmost = [...data].reduce((least, cells) => Math.min(least, (cells[0] as Cell).start), Infinity);
  const firstData = rows.findIndex(({ cells }) => data.has(cells));
  const lastData = rows.findLastIndex(({ cells }) => data.has(cells));
  // A value alone in its row keeps its column, and a line between rows stays close to them.
  const isLoneValue = ({ cells }: TableRow, index: number): boolean =>
    index > firstData && cells.length === 1 && (cells[0] as Cell).start > leftmost && cells[0]?.lines[0]?.row === null;
  const joined = new Set(rows.filter((row, index) => data.has(row.cells) || isLoneValue(row, index)));
  const isBetween = ({ cells }: TableRow, index: number): boolean =>
    index > firstData && index < lastData && cells.length === 1 && cells.every(isOneLine);
  closeUp(rows.filter((row, index) => joined.has(row) || isBetween(row, index)));
  const grid = joined.size > 1 ? new Grid() : null;
  for (const row of joined) joinRow(row, grid, gap, all);
}

/**
 * Templates often make each line of a receipt a table of its own. Amounts line up when columns are counted from the right.
 * Other such rows, like a scale under its labels, each divide the whole width.
 */
function alignLoneRows(lines: Line[]): void {
  const rows = lines.flatMap(({ row }) => row ?? []);
  const hasAmounts = rows.some(({ cells }) => endsInAmount(cells));
  const grid = new Grid();
  for (const row of rows) {
    const place = (column: number): number =>
      hasAmounts ? (column === 0 ? -Infinity : column - row.columnCount) : column / row.columnCount;
    for (const cell of row.cells) Object.assign(cell, { start: place(cell.start), end: place(cell.end) });
    row.grid = grid;
    grid.add(row.cells, (lines[0] as Line).indent);
  }
  for (const line of lines.slice(1)) line.blanksBefore = 0;
}

export function joinTables(lines: Line[], tables: FoundRow[][], gap: string): Line[] {
  if (tables.length === 0) return lines;
  const all: Lines = lines;
  for (const table of tables) joinTable(table, gap, all);
  const joined = all.filter((line) => line !== null);
  for (let start = 0, end = 1; start < joined.length; start = end++) {
    const { row, indent } = joined[start] as Line;
    if (row?.grid !== null) continue;
    while (joined[end]?.row?.grid === null && joined[end]?.lead === indent) end++;
    alignLoneRows(joined.slice(start, end));
  }
  return joined;
}

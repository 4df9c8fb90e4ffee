// Every cell starts out as a block. Here the rows that are data become one line each, which the grid draws later.
import type { Range } from '../layout/layout.js';
import { displayWidth } from '../text/width.js';
import { type Cell, Grid } from './grid.js';
import { Line } from './line.js';
import { alignLoneRows } from './lone-rows.js';
import type { FoundCell, FoundRow } from './table-finder.js';
import { dataRows, isListItem, isMenu, isOneLine } from './table-shape.js';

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

function joinData(rows: TableRow[], gap: string, all: Lines): void {
  const data = new Set(dataRows(rows.map(({ cells }) => cells)));
  const joined = rows.filter(({ cells }) => data.has(cells));
  const start = joined[0]?.lines.start ?? 0;
  const end = joined.at(-1)?.lines.end ?? 0;
  // A line between rows, such as the title of a group, stays close to them.
  const isBetween = ({ lines }: TableRow): boolean =>
    lines.start > start && lines.end < end && lines.end === lines.start + 1;
  closeUp(rows.filter((row) => data.has(row.cells) || isBetween(row)));
  const grid = joined.length > 1 ? new Grid() : null;
  for (const row of joined) joinRow(row, grid, gap, all);
}

function joinTable(found: FoundRow[], gap: string, all: Lines): void {
  const rows = found.filter(canBeJoined).map((row) => readRow(row, all));
  const several = rows.filter(({ cells }) => cells.length > 1);
  const only = several.length === 1 ? several[0]?.cells : undefined;
  if (several.every(({ cells }) => isListItem(cells))) {
    closeUp(several);
    for (const row of several) joinListItem(row, all);
  } else if (only === undefined || !isMenu(only)) {
    joinData(rows, gap, all);
  } else if (only.every(isOneLine)) {
    for (const { lines } of only.slice(1)) (lines[0] as Line).blanksBefore = 0;
  }
}

export function joinTables(lines: Line[], tables: FoundRow[][], gap: string): Line[] {
  if (tables.length === 0) return lines;
  const all: Lines = lines;
  for (const table of tables) joinTable(table, gap, all);
  const joined = all.filter((line) => line !== null);
  alignLoneRows(joined);
  return joined;
}

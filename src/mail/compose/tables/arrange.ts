// Every cell starts out as a block, in the order of the source. Here the rows that are data become one line each,
// which is drawn later, and the cells that stay stacked are grouped as they belong together.

import { isDeclaredData } from '../../../core/layout/data-or-layout.js';
import type { Range } from '../../../core/layout/layout.js';
import { displayWidth } from '../../../core/text/width.js';
import { type AlignedRows, type Cell, Line, linesOf } from '../line.js';
import type { FoundCell, FoundRow, FoundTable } from './finder.js';
import { alignLoneRows } from './lone-rows.js';
import { dataRows, isCaptioned, isHeaded, isListItem, isMenu, isSeparator } from './shape.js';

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
    ({ span, firstLine }, index) =>
      span.end - span.start <= LONGEST_CELL && (index === 0 || cells[index - 1]?.endLine === firstLine),
  );
}

function readCell({ span, columns, firstLine, endLine }: FoundCell, all: Lines): Cell {
  const lines: Line[] = [];
  for (let index = firstLine; index < endLine; index++) if (all[index] !== null) lines.push(all[index] as Line);
  return { element: span.element, start: columns.start, end: columns.end, lines };
}

function readRow({ cells, columnCount }: FoundRow, all: Lines): TableRow {
  const first = cells[0] as FoundCell;
  return {
    cells: cells.map((cell) => readCell(cell, all)),
    lines: { start: first.firstLine, end: (cells.at(-1) as FoundCell).endLine },
    columnCount,
    indent: first.indent,
  };
}

function cellsOf(rows: TableRow[]): Cell[][] {
  return rows.map(({ cells }) => cells);
}

function firstLineOf({ cells }: TableRow): Line {
  return cells[0]?.lines[0] as Line;
}

/** Takes out the blank lines between rows that follow each other. */
function closeUp(rows: TableRow[]): void {
  let end = -1;
  for (const row of rows) {
    if (row.lines.start === end) firstLineOf(row).blanksBefore = 0;
    end = row.lines.end;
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

function joinRow(row: TableRow, grid: AlignedRows | null, gap: string, all: Lines): void {
  const { cells, indent, columnCount } = row;
  const first = firstLineOf(row);
  const joined = new Line(first.start, { lead: first.lead.slice(0, indent.length), indent });
  joined.blanksBefore = first.blanksBefore;
  joined.blank = first.blank;
  for (const line of linesOf(cells)) {
    line.lead = line.lead.slice(indent.length);
    line.indent = line.indent.slice(indent.length);
    if (joined.text !== '') joined.append(gap);
    joined.append(line.lead);
    joined.appendLine(line);
  }
  joined.row = { cells, columnCount, grid };
  grid?.push(cells);
  all.fill(null, row.lines.start, row.lines.end)[row.lines.start] = joined;
}

function joinData(rows: TableRow[], data: Set<Cell[]>, gap: string, all: Lines): void {
  const joined = rows.filter(({ cells }) => data.has(cells));
  const start = joined[0]?.lines.start ?? 0;
  const end = joined.at(-1)?.lines.end ?? 0;
  // A line between rows, such as the title of a group, stays close to them.
  const isBetween = ({ lines }: TableRow): boolean =>
    lines.start > start && lines.end < end && lines.end === lines.start + 1;
  closeUp(rows.filter((row) => data.has(row.cells) || isBetween(row)));
  const grid = joined.length > 1 ? [] : null;
  for (const row of joined) joinRow(row, grid, gap, all);
}

/** Takes out the blank lines between these. */
function closeLines(lines: Line[]): void {
  for (let index = 1; index < lines.length; index++) (lines[index] as Line).blanksBefore = 0;
}

function stackRow({ cells, lines }: TableRow, all: Lines): void {
  if (!isMenu(cells)) {
    // Without its column, only the blank lines around a card show which name its price belongs to.
    if (cells.every((cell) => isCaptioned(cell.lines))) for (const cell of cells) closeLines(cell.lines);
    return;
  }
  closeLines(linesOf(cells));
  for (let index = lines.start + 1; index < lines.end; index++) if (isSeparator(all[index])) all[index] = null;
}

function arrangeTable({ rows: found, owner, isImplied }: FoundTable, gap: string, all: Lines): void {
  const ruling = owner?.box.isData ?? null;
  if (ruling === false) return;
  const rows = found.filter(canBeJoined).map((row) => readRow(row, all));
  const several = rows.filter(({ cells }) => cells.length > 1);
  if (ruling === null && several.every(({ cells }) => isListItem(cells))) {
    closeUp(several);
    for (const row of several) joinListItem(row, all);
    return;
  }
  const isDeclared = owner !== null && !isImplied && isDeclaredData(owner.element, owner.box);
  const isData = ruling ?? isHeaded(cellsOf(rows), isDeclared);
  const data = dataRows(cellsOf(rows), isData);
  if (data.size > 0) joinData(rows, data, gap, all);
  for (const row of several) if (!data.has(row.cells)) stackRow(row, all);
}

export function arrangeTables(lines: Line[], tables: FoundTable[], gap: string): Line[] {
  const all: Lines = lines;
  for (const table of tables) arrangeTable(table, gap, all);
  const arranged = all.filter((line) => line !== null);
  alignLoneRows(arranged);
  return arranged;
}

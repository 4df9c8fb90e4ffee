// Every cell starts out as a block, in the order of the source. Here the rows that are data become one line each,
// which is drawn later, and the cells that stay stacked are grouped as they belong together.

import { isDeclaredData } from '../../../core/layout/data-or-layout.js';
import type { Range } from '../../../core/layout/layout.js';
import { displayWidth } from '../../../core/text/width.js';
import { type Cell, type Grid, Line, linesOf } from '../line.js';
import { areCards, countCardRows } from './cards.js';
import type { FoundCell, FoundRow, FoundTable } from './finder.js';
import { alignLoneRows, runsOf } from './lone-rows.js';
import {
  dataRows,
  haveSameColumns,
  isCaptioned,
  isDataByItself,
  isHeaded,
  isListItem,
  isMenu,
  isSeparator,
} from './shape.js';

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

function joinRow(row: TableRow, grid: Grid | null, gap: string, all: Lines): void {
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

/** Without its column, only the blank lines around a card show which name its price belongs to. */
function closeCards(cards: Line[][]): void {
  if (cards.every(isCaptioned)) for (const card of cards) closeLines(card);
}

function stackRow({ cells, lines }: TableRow, all: Lines): void {
  if (!isMenu(cells)) {
    closeCards(cells.map((cell) => cell.lines));
    return;
  }
  closeLines(linesOf(cells));
  for (let index = lines.start + 1; index < lines.end; index++) if (isSeparator(all[index])) all[index] = null;
}

function stackColumns(rows: TableRow[], all: Lines): void {
  const { cells, lines } = rows[0] as TableRow;
  const cards = cells.map((_, column) => rows.flatMap((row) => (row.cells[column] as Cell).lines));
  closeCards(cards);
  all.fill(null, lines.start, (rows.at(-1) as TableRow).lines.end);
  for (const [index, line] of cards.flat().entries()) all[lines.start + index] = line;
}

function liesUnder(above: TableRow, row: TableRow): boolean {
  return row.cells.length > 1 && above.lines.end === row.lines.start && haveSameColumns(above.cells, row.cells);
}

/** Returns the rows that are not parts of cards. */
function stackCards(rows: TableRow[], all: Lines): TableRow[] {
  const others: TableRow[] = [];
  for (const run of runsOf(rows, liesUnder)) {
    if (areCards(cellsOf(run))) stackColumns(run, all);
    else for (const row of run) others.push(row);
  }
  return others;
}

/** Most tables of a template are one row of columns. */
function arrangeLoneRow(row: TableRow, gap: string, all: Lines): void {
  if (isListItem(row.cells)) joinListItem(row, all);
  else if (isDataByItself(row.cells)) joinRow(row, null, gap, all);
  else stackRow(row, all);
}

function arrangeTable(table: FoundTable, gap: string, all: Lines): void {
  const only = onlyRowOf(table);
  if (only !== null) {
    arrangeLoneRow(readRow(only, all), gap, all);
    return;
  }
  const { rows: found, owner, isImplied } = table;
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
  const others = isData || several.length < 2 ? rows : stackCards(rows, all);
  const data = dataRows(cellsOf(others), isData);
  if (data.size > 0) joinData(others, data, gap, all);
  for (const row of others) if (row.cells.length > 1 && !data.has(row.cells)) stackRow(row, all);
}

function onlyRowOf({ rows, owner }: FoundTable): FoundRow | null {
  const isFree = rows.length === 1 && (owner?.box.isData ?? null) === null;
  return isFree && canBeJoined(rows[0] as FoundRow) ? (rows[0] as FoundRow) : null;
}

/** MJML and React Email make each row a table of its own. */
function continues(above: FoundTable, table: FoundTable): boolean {
  const upper = onlyRowOf(above)?.cells;
  const lower = onlyRowOf(table)?.cells;
  return upper !== undefined && upper.length === lower?.length && upper.at(-1)?.endLine === lower[0]?.firstLine;
}

export function arrangeTables(lines: Line[], tables: FoundTable[], gap: string): Line[] {
  if (tables.length === 0) return lines;
  const all: Lines = lines;
  for (const run of runsOf(tables, continues)) {
    const rows = run.length > 1 ? run.map(({ rows: [row] }) => readRow(row as FoundRow, all)) : [];
    const count = rows.length > 0 ? countCardRows(cellsOf(rows)) : 0;
    if (count > 0) stackColumns(rows.slice(0, count), all);
    for (const table of run.slice(count)) arrangeTable(table, gap, all);
  }
  const arranged = all.filter((line) => line !== null);
  alignLoneRows(arranged);
  return arranged;
}

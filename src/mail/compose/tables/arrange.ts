// Every cell starts out as a block, in the order of the source. Here the rows that are data become one line each,
// which is drawn later, and the cells that stay stacked are grouped as they belong together.

import { displayWidth } from '../../../core/text/width.js';
import { type Cell, Line, linesOf, type Row, runsOf } from '../line.js';
import type { Screen } from '../screen.js';
import { COLON_LABEL, isTitle, spaceRows } from '../spacing.js';
import { BETWEEN_LINKS } from '../tidy.js';
import type { FoundTable } from './finder.js';
import { alignLoneRows } from './lone-rows.js';
import { dataRows, isCaptioned, isListItem, isMenu } from './shape.js';

/** With a hole for each line that has moved into a row. */
type Lines = (Line | null)[];

function firstLineOf({ cells }: Row): Line {
  return cells[0]?.lines[0] as Line;
}

/** Takes out the blank lines between rows that follow each other. */
function closeUp(rows: Row[]): void {
  for (const [index, row] of rows.entries()) if (row.start === rows[index - 1]?.end) firstLineOf(row).blanksBefore = 0;
}

function joinListItem(row: Row, all: Lines): void {
  const marker = firstLineOf(row);
  const { lines } = row.cells[1] as Cell;
  const hanging = row.indent + ' '.repeat(displayWidth(marker.text) + 1);
  for (const [index, line] of lines.entries()) {
    line.lead = (index === 0 ? `${marker.lead}${marker.text} ` : hanging) + line.lead.slice(row.indent.length);
    line.indent = hanging + line.indent.slice(row.indent.length);
  }
  Object.assign(lines[0] as Line, { blanksBefore: marker.blanksBefore, blank: marker.blank });
  all[row.start] = null;
}

function joinRow(row: Row, gap: string, all: Lines): void {
  const { cells, indent } = row;
  const first = firstLineOf(row);
  const joined = new Line(first.start, first.lead.slice(0, indent.length), indent, first.blank);
  joined.blanksBefore = first.blanksBefore;
  const lines = linesOf(cells);
  for (const line of lines) {
    line.lead = line.lead.slice(indent.length);
    line.indent = line.indent.slice(indent.length);
  }
  joined.appendLines(lines, gap);
  joined.row = row;
  all.fill(null, row.start, row.end)[row.start] = joined;
}

/** Takes out the blank lines between these, but for one between two groups of several lines. */
function closeLines(lines: Line[]): void {
  const isClose = lines.map(({ blanksBefore }, index) => index > 0 && blanksBefore === 0);
  for (const [index, line] of lines.entries())
    if (index > 0 && !(isClose[index - 1] && isClose[index + 1])) line.blanksBefore = 0;
}

/** A row of labels above cells that are stacked is stacked with them, each label on its cell. */
function takeLabels({ cells, start, end }: Row, all: Lines, screen: Screen): void {
  const above = all[start - cells.length];
  const labels = linesOf(above?.row?.cells ?? []);
  const isLabel = (line: Line): boolean => COLON_LABEL.test(line.text) || isTitle(line, screen);
  if (labels.length !== cells.length || above?.lead !== '' || !labels.every(isLabel)) return;
  for (const [index, label] of labels.entries()) {
    const { lines } = cells[index] as Cell;
    label.blanksBefore = 1;
    (lines[0] as Line).blanksBefore = 0;
    lines.unshift(label);
  }
  all.fill(null, start - cells.length, end);
  for (const [index, line] of linesOf(cells).entries()) all[start - cells.length + index] = line;
}

function stackRow(row: Row, all: Lines, screen: Screen): void {
  const { cells, start, end } = row;
  if (isMenu(cells)) {
    closeLines(linesOf(cells));
    for (let index = start + 1; index < end; index++) if (BETWEEN_LINKS.test(all[index]?.text ?? '')) all[index] = null;
  } else if (cells.every((cell) => isCaptioned(cell.lines))) {
    // Without its column, only the blank lines around a card show which name its price belongs to.
    for (const cell of cells) closeLines(cell.lines);
  }
  // Columns that wrap onto several rows of the screen are one row here, whose labels stay with their values.
  for (const [index, { lines }] of cells.entries()) {
    const value = cells[index + 1]?.lines[0];
    if (value && lines.length === 1 && COLON_LABEL.test((lines[0] as Line).text)) value.blanksBefore = 0;
  }
  takeLabels(row, all, screen);
}

function arrangeTable([owner, found]: FoundTable, gap: string, all: Lines, screen: Screen): void {
  const ruling = owner?.box.isData ?? null;
  if (ruling === false) return;
  const rows = found.filter((row) => row.canBeJoined);
  const cellRows = rows.map(({ cells }) => cells);
  for (const cells of cellRows) {
    for (const cell of cells) cell.lines = all.slice(cell.firstLine, cell.endLine).filter((line) => line !== null);
  }
  const several = rows.filter(({ cells }) => cells.length > 1);
  if (ruling === null && several.every(({ cells }) => isListItem(cells))) {
    closeUp(several);
    for (const row of several) joinListItem(row, all);
    return;
  }
  const data = dataRows(cellRows, ruling === true);
  const joined = rows.filter(({ cells }) => data.has(cells));
  closeUp(joined);
  const grid = joined.map(({ cells }) => cells);
  for (const row of joined) joinRow(Object.assign(row, { grid }), gap, all);
  for (const row of several) if (!data.has(row.cells)) stackRow(row, all, screen);
}

export function arrangeTables(lines: Line[], tables: FoundTable[], gap: string, screen: Screen): Line[] {
  if (tables.length === 0) return lines;
  const all: Lines = lines;
  for (const table of tables) arrangeTable(table, gap, all, screen);
  const arranged = all.filter((line) => line !== null);
  alignLoneRows(arranged);
  const isClose = (last: Line, next: Line): boolean => !last.row === !next.row && next.blanksBefore === 0;
  for (const run of runsOf(arranged, isClose)) if (run.length > 2 && run[0]?.row) spaceRows(run, screen);
  return arranged;
}

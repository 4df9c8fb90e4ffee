// Templates often make each line of a receipt, or a scale and its labels, a table of its own.
import { displayWidth } from '../../../core/text/width.js';
import { type AlignedRows, type Cell, Line, linesOf, type Row } from '../line.js';
import { endsInAmount, isOneLine } from './shape.js';

const FEWEST_STEPS = 5;
const MOST_LABELS = 3;

type RowLine = Line & { row: Row };

function isLoneRow(line: Line): line is RowLine {
  return line.row?.grid === null;
}

/** Columns are counted from the right, so that amounts line up whatever stands before them. */
function shareColumns(lines: RowLine[]): void {
  const grid: AlignedRows = [];
  for (const [index, line] of lines.entries()) {
    const { row } = line;
    for (const cell of row.cells) {
      cell.start = cell.start === 0 ? -Infinity : cell.start - row.columnCount;
      cell.end -= row.columnCount;
    }
    row.grid = grid;
    grid.push(row.cells);
    if (index > 0) line.blanksBefore = 0;
  }
}

/** Makes the row one cell of the given width, with equal gaps. */
function spread({ row, start }: RowLine, width: number): void {
  const line = new Line(start);
  const parts = linesOf(row.cells);
  let spaces = width - parts.reduce((sum, { text }) => sum + displayWidth(text), 0);
  for (const [index, part] of parts.entries()) {
    const gap = index === 0 ? 0 : Math.max(Math.round(spaces / (parts.length - index)), 1);
    line.append(' '.repeat(gap));
    line.appendLine(part);
    spaces -= gap;
  }
  row.cells = [{ ...(row.cells[0] as Cell), start: 0, end: 1, lines: [line] }];
  row.columnCount = 1;
}

function isScale(lines: RowLine[]): boolean {
  if (lines.length !== 2 || !lines.every((line) => line.row.cells.every(isOneLine) && !line.has('url'))) return false;
  const counts = lines.map(({ row }) => row.cells.length);
  return Math.min(...counts) <= MOST_LABELS && Math.max(...counts) >= FEWEST_STEPS;
}

export function runsOf<Item>(items: Item[], belongs: (last: Item, next: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run !== undefined && belongs(run.at(-1) as Item, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

function alignRun(lines: RowLine[]): void {
  if (isScale(lines)) {
    const width = Math.max(...lines.map(({ text }) => displayWidth(text)));
    for (const line of lines) spread(line, width);
  }
  const isReceipt = lines.some(({ row }) => endsInAmount(row.cells));
  const areAlike = (last: RowLine, next: RowLine): boolean =>
    isReceipt || last.row.columnCount === next.row.columnCount;
  for (const run of runsOf(lines, areAlike)) shareColumns(run);
}

/** Gives columns to the rows that are alone in their tables. Those that follow each other share them. */
export function alignLoneRows(lines: Line[]): void {
  const follows = (last: Line, next: Line): boolean => isLoneRow(last) === isLoneRow(next) && last.indent === next.lead;
  for (const run of runsOf(lines, follows)) if (run.every(isLoneRow)) alignRun(run);
}

// Templates often make each line of a receipt, or a scale and its labels, a table of its own.
import { type Cell, type Line, type Row, runsOf } from '../line.js';
import { endsInAmount, isOneLine } from './shape.js';

const FEWEST_STEPS = 5;
const MOST_LABELS = 3;

type RowLine = Line & { row: Row };

function isLoneRow(line: Line): line is RowLine {
  return line.row?.grid.length === 1;
}

/** Columns are counted from the right, so that amounts line up whatever stands before them. */
function shareColumns(lines: RowLine[]): void {
  const grid = lines.map(({ row }) => row.cells);
  for (const [index, line] of lines.entries()) {
    const { row } = line;
    for (const cell of row.cells) {
      cell.start = cell.start === 0 ? -Infinity : cell.start - row.columnCount;
      cell.end -= row.columnCount;
    }
    row.grid = grid;
    if (index > 0) line.blanksBefore = 0;
  }
}

/** The two or three labels of a scale stand at its ends and its middle, and are aligned as those steps are. */
function spreadLabels(lines: RowLine[]): void {
  if (lines.length !== 2 || !lines.every((line) => line.row.cells.every(isOneLine) && !line.has('url'))) return;
  const [labels, steps] = lines.map(({ row }) => row).sort((a, b) => a.cells.length - b.cells.length) as [Row, Row];
  if (labels.cells.length > MOST_LABELS || steps.cells.length < FEWEST_STEPS) return;
  const stride = (steps.cells.length - 1) / (labels.cells.length - 1);
  const stepAt = (index: number): Cell | undefined => steps.cells[Math.round(index * stride)];
  for (const [index, cell] of labels.cells.entries()) {
    const { start, element } = stepAt(index) as Cell;
    Object.assign(cell, { start, end: stepAt(index + 1)?.start ?? steps.columnCount, element });
  }
  labels.columnCount = steps.columnCount;
}

/** Gives columns to the rows that are alone in their tables. Those that follow each other share them. */
export function alignLoneRows(lines: Line[]): void {
  const follows = (last: Line, next: Line): boolean => isLoneRow(last) === isLoneRow(next) && last.indent === next.lead;
  for (const run of runsOf(lines, follows).filter((each) => each.every(isLoneRow))) {
    spreadLabels(run);
    const isReceipt = run.some(({ row }) => endsInAmount(row.cells));
    runsOf(run, (last, next) => isReceipt || last.row.columnCount === next.row.columnCount).forEach(shareColumns);
  }
}

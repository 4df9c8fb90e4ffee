// A table with more columns than the page has room for.
import { type AlignedRows, type Cell, Line } from '../line.js';
import { DIGIT, isHeadingRow } from './shape.js';

const LONGEST_HEADING = 40;
const MOST_EMPTY_CELLS = 32;

/** By the column in which each starts. Null unless the first row reads as a heading for every value. */
export function headingsOf(grid: AlignedRows): Map<number, string> | null {
  const [first = [], ...others] = grid;
  const headings = new Map(first.map(({ start, lines }) => [start, lines.map(({ text }) => text).join(' ')]));
  const texts = [...headings.values()];
  const isHeading = isHeadingRow(first) || (first.length > 2 && !texts.some((text) => DIGIT.test(text)));
  const used = new Set(others.flatMap((row) => row.map(({ start }) => start)));
  const isWhole = first.every(({ start }) => used.has(start));
  return isHeading && isWhole && texts.every((text) => text.length <= LONGEST_HEADING) ? headings : null;
}

/** Each value on a line after its heading. Without headings, one line in which empty cells keep their place. */
export function wideRow(row: Line, cells: Cell[], grid: AlignedRows, headings: Map<number, string> | null): Line[] {
  const newLine = (isFirst: boolean): Line =>
    new Line(row.start, isFirst ? row.lead : row.indent, row.indent, row.indent.trimEnd());
  if (grid.length === 1) return [Object.assign(row, { row: null, blanksBefore: 0 })];
  if (!headings) {
    const line = newLine(true);
    for (const [index, cell] of cells.entries()) {
      const skipped = cell.start - (cells[index - 1]?.end ?? Math.max(grid[0]?.[0]?.start ?? 0, 0));
      line.append((index === 0 ? '' : ' | ') + '| '.repeat(Math.min(Math.max(skipped, 0), MOST_EMPTY_CELLS)));
      line.appendLines(cell.lines, ' ');
    }
    return [line];
  }
  if (cells === grid[0]) return [];
  return cells.map((cell, index) => {
    const line = newLine(index === 0);
    const heading = headings.get(cell.start);
    if (index === 0 && cells !== grid[1]) line.blanksBefore = 1;
    if (heading !== undefined) line.append(`${heading.replace(/\s?[:：]$/, '')}: `);
    line.appendLines(cell.lines, ' ');
    return line;
  });
}

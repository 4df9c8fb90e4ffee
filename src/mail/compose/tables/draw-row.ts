import { openingChild } from '../../../core/parse/nearby.js';
import type { Element } from '../../../core/parse/tree.js';
import type { Styles } from '../../../core/style/styles.js';
import { displayWidth } from '../../../core/text/width.js';
import { type AlignedRows, type Cell, Line } from '../line.js';
import { wrap } from '../wrap.js';
import type { ColumnEdges } from './column-edges.js';
import { DIGIT, hasPlaceholder, isHeadingRow } from './shape.js';

/** How far into a cell an alignment is looked for. MJML's text lies five elements down. */
const WRAPPER_LEVELS = 6;
const LONGEST_HEADING = 40;
const MOST_EMPTY_CELLS = 32;

/** By the innermost of the row, the cell and the elements that open it to say so. */
function alignsRight(cell: Element, styles: Styles): boolean {
  let isRight = false;
  let element = cell.parent;
  for (let level = 0; element !== null && level <= WRAPPER_LEVELS; level++) {
    const align = element.name === 'img' ? undefined : element.attributes.get('align');
    isRight = styles.styleOf(element).alignsRight ?? (align === undefined ? isRight : align.toLowerCase() === 'right');
    element = level === 0 ? cell : openingChild(element);
  }
  return isRight;
}

function wrapCell({ lines }: Cell, room: number, keepsBlanks: boolean): string[] {
  const texts: string[] = [];
  for (const line of lines) {
    if (keepsBlanks && texts.length > 0 && line.blanksBefore > 0) texts.push('');
    const parts = wrap(line, { room: Math.max(room - line.lead.length, 1) });
    for (const [index, part] of parts.entries()) texts.push((index === 0 ? line.lead : line.indent) + part);
  }
  return texts;
}

/**
 * All cells start on the first line, unless a template would then read differently:
 * with placeholders on several lines, each cell starts on the last line of the one before.
 */
function sideBySide(cells: Cell[], edges: ColumnEdges, gap: string, styles: Styles): string[] {
  const gapWidth = displayWidth(gap);
  const roomOf = ({ start, end }: Cell): number => (edges.get(end) as number) - (edges.get(start) as number) - gapWidth;
  // Beside a single value, such as a price, the paragraphs of a cell read as one.
  const wrapped = cells.map((cell) => wrapCell(cell, roomOf(cell), (cells.at(-1) as Cell).lines.length > 1));
  const keepsOrder = cells.some((cell, index) => (wrapped[index] as string[]).length > 1 && hasPlaceholder(cell));
  const drawn: { text: string; width: number }[] = [];
  for (const [index, cell] of cells.entries()) {
    const left = edges.get(cell.start) as number;
    const room = roomOf(cell);
    let isRight: boolean | undefined;
    let level = keepsOrder ? Math.max(drawn.length - 1, 0) : 0;
    for (const text of wrapped[index] as string[]) {
      // An overhanging word pushes the cells after it down, never out of their columns.
      while (index > 0 && (drawn[level]?.width ?? 0) > left - gapWidth) level++;
      const line = drawn[level] ?? { text: '', width: 0 };
      drawn[level++] = line;
      if (text === '') continue;
      const width = displayWidth(text);
      if (width < room) isRight ??= alignsRight(cell.element, styles);
      const start = isRight ? left + Math.max(room - width, 0) : left;
      const separator = line.text === '' ? ' '.repeat(left) : ' '.repeat(left - gapWidth - line.width) + gap;
      line.text += separator + ' '.repeat(start - left) + text;
      line.width = start + width;
    }
  }
  return drawn.map(({ text }) => text);
}

export function drawRow(cells: Cell[], edges: ColumnEdges, gap: string, styles: Styles): string[] {
  const { lines } = cells[0] as Cell;
  // Stacked labels beside as many stacked values are rows of their own, as long as placeholders keep their order.
  const isPaired = lines.length > 1 && cells.every((cell) => cell.lines.length === lines.length);
  if (!isPaired || cells.filter(hasPlaceholder).length > 1) return sideBySide(cells, edges, gap, styles);
  const pairAt = (index: number): Cell[] => cells.map((cell) => ({ ...cell, lines: [cell.lines[index] as Line] }));
  return lines.flatMap((_, index) => sideBySide(pairAt(index), edges, gap, styles));
}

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

/** For a table too wide for columns: each value after its heading, or one line in which empty cells keep their place. */
export function wideRow(row: Line, cells: Cell[], grid: AlignedRows, headings: Map<number, string> | null): Line[] {
  const newLine = (isFirst: boolean): Line =>
    new Line(row.start, isFirst ? row.lead : row.indent, row.indent, row.indent.trimEnd());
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

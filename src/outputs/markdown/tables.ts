import type { Layout, Span } from '../../core/layout/layout.js';
import { Role } from '../../core/style/box.js';
import type { Grid, Row } from '../../page/tables/grid.js';
import { isCodeBlock } from './code.js';

/** A table inside a cell becomes lines of that cell, which only suits a small one. */
const LONGEST_INNER_TABLE = 400;
/** A longer heading stands above its first column only. */
const LONGEST_REPEATED_HEADING = 100;

/** The data tables whose cells Markdown can hold. The others flow as blocks, unless a rule says that they are data. */
export function drawableGrids(grids: readonly Grid[], layout: Layout): Map<Span, Grid> {
  const holders = grids.length === 0 ? null : holdersOfBlocks(layout);
  const suits = ({ table, width }: Grid): boolean => table.box.isData || (width > 1 && !holders?.has(table));
  return new Map(grids.filter((grid) => grid.isComplete && suits(grid)).map((grid) => [grid.table, grid]));
}

/** The spans around what no cell can hold: a large table, or several lines of code. */
function holdersOfBlocks({ text, spans }: Layout): Set<Span> {
  const holders = new Set<Span>();
  let lineEnd = -1;
  for (const span of spans) {
    if (span.is(Role.Table)) {
      if (span.end - span.start <= LONGEST_INNER_TABLE) continue;
    } else {
      if (!isCodeBlock(span)) continue;
      if (lineEnd < span.start) lineEnd = text.indexOf('\n', span.start) >>> 0;
      if (lineEnd >= span.end) continue;
    }
    for (let above = span.parent; above !== null && !holders.has(above); above = above.parent) holders.add(above);
  }
  return holders;
}

/** The parts of a figure that is split over cells share a column. Marks of emphasis must not run together. */
function joinParts(left: string, right: string): string {
  const [closing, opening] = [/[*~`]*$/.exec(left)?.[0] ?? '', /^[*~`]*/.exec(right)?.[0] ?? ''];
  if (closing !== opening) return `${left} ${right}`;
  return left.slice(0, left.length - closing.length) + right.slice(opening.length);
}

/** Collects the Markdown of a table's cells. A cell that spans others stands in the first of them. */
export class TableWriter {
  private readonly headings = new Map<Span, string>();
  private readonly rows: string[][] = [];
  private row: Span | null = null;
  private readonly headerEnd: number;
  /** Rows of one cell above the other headings. They are written ahead of the table, and not into each column's heading. */
  private readonly titleRows: number;

  constructor(readonly grid: Grid) {
    this.headerEnd = grid.headerRange?.end ?? 0;
    let titles = 0;
    while (titles < grid.headerRows - 1 && grid.isTitle(titles)) titles++;
    this.titleRows = titles;
  }

  holds(span: Span): boolean {
    return this.grid.has(span) && span.start >= (this.grid.rows[this.titleRows] as Row).span.start;
  }

  get isEmpty(): boolean {
    return this.headings.size === 0 && this.rows.length === 0;
  }

  /** The first text for a heading stays, so that a range which cuts the header still has all of it. */
  fill(cell: Span, markdown: string): void {
    const text = markdown.replaceAll('|', '\\|');
    if (cell.end <= this.headerEnd) {
      if (!this.headings.has(cell)) this.headings.set(cell, text);
      return;
    }
    if (cell.parent !== this.row) this.rows.push(this.emptyRow(''));
    this.row = cell.parent;
    const row = this.rows.at(-1) as string[];
    const column = this.grid.columnOf(cell);
    row[column] = row[column] === '' ? text : joinParts(row[column] as string, text);
  }

  /** Markdown has no table without a header row, so that may be empty. */
  toString(): string {
    return [this.header(), this.emptyRow('---'), ...this.rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  }

  private header(): string[] {
    const { grid, headings } = this;
    return grid.header((cell) => {
      const text = headings.get(cell) ?? '';
      if (grid.headerRows === this.titleRows + 1 || text.length > LONGEST_REPEATED_HEADING) headings.delete(cell);
      return text;
    });
  }

  private emptyRow(text: string): string[] {
    return new Array<string>(this.grid.width).fill(text);
  }
}

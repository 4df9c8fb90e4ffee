// Tells tables of data from tables that arrange a page.
import type { Layout, Span } from '../layout/layout.js';
import { Role } from '../style/box.js';
import { isDeclaredData } from '../tables/data-or-layout.js';
import { isCodeBlock } from './code.js';
import { columnOf, Grid } from './grid.js';

/** Without a header row, a cell with several blocks and more text than this is a column of the page. */
const LONGEST_CELL = 400;
/** Spans can make a grid far larger than its source. */
const MOST_SLOTS_PER_CELL = 6;
const PRESENTATION = /^\s*(?:presentation|none)\b/i;

/** What the spans inside a table say about it. */
class Survey {
  /** The cells with text, by row. */
  private readonly rows = new Map<Span, Span[]>();
  private firstRow: Span | null = null;
  private cellCount = 0;
  private readonly boldCells = new Set<Span>();
  private hasBlocks = false;
  /** How far the cells and the caption account for all of the text. */
  private covered: number;
  private endOfCode = 0;

  constructor(
    private readonly table: Span,
    private readonly text: string,
  ) {
    this.covered = table.previousEnd;
  }

  /** Returns false for what no cell in Markdown can hold: a table, or several lines of code. */
  add(span: Span): boolean {
    const { table, rows } = this;
    const parent = span.parent as Span;
    const isCell = span.is(Role.Cell) && parent.is(Role.TableRow) && parent.parent === table;
    if (isCell && this.cellCount++ === 0) this.firstRow = parent;
    if (span.isEmpty) return true;
    const isCaption = span.is(Role.Caption) && parent === table && (rows.size === 0 || span.end === table.end);
    if ((isCell || isCaption) && span.previousEnd === this.covered) this.covered = span.end;
    if (isCell && !rows.has(parent)) rows.set(parent, []);
    if (isCell) rows.get(parent)?.push(span);
    if (span.is(Role.Strong) && span.start === parent.start && span.end === parent.end) this.boldCells.add(parent);
    if (span.is(Role.Heading | Role.Quote | Role.Preformatted)) this.hasBlocks = true;
    if (!isCodeBlock(span) || span.end <= this.endOfCode) return !span.is(Role.Table);
    this.endOfCode = span.end;
    return !this.hasLines(span);
  }

  /** Null for a table that arranges a page. */
  toGrid(): Grid | null {
    const { element, end } = this.table;
    if (this.covered !== end || PRESENTATION.test(element.attributes.get('role') ?? '')) return null;
    const rows = [...this.rows.values()];
    const [first = []] = rows;
    const fullRows = rows.filter((cells) => cells.length > 1).length;
    const isHeaded = first[0]?.parent === this.firstRow && isDeclaredData(element, this.table.box);
    const isColumn = (cell: Span): boolean => cell.end - cell.start > LONGEST_CELL && this.hasLines(cell);
    if (isHeaded ? fullRows === 0 : fullRows < 2 || this.hasBlocks || rows.flat().some(isColumn)) return null;
    const starts = [...new Set(rows.flatMap((cells) => cells.map(columnOf)))].sort((a, b) => a - b);
    if (starts.length * rows.length > MOST_SLOTS_PER_CELL * this.cellCount) return null;
    const hasHeader = isHeaded || first.every((cell) => cell.element.name === 'th' || this.boldCells.has(cell));
    return new Grid(rows, new Map(starts.map((start, index) => [start, index])), hasHeader);
  }

  private hasLines({ start, end }: Span): boolean {
    return this.text.slice(start, end).includes('\n');
  }
}

/** The grid of the table at `index` in the layout's spans, or null if it is to flow as blocks. */
function gridAt({ text, spans }: Layout, index: number): Grid | null {
  const table = spans[index] as Span;
  const survey = new Survey(table, text);
  for (let span = spans[++index]; span !== undefined && span.start < table.end; span = spans[++index]) {
    if (!survey.add(span)) return null;
  }
  return survey.toGrid();
}

export function dataTables(layout: Layout): Map<Span, Grid> {
  const grids = new Map<Span, Grid>();
  layout.spans.forEach((span, index) => {
    const grid = span.is(Role.Table) && !span.isEmpty ? gridAt(layout, index) : null;
    if (grid !== null) grids.set(span, grid);
  });
  return grids;
}

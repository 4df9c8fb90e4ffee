// Tells tables of data from tables that arrange a page, and writes the first kind.
import type { Layout, Span } from '../layout/layout.js';
import { hasHeaderRow } from '../layout/tables.js';
import { Role } from '../style/box.js';

/** Without a header row, a cell with several blocks and more text than this is a column of the page. */
const LONGEST_CELL = 400;
/** Spans can make a grid far larger than its source. */
const MOST_SLOTS_PER_CELL = 6;
const PRESENTATION = /^\s*(?:presentation|none)\b/i;

/** What the spans inside a table say about it. */
interface Survey {
  /** The cells with text, by row. */
  rows: Map<Span, Span[]>;
  firstRow: Span | null;
  cellCount: number;
  /** Where the text that its cells and caption have covered ends. */
  covered: number;
  /** Cells that are bold throughout. */
  bold: Set<Span>;
  /** Whether it holds what a cell in Markdown cannot. */
  isUnfit: boolean;
  hasBlocks: boolean;
}

/** A table of data. Columns in which no cell starts are left out. */
export class Grid {
  private readonly texts = new Map<Span, string>();

  constructor(
    private readonly rows: readonly Span[][],
    private readonly columns: Map<number, number>,
    private readonly hasHeader: boolean,
  ) {
    for (const row of rows) for (const cell of row) this.texts.set(cell, '');
  }

  has(cell: Span): boolean {
    return this.texts.has(cell);
  }

  fill(cell: Span, markdown: string): void {
    this.texts.set(cell, markdown.replaceAll('|', '\\|'));
  }

  isLast(cell: Span): boolean {
    return cell === this.rows.at(-1)?.at(-1);
  }

  toString(): string {
    const rows = this.rows.map((cells) => {
      const slots = this.slots('');
      for (const [index, cell] of cells.entries()) {
        slots[this.columns.get(columnOf(cell, index)) as number] = this.texts.get(cell) as string;
      }
      return slots;
    });
    // Markdown has no table without a header row.
    if (!this.hasHeader) rows.unshift(this.slots(''));
    rows.splice(1, 0, this.slots('---'));
    return rows.map((slots) => `| ${slots.join(' | ')} |`).join('\n');
  }

  private slots(text: string): string[] {
    return new Array<string>(this.columns.size).fill(text);
  }
}

function columnOf(cell: Span, index: number): number {
  return cell.columns?.start ?? index;
}

function gridOf(table: Span, survey: Survey, text: string): Grid | null {
  if (survey.isUnfit || survey.covered !== table.end) return null;
  if (PRESENTATION.test(table.element.attributes.get('role') ?? '')) return null;
  const rows = [...survey.rows.values()];
  const [first = []] = rows;
  const isMarkedHeader = first[0]?.parent === survey.firstRow && hasHeaderRow(table.element);
  const isLong = ({ start, end }: Span): boolean => end - start > LONGEST_CELL && text.slice(start, end).includes('\n');
  const fullRows = rows.filter((cells) => cells.length > 1).length;
  const isData = isMarkedHeader ? fullRows > 0 : fullRows > 1 && !survey.hasBlocks && !rows.flat().some(isLong);
  if (!isData) return null;
  const starts = [...new Set(rows.flatMap((cells) => cells.map(columnOf)))].sort((a, b) => a - b);
  if (starts.length * rows.length > MOST_SLOTS_PER_CELL * survey.cellCount) return null;
  const hasHeader = isMarkedHeader || first.every((cell) => cell.element.name === 'th' || survey.bold.has(cell));
  return new Grid(rows, new Map(starts.map((start, index) => [start, index])), hasHeader);
}

function addPart(survey: Survey, table: Span, span: Span): void {
  const { parent, previousEnd } = span;
  const isCell = span.is(Role.Cell) && parent?.is(Role.TableRow) && parent.parent === table;
  if (isCell && survey.cellCount++ === 0) survey.firstRow = parent;
  if (span.isEmpty) return;
  const isCaption = span.is(Role.Caption) && (survey.rows.size === 0 || span.end === table.end);
  if (isCell || (isCaption && parent === table)) {
    if (previousEnd === survey.covered) survey.covered = span.end;
    if (isCell) survey.rows.get(parent as Span)?.push(span) ?? survey.rows.set(parent as Span, [span]);
  } else if (span.is(Role.Strong) && span.start === parent?.start && span.end === parent.end) {
    survey.bold.add(parent);
  }
  if (span.is(Role.Heading | Role.Quote | Role.Preformatted)) survey.hasBlocks = true;
}

/** The tables of data in a layout. Only a table that holds no other can be one. */
export function dataTables({ text, spans }: Layout): Map<Span, Grid> {
  const grids = new Map<Span, Grid>();
  for (const [index, table] of spans.entries()) {
    if (!table.is(Role.Table) || table.isEmpty) continue;
    const survey: Survey = {
      rows: new Map(),
      firstRow: null,
      cellCount: 0,
      covered: table.previousEnd,
      bold: new Set(),
      isUnfit: false,
      hasBlocks: false,
    };
    for (let next = index + 1; !survey.isUnfit; next++) {
      const span = spans[next];
      if (span === undefined || span.start >= table.end) break;
      const isListing = span.is(Role.Preformatted) && text.slice(span.start, span.end).includes('\n');
      survey.isUnfit = isListing || (span.is(Role.Table) && !span.isEmpty);
      addPart(survey, table, span);
    }
    const grid = gridOf(table, survey, text);
    if (grid !== null) grids.set(table, grid);
  }
  return grids;
}

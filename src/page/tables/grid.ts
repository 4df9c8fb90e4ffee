import { rowSpanOf } from '../../core/layout/columns.js';
import { isHeaderCell, isInTableHead } from '../../core/layout/data-or-layout.js';
import type { Range, Span } from '../../core/layout/layout.js';

/** A row that has text. */
export interface Row {
  span: Span;
  /** Its place among all the rows of its table, which row spans count. */
  number: number;
  /** Those with text. */
  cells: Span[];
  /** Whether it has an empty cell that is no heading, other than the first. */
  lacksValue: boolean;
  /** Where the cells end that are all in bold from the row's start on. */
  boldEnd: number;
}

/** More rows of headings than this are a table of their own. */
const MOST_HEADER_ROWS = 5;

/** The text of a data table, in rows and columns. Empty rows are left out, and so are columns in which no text starts. */
export class Grid {
  /** How many of the rows are its header. */
  readonly headerRows: number;
  /** The source's column for each of ours, and the reverse. */
  private readonly starts: number[];
  private readonly columns: Map<number, number>;
  private readonly rowSpans: Set<Span | null>;

  constructor(
    readonly table: Span,
    readonly caption: Span | null,
    readonly rows: readonly Row[],
    /** Whether its cells and its caption hold all of the table's text. */
    readonly isComplete: boolean,
  ) {
    const starts = new Set<number>();
    for (const { cells } of rows) for (const cell of cells) starts.add(sourceColumns(cell).start);
    this.starts = [...starts].sort((a, b) => a - b);
    this.columns = new Map(this.starts.map((start, index) => [start, index]));
    this.rowSpans = new Set(rows.map(({ span }) => span));
    this.headerRows = this.countHeaderRows();
  }

  get width(): number {
    return this.starts.length;
  }

  /** The stretch of the text that the header rows cover. */
  get headerRange(): Range | null {
    const last = this.rows[this.headerRows - 1];
    return last === undefined ? null : { start: (this.rows[0] as Row).span.start, end: last.span.end };
  }

  /** Where the text of its last row ends. */
  get end(): number {
    return this.rows.at(-1)?.span.end ?? 0;
  }

  /** Whether the span is one of its cells, and has text. */
  has(span: Span): boolean {
    return this.rowSpans.has(span.parent) && span.columns !== null && !span.isEmpty;
  }

  /** Whether a row is one cell across all the columns. */
  isTitle(row: number): boolean {
    const first = this.rows[row]?.cells[0] as Span;
    return this.columnOf(first) === 0 && sourceColumns(first).end > (this.starts.at(-1) as number);
  }

  /** The first column that a cell covers. */
  columnOf(cell: Span): number {
    return this.columns.get(sourceColumns(cell).start) as number;
  }

  /** For the first rows, the cell that covers each column. */
  slots(rowCount = this.rows.length): (Span | null)[][] {
    const covering = new Array<{ cell: Span; row: Row; endRow: number } | undefined>(this.width).fill(undefined);
    return this.rows.slice(0, rowCount).map((row) => {
      for (const cell of row.cells) {
        const entry = { cell, row, endRow: row.number + rowSpanOf(cell.element) };
        const { end } = sourceColumns(cell);
        for (let column = this.columnOf(cell); (this.starts[column] ?? end) < end; column++) covering[column] = entry;
      }
      return covering.map((entry) =>
        entry !== undefined && row.number < entry.endRow && isSameGroup(entry.row, row) ? entry.cell : null,
      );
    });
  }

  /** For each column, the headings above it from top to bottom, joined by a space. */
  header(textOf: (cell: Span) => string): string[] {
    const slots = this.slots(this.headerRows);
    return this.starts.map((_, column) =>
      [...new Set(slots.map((row) => row[column]))]
        .map((cell) => (cell ? textOf(cell) : ''))
        .filter((text) => text !== '')
        .join(' '),
    );
  }

  private countHeaderRows(): number {
    const { rows } = this;
    const [first] = rows;
    if (first === undefined || !(hasOnlyHeadings(first) || first.boldEnd === first.cells.at(-1)?.end)) return 0;
    let count = 1;
    while (
      count < Math.min(rows.length - 1, MOST_HEADER_ROWS) &&
      continuesHeader(rows[count] as Row, rows[count - 1] as Row)
    )
      count++;
    return count;
  }
}

function sourceColumns(cell: Span): Range {
  return cell.columns as Range;
}

function isSameGroup(a: Row, b: Row): boolean {
  return a.span.element.parent === b.span.element.parent;
}

/** The corner above the rows' own headings is often an ordinary cell. */
function hasOnlyHeadings({ span, cells, lacksValue }: Row): boolean {
  if (isInTableHead(span.element)) return true;
  if (lacksValue && cells.length === 1 && sourceColumns(cells[0] as Span).start === 0) return false;
  return cells.every(({ element }, index) => isHeaderCell(element) || (index === 0 && cells.length > 1));
}

/** Outside `thead`, a second row of headings must divide a heading above it. A lone one is the title of a group of rows. */
function continuesHeader(row: Row, above: Row): boolean {
  if (isInTableHead(row.span.element)) return true;
  const isDivided = above.cells.some((cell) => sourceColumns(cell).end - sourceColumns(cell).start > 1);
  return isDivided && row.cells.length > 1 && !row.lacksValue && isSameGroup(row, above) && hasOnlyHeadings(row);
}

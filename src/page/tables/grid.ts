import { isHeaderCell, isInTableHead } from '../../core/layout/data-or-layout.js';
import type { Range, Span } from '../../core/layout/layout.js';
import { rowSpanOf } from '../../core/layout/tables.js';
import { countWhile } from '../../core/text/binary-search.js';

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
const OPENS_FIGURE = /[\d\p{Sc}+−-]/u;
/** For two cells with a tab between them. A dash stands for zero. */
const SPLIT_FIGURE =
  /^(?:\(?[A-Z]{0,3}\p{Sc} ?\(?|\() *\t *\(?[−-]?[\d.—–-]|(?:\d\)?|[—–]) *\t *(?:\) ?%?|% ?\)?)$|^\)\t%$/u;
const LONGEST_SIGN = 5;
const LONGEST_FIGURE = 40;

/** The text of a data table, in rows and columns. Empty rows are left out, and so are columns in which no text starts. */
export class Grid {
  /** How many of the rows are its header. */
  readonly headerRows: number;
  /** The source's column at which each of ours starts. */
  private readonly starts: number[];
  private readonly rowSpans: Set<Span | null>;

  constructor(
    readonly table: Span,
    readonly caption: Span | null,
    readonly rows: readonly Row[],
    /** Whether its cells and its caption hold all of the table's text. */
    readonly isComplete: boolean,
    text: string,
  ) {
    this.rowSpans = new Set(rows.map(({ span }) => span));
    this.headerRows = countHeaderRows(rows, text);
    this.starts = columnStarts(rows, this.headerRows, text);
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

  /** The first column that a cell covers. The parts of a figure that is split over cells have the same. */
  columnOf(cell: Span): number {
    return columnAt(this.starts, cell);
  }

  /** For the first rows, what covers each column: no cell, one, or the parts of a figure. */
  slots(rowCount = this.rows.length): Span[][][] {
    const covering = new Array<{ cells: Span[]; row: Row; endRow: number } | undefined>(this.width).fill(undefined);
    return this.rows.slice(0, rowCount).map((row) => {
      for (const cell of row.cells) {
        const first = this.columnOf(cell);
        const before = covering[first]?.row === row ? covering[first].cells : [];
        const entry = { cells: [...before, cell], row, endRow: row.number + rowSpanOf(cell.element) };
        const { end } = sourceColumns(cell);
        for (let column = first; (this.starts[column] ?? end) < end; column++) covering[column] = entry;
      }
      return covering.map((entry) =>
        entry && row.number < entry.endRow && isSameGroup(entry.row, row) ? entry.cells : [],
      );
    });
  }

  /** For each column, the headings above it from top to bottom, joined by a space. */
  header(textOf: (cell: Span) => string): string[] {
    const slots = this.slots(this.headerRows);
    return this.starts.map((_, column) =>
      Array.from(new Set(slots.flatMap((row) => row[column] ?? [])), textOf)
        .filter((text) => text !== '')
        .join(' '),
    );
  }
}

function columnAt(starts: number[], cell: Span): number {
  return countWhile(starts.length, (index) => (starts[index] as number) <= sourceColumns(cell).start) - 1;
}

/** Financial reports align a figure by giving `$`, `)` and `%` cells of their own. */
function isOneFigure(left: Span, right: Span, text: string): boolean {
  if (right.end - left.start > LONGEST_FIGURE) return false;
  if (left.end - left.start > LONGEST_SIGN && right.end - right.start > LONGEST_SIGN) return false;
  return SPLIT_FIGURE.test(`${text.slice(left.start, left.end)}\t${text.slice(right.start, right.end)}`);
}

/** A column starts wherever text does, unless that text only ever goes on with a figure. */
function columnStarts(rows: readonly Row[], headerRows: number, text: string): number[] {
  const starts = new Set<number>();
  const laterParts = new Set<Span>();
  for (const [index, { cells }] of rows.entries()) {
    // Signs that have a heading, or stand in the first row, are a column of their own.
    const mayJoin = index >= Math.max(headerRows, 1);
    for (const [place, cell] of cells.entries()) {
      starts.add(sourceColumns(cell).start);
      if (mayJoin && place > 0 && isOneFigure(cells[place - 1] as Span, cell, text)) laterParts.add(cell);
    }
  }
  for (const part of laterParts) starts.delete(sourceColumns(part).start);
  const fewest = [...starts].sort((a, b) => a - b);
  if (laterParts.size === 0) return fewest;
  for (const { cells } of rows) {
    const columns = cells.map((cell) => columnAt(fewest, cell));
    for (const [place, cell] of cells.entries()) {
      if (columns[place] === columns[place - 1] && !laterParts.has(cell)) starts.add(sourceColumns(cell).start);
    }
  }
  return [...starts].sort((a, b) => a - b);
}

function countHeaderRows(rows: readonly Row[], text: string): number {
  const [first] = rows;
  if (first === undefined || !(hasOnlyHeadings(first) || first.boldEnd === first.cells.at(-1)?.end)) return 0;
  const most = Math.min(rows.length - 1, MOST_HEADER_ROWS);
  let count = 1;
  while (count < most && continuesHeader(rows, count, text)) count++;
  return count;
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

/**
 * Outside `thead`, a further row of headings must divide a heading above it, or be no row of totals and stand above
 * ordinary cells. A lone heading in the first column is the title of a group of rows.
 */
function continuesHeader(rows: readonly Row[], index: number, text: string): boolean {
  const [above, row] = [rows[index - 1], rows[index]] as [Row, Row];
  if (isInTableHead(row.span.element)) return true;
  if (row.lacksValue || !isSameGroup(row, above) || !hasOnlyHeadings(row)) return false;
  const isDivided = above.cells.some((cell) => sourceColumns(cell).end - sourceColumns(cell).start > 1);
  if (isDivided && row.cells.length > 1) return true;
  const hasNoCorner = sourceColumns(row.cells[0] as Span).start > 0;
  const isWord = ({ start, element }: Span): boolean => isHeaderCell(element) && !OPENS_FIGURE.test(text.charAt(start));
  return (hasNoCorner || (row.cells.length > 1 && row.cells.every(isWord))) && !hasOnlyHeadings(rows.at(-1) as Row);
}

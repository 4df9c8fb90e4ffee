import type { Element } from '../../parse/tree.js';
import { displayWidth } from '../../text/width.js';
import { Grid, type GridCell } from './grid.js';
import { type Frame, Line, type LineSink } from './lines.js';
import { isMarkerRow, joinMarkerRow } from './marker-rows.js';
import { type Cell, dataRows, endsInAmount, MOST_LINES_IN_A_ROW } from './table-shape.js';

export interface TableRules {
  gap: string;
  /** The widest that columns may be aligned to. */
  room: number;
  alignsRight(cell: Element): boolean;
  /** How many characters of URLs have been printed so far. */
  urlLength(): number;
}

/** Nested tables copy a cell's text once per level, so there is a limit to what is copied. */
const LONGEST_LINE_IN_A_ROW = 2000;

const LEFTMOST = -(2 ** 30);

/** Several cells with nothing between them, such as a cell that a style has made a block. */
function canBeJoined(row: Cell[]): boolean {
  return row.length > 1 && row.every((cell, index) => index === 0 || row[index - 1]?.last.next === cell.first);
}

const PLACEHOLDER = /\{[{%]|<%/;

/**
 * The cells of each line of a row. All cells start on the first, unless that would put placeholders out of order:
 * then each starts on the last line of the one before.
 */
function sideBySide(row: Cell[], alignsRight: TableRules['alignsRight']): GridCell[][] {
  const keepsOrder = row.some(({ lines }) => lines?.some((line, level) => level > 0 && PLACEHOLDER.test(line)));
  const levels: GridCell[][] = [];
  for (const { element, lines, start, end } of row) {
    let level = keepsOrder ? Math.max(levels.length - 1, 0) : 0;
    for (const text of lines ?? []) {
      if (level === levels.length) levels.push([]);
      levels[level++]?.push({ text, width: displayWidth(text), start, end, alignsRight: () => alignsRight(element) });
    }
  }
  return levels;
}

function textOf({ row, text }: Line): string {
  return row === null ? text : row.grid.unaligned(row.cells) + text;
}

/** Watches the cells of one table being written as blocks, and at its end rejoins the rows that are data. */
export class Table {
  private readonly rows: Cell[][] = [];
  private readonly lineBefore: Line;
  private readonly frame: Frame;
  private lineBeforeCell: Line;
  private linesBeforeCell = 0;
  private urlLengthBeforeCell = 0;

  constructor(
    private readonly sink: LineSink,
    private readonly rules: TableRules,
  ) {
    this.lineBefore = sink.last;
    this.lineBeforeCell = sink.last;
    this.frame = sink.frame;
  }

  startRow(): void {
    if (this.rows.at(-1)?.length !== 0) this.rows.push([]);
  }

  startCell(): void {
    this.lineBeforeCell = this.sink.last;
    this.linesBeforeCell = this.sink.count;
    this.urlLengthBeforeCell = this.rules.urlLength();
  }

  endCell(element: Element, start: number, end: number): void {
    const first = this.lineBeforeCell.next;
    if (first === null) return;
    const lineCount = this.sink.count - this.linesBeforeCell;
    const urlLength = this.rules.urlLength() - this.urlLengthBeforeCell;
    const { last } = this.sink;
    this.rows.at(-1)?.push({ element, start, end, first, last, lineCount, urlLength, lines: null });
  }

  end(): void {
    if (!this.rows.some(canBeJoined)) return;
    const rows = this.rows.filter((row) => row.length > 0);
    const candidates = rows.filter(canBeJoined);
    for (const row of candidates) for (const cell of row) cell.lines = this.textsOf(cell);
    if (candidates.every(isMarkerRow)) {
      this.joinList(candidates);
      return;
    }
    const joined = dataRows(candidates);
    const [only] = joined;
    if (only === undefined) return;
    if (joined.length === 1 && this.isMenu(only)) this.stack(only);
    else if (rows.length === 1) this.joinLoneRow(only);
    else this.joinRows(rows, new Set(joined));
  }

  private textsOf({ first, lineCount }: Cell): string[] | null {
    if (lineCount > MOST_LINES_IN_A_ROW) return null;
    const texts: string[] = [];
    for (let line: Line | null = first; line !== null && texts.length < lineCount; line = line.next) {
      const text = textOf(line);
      if (line.frame !== this.frame || text.length > LONGEST_LINE_IN_A_ROW) return null;
      texts.push(text);
    }
    return texts;
  }

  private joinList(rows: Cell[][]): void {
    for (const [index, row] of rows.entries()) {
      const { first } = row[0] as Cell;
      if (rows[index - 1]?.[1]?.last.next === first) first.blanksBefore = 0;
    }
    for (const row of rows) joinMarkerRow(row, this.sink);
  }

  /** Links side by side, whose URLs would not fit on one line. */
  private isMenu(row: Cell[]): boolean {
    const line = row.map(({ lines }) => lines?.[0]).join(this.rules.gap);
    return row.some(({ urlLength }) => urlLength > 0) && !endsInAmount(row) && displayWidth(line) > this.rules.room;
  }

  private stack(row: Cell[]): void {
    if (row.every(({ lineCount }) => lineCount === 1)) for (const { first } of row.slice(1)) first.blanksBefore = 0;
  }

  /** Templates often make each line of a receipt a table of its own. */
  private joinLoneRow(row: Cell[]): void {
    const { first } = row[0] as Cell;
    const above = this.lineBefore.next === first && this.lineBefore.frame === this.frame ? this.lineBefore.row : null;
    const shared = above?.grid.joinsTables && Math.abs(above.cells.length - row.length) <= 1 ? above.grid : null;
    if (shared !== null) first.blanksBefore = 0;
    // Counted from the right, so that amounts line up whatever stands before them.
    for (const [index, cell] of row.entries()) {
      cell.start = index === 0 ? LEFTMOST : index - row.length;
      cell.end = index + 1 - row.length;
    }
    this.join(row, shared ?? new Grid(this.rules.gap, true));
  }

  private joinRows(rows: Cell[][], joined: Set<Cell[]>): void {
    const grid = new Grid(this.rules.gap, false);
    const isOneLine = (row: Cell[]): boolean => row.length === 1 && row[0]?.lineCount === 1;
    const firstJoined = rows.findIndex((row) => joined.has(row));
    const lastJoined = rows.findLastIndex((row) => joined.has(row));
    // A caption or a placeholder at either end belongs to the rows.
    let above = firstJoined === 0 ? this.lineBefore.next : null;
    for (const row of rows.slice(firstJoined, lastJoined + 1)) {
      const isTight = joined.has(row) || isOneLine(row);
      if (isTight && above !== null) this.closeUp(above, (row[0] as Cell).first);
      above = isTight ? (row.at(-1) as Cell).last : null;
    }
    if (above !== null && lastJoined === rows.length - 1) this.closeUp(above, this.sink.last);
    for (const row of joined) this.join(row, grid);
  }

  /** Takes out the blank lines between two rows, and around placeholders that stand between them. */
  private closeUp(above: Line, below: Line): void {
    for (let line = above.next; line !== null && line !== below.next; line = line.next) line.blanksBefore = 0;
  }

  private join(row: Cell[], grid: Grid): void {
    const { first } = row[0] as Cell;
    const lines: Line[] = [];
    for (const [level, cells] of sideBySide(row, this.rules.alignsRight).entries()) {
      const line = level === 0 ? first : new Line(this.frame, this.frame.indent, 0, '');
      line.text = '';
      line.row = grid.addRow(cells);
      lines.push(line);
    }
    const replaced = row.reduce((sum, { lineCount }) => sum + lineCount, -1);
    this.sink.replaceAfter(first, (row.at(-1) as Cell).last, replaced, lines.slice(1));
  }
}

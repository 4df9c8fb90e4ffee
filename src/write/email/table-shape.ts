// Markup does not tell a receipt from a page layout, so the shape of the text decides.
import type { Element } from '../../parse/tree.js';
import type { Line } from './lines.js';

/** A cell that has text. */
export interface Cell {
  element: Element;
  start: number;
  end: number;
  first: Line;
  last: Line;
  lineCount: number;
  /** The text of each line; null if there are too many for a row, or some are a list or quote. */
  lines: string[] | null;
  urlLength: number;
}

export const MOST_LINES_IN_A_ROW = 6;
const SHORT = 40;
const LABEL_LINES = 3;
const LABEL_LENGTH = 120;
const AMOUNT = /\p{Sc}\s?[\d{]|\d\s?\p{Sc}|\d[.,]\d\d(?!\d)/u;

/** Without the URLs of links, which say nothing about the shape. */
function lengthOf({ lines, urlLength }: Cell): number {
  return (lines ?? []).reduce((sum, line) => sum + line.length + 1, -1) - urlLength;
}

function isShort(cell: Cell): boolean {
  return cell.lines?.length === 1 && lengthOf(cell) <= SHORT;
}

function isLabel(cell: Cell): boolean {
  return cell.lines !== null && cell.lineCount <= LABEL_LINES && lengthOf(cell) <= LABEL_LENGTH;
}

/** A price belongs beside its item, however the item is described. */
export function endsInAmount(row: Cell[]): boolean {
  const last = row.at(-1) as Cell;
  const isAmount = last.lines !== null && lengthOf(last) <= SHORT / 2 && AMOUNT.test(last.lines[0] as string);
  return isAmount && row.every((cell) => cell.lines !== null);
}

function isJoinable(row: Cell[]): boolean {
  return row.every((cell, index) => (index === 0 ? isLabel(cell) : isShort(cell))) || endsInAmount(row);
}

/** Of the rows with several cells, those that are written as rows. None, for a layout table. */
export function dataRows(rows: Cell[][]): Cell[][] {
  const isMostlyJoinable = 2 * rows.filter(isJoinable).length > rows.length;
  const hasHeader = rows.length >= 2 && (rows[0] as Cell[]).every(isShort);
  if (!isMostlyJoinable && !hasHeader) return rows.filter(endsInAmount);
  return rows.filter((row) => isJoinable(row) || row.every((cell) => cell.lines?.length === 1 || isLabel(cell)));
}

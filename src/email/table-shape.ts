// Markup does not tell a receipt from a page layout, so the shape of the text decides.
import { displayWidth } from '../text/width.js';
import type { Cell } from './grid.js';
import type { Line } from './line.js';

/** Shapes are judged at this width, so that `wrap` does not change what a table is. */
const PAGE = 72;
const GAP = 2;
const FEW_WORDS = 16;

const NUMBER = String.raw`\d[\d\s.,'’]{0,20}`;
const CURRENCY_WORD =
  'kr|zł|Kč|Ft|lei|Fr|Rs|Rp|RM|R|TL|kn|din|Ksh|руб|р|грн|лв|đ|万?円|万?元|만?원|บาท|ر\\.س|د\\.إ|[A-Z]{3}';
const CURRENCY = String.raw`(?:[A-Z]{0,3}\p{Sc}|(?:${CURRENCY_WORD})\.?)`;
const MONEY = String.raw`${CURRENCY}\s?[-−]?${NUMBER}|${NUMBER}(?:[-–]\s?)?${CURRENCY}|${NUMBER}[.,](?:\d\d|[-–])|\p{Sc}\s?\D.*`;
/** With a sign, brackets or a strike before it, and a few characters such as "/ month" after it. */
const AMOUNT = new RegExp(String.raw`^[-−–+(~\s]{0,3}(?:${MONEY})(?![\p{L}\d]).{0,16}$`, 'u');
const LABEL = /^.{1,40}[:：]$/;
const MARKER = /^(?:[-–*•·◦▪■●►›»✓✔]|\d{1,2}[.)])$/;

export function endsInAmount(row: Cell[]): boolean {
  const { lines } = row.at(-1) as Cell;
  return lines.some(({ text }) => AMOUNT.test(text)) && lines.every((line) => 2 * wordsWidth(line) <= PAGE);
}

/** Outlook spaces real lists badly, so templates draw them as tables with the bullet in a cell of its own. */
export function isListItem(row: Cell[]): boolean {
  return row.length === 2 && isOneLine(row[0] as Cell) && MARKER.test(row[0]?.lines[0]?.text ?? '');
}

export function isOneLine({ lines }: Cell): boolean {
  return lines.length === 1;
}

/** Printed URLs say nothing about the shape. */
function wordsWidth(line: Line): number {
  return displayWidth(line.text) - line.urlLength;
}

function fits(row: Cell[], widthOf = wordsWidth): boolean {
  return row.reduce((sum, { lines }) => sum + GAP + Math.max(...lines.map(widthOf)), -GAP) <= PAGE;
}

/** A few words above one another, as in a step indicator, are not prose. */
function isProse({ lines }: Cell): boolean {
  return (
    lines.some((line, index) => index > 0 && line.blanksBefore > 0) &&
    lines.some((line) => wordsWidth(line) > FEW_WORDS)
  );
}

function holdsTable({ lines }: Cell): boolean {
  return lines.length > 1 && lines.some(({ row }) => row !== null);
}

function isLabelled(row: Cell[]): boolean {
  return (row[0] as Cell).lines.every(({ text }) => LABEL.test(text));
}

/** A few words and their value. */
function isField(row: Cell[]): boolean {
  const [name, value] = row as [Cell, Cell];
  const isNamed = isOneLine(name) && name.lines.every((line) => wordsWidth(line) <= FEW_WORDS && !line.has('url'));
  return row.length === 2 && isNamed && !isProse(value) && !holdsTable(value);
}

function isDataByItself(row: Cell[]): boolean {
  if (holdsTable(row.at(-1) as Cell)) return false;
  return endsInAmount(row) || (!row.some(holdsTable) && (isLabelled(row) || (!row.some(isProse) && fits(row))));
}

export function isHeadingRow(row: Cell[]): boolean {
  return row.every(({ element }) => element.name === 'th' || element.parent?.parent?.name === 'thead');
}

/** Links side by side, whose URLs need a line each. */
export function isMenu(row: Cell[]): boolean {
  const hasLinks = row.some(({ lines }) => lines.some((line) => line.has('url')));
  return hasLinks && !endsInAmount(row) && !isLabelled(row) && !fits(row, ({ text }) => displayWidth(text));
}

/** The rows of a table that are written as rows. None, for a layout table. */
export function dataRows(rows: Cell[][]): Cell[][] {
  const start = rows.findIndex((row) => row.length > 1);
  const first = rows[start] as Cell[];
  const isHeaded = rows.length > 1 && isHeadingRow(first) && first.every(isOneLine);
  const several = rows.filter((row) => row.length > 1);
  const isRecord = several.length > 1 && several.every(isField);
  const certain = new Set(isHeaded || isRecord ? several : several.filter(isDataByItself));
  if (certain.size === 0) return [];
  const fitsIn = (row: Cell[]): boolean => isHeaded || (!row.some(holdsTable) && (fits(row) || !row.some(isProse)));
  // A cell that is alone in its row is a value, unless it spans the columns.
  const isValue = ({ start, end, lines }: Cell): boolean =>
    lines[0]?.row === null && (start >= (first[0] as Cell).end || end <= (first.at(-1) as Cell).start);
  return rows.filter(
    (row, index) => certain.has(row) || (index >= start && (row.length > 1 || row.every(isValue)) && fitsIn(row)),
  );
}

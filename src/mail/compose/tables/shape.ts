// Markup does not tell a receipt from a page layout, so the shape of the text decides.
// Reading order comes first: cells of several lines stand side by side only where something shows them to be data.

import { isHeaderCell, isInTableHead } from '../../../core/layout/data-or-layout.js';
import type { Element } from '../../../core/parse/tree.js';
import { POSSIBLE_CURRENCY } from '../../../core/text/currencies.js';
import { lazyPattern } from '../../../core/text/memoize.js';
import { displayWidth } from '../../../core/text/width.js';
import { type Cell, type Line, PAGE_WIDTH, RULE } from '../line.js';
import { COLON_LABEL } from '../spacing.js';

const GAP = 2;
const FEW_WORDS = 16;
const MOST_CAPTION_LINES = 5;

const NUMBER = String.raw`\d[\d\s.,'’]{0,20}`;
const MONEY = String.raw`${POSSIBLE_CURRENCY}\s?[-−]?${NUMBER}|${NUMBER}(?:[-–]\s?)?${POSSIBLE_CURRENCY}|${NUMBER}[.,](?:\d\d|[-–])|\p{Sc}\s?\D.*`;
/** With a sign, brackets or a strike before it, and a few characters such as "/ month" after it. */
const AMOUNT = lazyPattern(String.raw`^[-−–+(~\s]{0,3}(?:${MONEY})(?![\p{L}\d]).{0,16}$`);
const DIGIT_OR_CURRENCY = lazyPattern(String.raw`[\d\p{Sc}]`);
const MARKER = lazyPattern(String.raw`^(?:[-–*•·◦▪■●►›»✓✔]|\p{Extended_Pictographic}\ufe0f?|\d{1,2}[.)])$`);
const LONGEST_MARKER = 3;
const STEP = /^\d{1,2}$/;
const QUANTITY = /^[x×]?\s?\d{1,4}$/;
export const DIGIT = /\d/;

/** Printed URLs, and the space before each, say nothing about the shape. */
function wordsWidth({ text, kept }: Line): number {
  const urls = kept.reduce((sum, { start, end, kind }) => sum + (kind === 'url' ? end - start + 1 : 0), 0);
  return displayWidth(text) - urls;
}

function isAmount({ text }: Line): boolean {
  return DIGIT_OR_CURRENCY().test(text) && AMOUNT().test(text);
}

function isFewWords(line: Line): boolean {
  return wordsWidth(line) <= FEW_WORDS && !line.has('url');
}

/** A name with a few short lines about it. */
export function isCaptioned(lines: Line[]): boolean {
  const isShort = (line: Line): boolean =>
    line.row === null && line.text !== RULE && line.lead === line.indent && wordsWidth(line) <= PAGE_WIDTH;
  return lines.length <= MOST_CAPTION_LINES && lines.every(isShort);
}

export function isOneLine({ lines }: Cell): boolean {
  return lines.length === 1;
}

function hasAmount({ lines }: Cell): boolean {
  return lines.some(isAmount);
}

export function hasPlaceholder({ lines }: Cell): boolean {
  return lines.some((line) => line.has('placeholder'));
}

function hasLink({ lines }: Cell): boolean {
  return lines.some((line) => line.has('url'));
}

/** A few words above one another, as in an address, are not prose. */
function isProse({ lines }: Cell): boolean {
  const hasParagraphs = lines.some((line, index) => index > 0 && line.blanksBefore > 0);
  return hasParagraphs && lines.some((line) => wordsWidth(line) > FEW_WORDS);
}

function holdsTable({ lines }: Cell): boolean {
  return lines.length > 1 && lines.some(({ row }) => row !== null);
}

function fits(row: Cell[], widthOf = wordsWidth): boolean {
  const widest = ({ lines }: Cell): number => Math.max(...lines.map((line) => widthOf(line)));
  return row.reduce((width, cell) => width + GAP + widest(cell), -GAP) <= PAGE_WIDTH;
}

/** Whether its lines come in their own order when the cells stand side by side. */
function readsAcross(row: Cell[]): boolean {
  return row.every((cell, index) => index === row.length - 1 || isOneLine(cell));
}

/** Cards side by side each have an amount among their other lines. */
export function endsInAmount(row: Cell[]): boolean {
  const { lines } = row.at(-1) as Cell;
  if (!lines.some(isAmount) || lines.some((line) => 2 * wordsWidth(line) > PAGE_WIDTH)) return false;
  if (lines.every(isAmount) || readsAcross(row)) return true;
  return isAmount(lines[0] as Line) && !row.slice(0, -1).some(hasAmount) && !hasLink(row.at(-1) as Cell);
}

/** A placeholder may stand for one. */
function isQuantity({ text, kept: [first] }: Line): boolean {
  return QUANTITY.test(text) || (first?.kind === 'placeholder' && first.end - first.start === text.length);
}

function isLabelled(row: Cell[]): boolean {
  const [names, values] = row as [Cell, Cell];
  if (names.lines.every(({ text }) => COLON_LABEL.test(text))) return true;
  // Without colons, it takes words on every line of one side and figures on every line of the other.
  const isPaired = row.length === 2 && names.lines.length > 1 && names.lines.length === values.lines.length;
  const hasFigures = (line: Line): boolean => DIGIT.test(line.text) || line.has('placeholder');
  return isPaired && values.lines.every(hasFigures) && names.lines.every(isFewWords) && !names.lines.some(hasFigures);
}

/** A few words and their value. */
function isField(row: Cell[]): boolean {
  const [name, value] = row as [Cell, Cell];
  return row.length === 2 && isOneLine(name) && name.lines.every(isFewWords) && !isProse(value) && !holdsTable(value);
}

/** Outlook spaces real lists badly, so templates draw them as tables with the bullet in a cell of its own. */
export function isListItem(row: Cell[]): boolean {
  const [marker, item] = row as [Cell, Cell];
  if (row.length !== 2 || !isOneLine(marker)) return false;
  const { text } = marker.lines[0] as Line;
  return text.length <= LONGEST_MARKER && (MARKER().test(text) || (STEP.test(text) && isProse(item)));
}

function isTooWideForUrls(row: Cell[]): boolean {
  return row.some(hasLink) && !fits(row, ({ text }) => displayWidth(text));
}

/** Links side by side, whose URLs need a line each. */
export function isMenu(row: Cell[]): boolean {
  return row.every(isOneLine) && isTooWideForUrls(row);
}

export function isHeadingRow(row: Cell[]): boolean {
  return row.every(({ element }) => isHeaderCell(element) || isInTableHead(element.parent as Element));
}

function isDataByItself(row: Cell[]): boolean {
  const last = row.at(-1) as Cell;
  if (holdsTable(last)) return false;
  if (endsInAmount(row)) return true;
  if (row.some(holdsTable)) return false;
  if (isLabelled(row)) return true;
  return (
    (readsAcross(row) || last.lines.every(isQuantity)) && !row.some(isProse) && fits(row) && !isTooWideForUrls(row)
  );
}

/** Whether a row that is not data by itself belongs with the first row of its table that is. */
function belongsWith(data: Cell[], row: Cell[]): boolean {
  const [first, last] = [row[0], row.at(-1)] as [Cell, Cell];
  const isLong = !isOneLine(first) || 2 * wordsWidth(first.lines[0] as Line) > PAGE_WIDTH;
  const isBesideButton = row.length === 2 && hasLink(last) && isLong;
  if (row.some(holdsTable) || isBesideButton || (row.every(hasLink) && isTooWideForUrls(row))) return false;
  const isInColumns = row.length === data.length && !row.every(hasAmount);
  return (readsAcross(row) || isOneLine(last) || isInColumns) && (fits(row) || !row.some(isProse));
}

/** The rows of a table that are written as rows. None, for a layout table. */
export function dataRows(rows: Cell[][], isRuledData: boolean): Set<Cell[]> {
  const several = rows.filter((row) => row.length > 1);
  const first = several[0] ?? [];
  // Frameworks such as Foundation make every column a `th`, so a header counts only above other cells.
  const isData = isRuledData || (isHeadingRow(first) && !first.some(isProse) && !rows.every(isHeadingRow));
  const certain = isData || (several.length > 1 && several.every(isField)) ? several : several.filter(isDataByItself);
  const data = new Set(certain);
  if (certain.length === 0 || certain.length === rows.length) return data;
  // A cell that is alone in its row is a value, unless it spans the columns.
  const isValue = ({ start, end, lines }: Cell): boolean =>
    lines[0]?.row === null && (start >= (first[0] as Cell).end || end <= (first.at(-1) as Cell).start);
  const belongs = (row: Cell[]): boolean =>
    (row.length > 1 || row.every(isValue)) && (isData || belongsWith(certain[0] as Cell[], row));
  for (const row of rows.slice(rows.indexOf(first))) if (!data.has(row) && belongs(row)) data.add(row);
  return data;
}

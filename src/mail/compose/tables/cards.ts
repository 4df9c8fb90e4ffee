// Cards can be spread over rows: their names in one, their prices in the next. They are read one column at a time.
import type { Cell } from '../line.js';
import { DIGIT, hasAmount, hasLink, hasPlaceholder, isLong, isOneLine, LABEL } from './shape.js';

function isMixed(row: Cell[], test: (cell: Cell) => boolean): boolean {
  return row.some(test) && !row.every(test);
}

function areTitles(row: Cell[]): boolean {
  const has = (pattern: RegExp) => (cell: Cell) => cell.lines.some(({ text }) => pattern.test(text));
  return row.every(isOneLine) && !isMixed(row, has(LABEL)) && !isMixed(row, has(DIGIT));
}

function arePrices(row: Cell[]): boolean {
  return row.every(hasAmount);
}

function areTexts(row: Cell[]): boolean {
  return row.every(isLong);
}

/** Links that all have the same words. */
function areButtons(row: Cell[]): boolean {
  const wordsOf = ({ lines: [line] }: Cell): string | undefined => line?.text.slice(0, line.kept[0]?.start);
  return row.every((cell) => hasLink(cell) && !!wordsOf(cell) && wordsOf(cell) === wordsOf(row[0] as Cell));
}

/** Each row holds one kind of thing, and a few hold what would not stand in every column of a table of data. */
export function areCards(rows: Cell[][]): boolean {
  if (rows.length < 2) return false;
  // Placeholders must keep their order.
  if (rows.some((row) => isMixed(row, hasAmount) || isMixed(row, hasLink) || row.some(hasPlaceholder))) return false;
  const count = (test: (row: Cell[]) => boolean): number => rows.filter(test).length;
  const [prices, buttons, texts] = [count(arePrices), count(areButtons), count(areTexts)];
  if (2 * Math.max(prices, buttons, texts) > rows.length) return false;
  // Labels with their values can stand above two addresses too, so long text must follow titles and nothing else.
  return prices + buttons > 0 || rows.every((row, index) => (index % 2 === 0 ? areTitles(row) : areTexts(row)));
}

/** How many of these rows, each a table of its own, open with cards. A menu can stand above cards, and anything below. */
export function countCardRows(rows: Cell[][]): number {
  const count = rows.findLastIndex((row) => arePrices(row) || areButtons(row) || areTexts(row)) + 1;
  const [first, second] = rows as [Cell[], Cell[]];
  const isMenuAbove = first.some(hasLink) && first.every(isOneLine) && !second.every(isOneLine);
  return !isMenuAbove && areCards(rows.slice(0, count)) ? count : 0;
}

// Blank lines follow what the screen shows, where the tags alone would group the lines in another way.
import { Role } from '../../core/style/box.js';
import { type Line, PAGE_WIDTH } from './line.js';
import type { Screen } from './screen.js';
import type { FoundTable } from './tables/finder.js';

/** From this many pixels on, room reads as a blank line. */
const BLANK_LINE = 10;
/** A few words without figures or a sentence's marks. */
const LABEL = /^(?!--)[^\d.!?,|]{2,30}$/;
export const COLON_LABEL = /^.{1,40}[:：]$/;
/** A label and its value on one line. */
const FIELD = /^[^.!?:：]{2,30}(?:: |：).{0,49}[^.!?:：]$/;
const VALUE = /^(?!--).{0,49}[^.!?:：]$/;

export function isTitle(line: Line, screen: Screen): boolean {
  return LABEL.test(line.text) && screen.isBold(line);
}

/** A label stays with a value or a next field that is close below it, or much closer than the text above it is. */
function holdsValue(label: Line, value: Line, screen: Screen): boolean {
  if (Math.max(label.text.length, value.text.length) > PAGE_WIDTH || value.lead !== label.indent) return false;
  if (FIELD.test(label.text) && FIELD.test(value.text)) return screen.roomAbove(value, BLANK_LINE) < BLANK_LINE;
  if (!LABEL.test(label.text) || !VALUE.test(value.text) || label.has('url')) return false;
  const isBold = screen.isBold(label);
  const isMarked = COLON_LABEL.test(label.text) || (isBold && !screen.isBold(value));
  const limit = isMarked ? 2.5 * BLANK_LINE : BLANK_LINE;
  const room = screen.roomAbove(value, limit);
  // Cells are often padded alike, whatever they hold.
  if (isMarked && room < (screen.spanOf(label)?.is(Role.Cell) ? limit : BLANK_LINE)) return true;
  // With nothing to mark the label, it takes a value that stands out, or a little room that was meant.
  if (!(room < limit) || (room === 0 && isBold === screen.isBold(value))) return false;
  const far = room + Math.max(room, BLANK_LINE);
  return label.blanksBefore > 0 && screen.roomAbove(label, far) >= far;
}

/** The URL of a picture must not read as that of the link above it. */
function followsOtherUrl(above: Line, { kept: [own] }: Line): boolean {
  const other = above.kept.at(-1);
  return own?.kind === 'url' && own.start === 0 && other?.kind === 'url' && above.kept[0]?.start !== 0;
}

/** For lines whose cells are all still blocks. */
export function spaceBlocks(lines: Line[], tables: FoundTable[], screen: Screen): void {
  // No line is tied to one in another column, or to a whole row of them.
  const cellEdges = new Set<number>();
  for (const [, rows] of tables)
    for (const { cells } of rows)
      if (cells.length > 1) for (const { firstLine, endLine } of cells) cellEdges.add(firstLine).add(endLine);
  let paragraph = 0;
  for (let index = 1; index < lines.length; index++) {
    const [above, line, below] = [lines[index - 1] as Line, lines[index] as Line, lines[index + 1]];
    if (line.blanksBefore === 0 && line.lead === line.indent) {
      const opensGroup = index > paragraph + 1 && below?.blanksBefore === 0 && isTitle(line, screen);
      const isApart = opensGroup && !isTitle(above, screen) && isTitle(lines[paragraph] as Line, screen);
      if (isApart || followsOtherUrl(above, line) || screen.roomAbove(line, BLANK_LINE) >= BLANK_LINE)
        line.blanksBefore = 1;
    } else if (line.blanksBefore === 1 && !cellEdges.has(index) && holdsValue(above, line, screen)) {
      line.blanksBefore = 0;
    }
    if (line.blanksBefore > 0) paragraph = index;
  }
}

/** Rows of data stand close, but for those with much more room above them than most of their neighbours have. */
export function spaceRows(rows: Line[], screen: Screen): void {
  const rooms = rows.slice(1).map((row) => screen.roomAbove(row) || 0);
  const usual = rooms.toSorted((a, b) => a - b)[(rooms.length - 1) >> 1] as number;
  for (const [index, room] of rooms.entries()) {
    if (room >= 1.5 * (usual + BLANK_LINE)) (rows[index + 1] as Line).blanksBefore = 1;
  }
}

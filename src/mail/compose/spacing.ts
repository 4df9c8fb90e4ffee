// Blank lines follow what the screen shows, where the tags alone would group the lines in another way.
import { Role } from '../../core/style/box.js';
import type { Line } from './line.js';
import type { Screen } from './screen.js';
import type { FoundTable } from './tables/finder.js';

/** From this many pixels on, room reads as a blank line. */
const BLANK_LINE = 10;
/** A few words without figures or a sentence's marks. */
const LABEL = /^(?!--)[^\d.!?,|]{2,30}$/;
const ENDS_IN_COLON = /[:：]$/;
const VALUE = /^(?!--).{0,49}[^.!?:：]$/;

export function isLabel(line: Line, screen: Screen): boolean {
  return LABEL.test(line.text) && !line.has('url') && (ENDS_IN_COLON.test(line.text) || screen.isBold(line));
}

/** A label stays with a value that is close below it, or much closer than the text above it is. */
function holdsValue(label: Line, value: Line, screen: Screen): boolean {
  const arePair = LABEL.test(label.text) && VALUE.test(value.text) && value.lead === label.indent && !label.has('url');
  if (!arePair) return false;
  const isBold = screen.isBold(label);
  const isMarked = ENDS_IN_COLON.test(label.text) || (isBold && !screen.isBold(value));
  const limit = isMarked ? 2.5 * BLANK_LINE : BLANK_LINE;
  const room = screen.roomAbove(value, limit);
  // Cells are often padded alike, whatever they hold.
  if (isMarked && room < (screen.spanOf(label)?.is(Role.Cell) ? limit : BLANK_LINE)) return true;
  // With nothing to mark the label, it takes a value that stands out, or a little room that was meant.
  if (!(room < limit) || (room === 0 && isBold === screen.isBold(value))) return false;
  const far = room + Math.max(room, BLANK_LINE);
  return label.blanksBefore > 0 && screen.roomAbove(label, far) >= far;
}

function endsInUrl({ text, kept }: Line): boolean {
  return kept.at(-1)?.kind === 'url' && kept.at(-1)?.end === text.length;
}

/** For lines whose cells are all still blocks. */
export function spaceBlocks(lines: Line[], tables: FoundTable[], screen: Screen): void {
  // No line is tied to one in another column, or to a whole row of them.
  const cellEdges = new Set<number>();
  for (const [, rows] of tables)
    for (const { cells } of rows)
      if (cells.length > 1) for (const { firstLine, endLine } of cells) cellEdges.add(firstLine).add(endLine);
  const isTitle = (line: Line): boolean => LABEL.test(line.text) && screen.isBold(line);
  let paragraph = 0;
  for (let index = 1; index < lines.length; index++) {
    const [above, line, below] = [lines[index - 1] as Line, lines[index] as Line, lines[index + 1]];
    // The URL of a picture must not read as that of the link above it.
    const isAmbiguous = endsInUrl(line) && line.kept[0]?.start === 0 && endsInUrl(above) && above.kept[0]?.start !== 0;
    if (line.blanksBefore === 0 && line.lead === line.indent) {
      const opensGroup = index > paragraph + 1 && below?.blanksBefore === 0 && isTitle(line) && !isTitle(above);
      const isApart =
        (opensGroup && isTitle(lines[paragraph] as Line)) || screen.roomAbove(line, BLANK_LINE) >= BLANK_LINE;
      if (isApart || isAmbiguous) line.blanksBefore = 1;
    } else if (line.blanksBefore === 1 && !cellEdges.has(index) && holdsValue(above, line, screen)) {
      line.blanksBefore = 0;
    }
    if (line.blanksBefore > 0) paragraph = index;
    if (isAmbiguous && below?.lead === line.lead && !cellEdges.has(index + 1) && isTitle(below)) {
      // The URL goes below the picture's title.
      [below.blanksBefore, line.blanksBefore] = [1, 0];
      [lines[index], lines[++index]] = [below, line];
    }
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

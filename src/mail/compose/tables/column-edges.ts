import { countWhile } from '../../../core/text/binary-search.js';
import { displayWidth } from '../../../core/text/width.js';
import type { AlignedRows, Cell } from '../line.js';
import { wrap } from '../wrap.js';

/** For each column boundary in use, its distance from the margin. */
export type ColumnEdges = ReadonlyMap<number, number>;

/** No cell wraps to less, which keeps amounts and dates whole. */
const NARROWEST_CELL = 12;

function widthOf({ lines }: Cell): number {
  return lines.reduce((widest, { lead, text }) => Math.max(widest, lead.length + displayWidth(text)), 0);
}

/** A word that would take over half the room, as URLs do, overhangs its column instead. */
function longestWord({ lines }: Cell, room: number): number {
  const words = lines.flatMap((line) => wrap(line, { room: 1 }));
  return Math.max(0, ...words.map(displayWidth).filter((width) => 2 * width <= room));
}

/** Narrows the widest cells, by as little as will do. Null if the columns cannot be made to fit. */
export function columnEdges(grid: AlignedRows, room: number, gap: number): ColumnEdges | null {
  // `flat` would take a hundredth of the whole conversion.
  const cells: Cell[] = [];
  for (const row of grid) for (const cell of row) cells.push(cell);
  cells.sort((a, b) => a.end - b.end);
  const used = new Set<number>();
  for (const { start, end } of cells) used.add(start).add(end);
  const boundaries = [...used].sort((a, b) => a - b);
  const widths = cells.map(widthOf);

  /** Each boundary lies as far left as the cells that end there allow, so empty columns take no room. */
  function attempt(limitFor: (index: number) => number): ColumnEdges | null {
    const edges = new Map<number, number>();
    let edge = 0;
    let next = 0;
    for (const boundary of boundaries) {
      for (let cell = cells[next]; cell?.end === boundary; cell = cells[++next]) {
        const width = Math.min(widths[next] as number, limitFor(next));
        edge = Math.max(edge, (edges.get(cell.start) as number) + width + gap);
      }
      edges.set(boundary, edge);
    }
    return edge - gap <= room ? edges : null;
  }

  const whole = attempt(() => Infinity);
  if (whole !== null) return whole;
  const least = cells.map((cell, index) => ((widths[index] as number) > NARROWEST_CELL ? longestWord(cell, room) : 0));
  const widenedBy = (extra: number): ColumnEdges | null =>
    attempt((index) => Math.max(NARROWEST_CELL + extra, least[index] as number));
  const fitting = countWhile(room - NARROWEST_CELL + 1, (extra) => widenedBy(extra) !== null);
  return fitting === 0 ? null : widenedBy(fitting - 1);
}

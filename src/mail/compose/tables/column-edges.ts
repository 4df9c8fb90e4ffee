import type { Range } from '../../../core/layout/layout.js';
import { displayWidth } from '../../../core/text/width.js';
import type { Cell, Grid } from '../line.js';
import { wrap } from '../wrap.js';

/** For each column boundary in use, its distance from the margin. */
export type Edges = ReadonlyMap<number, number>;

/** No cell wraps to less, which keeps amounts and dates whole. */
const NARROWEST_CELL = 12;

interface Sized extends Range {
  width: number;
}

function widthOf({ lines }: Cell): number {
  return lines.reduce((widest, { lead, text }) => Math.max(widest, lead.length + displayWidth(text)), 0);
}

/** A word that would take over half the room, as URLs do, overhangs its column instead. */
function longestWord({ lines }: Cell, room: number): number {
  const words = lines.flatMap((line) => wrap(line, { room: 1 }));
  return Math.max(0, ...words.map(displayWidth).filter((width) => 2 * width <= room));
}

/** Each boundary lies as far left as the cells that end there allow, so empty columns take no room. */
function edgesFor(cellsByEnd: Sized[], boundaries: number[], gap: number): Edges {
  const edges = new Map<number, number>();
  let edge = 0;
  let next = 0;
  for (const boundary of boundaries) {
    for (let cell = cellsByEnd[next]; cell?.end === boundary; cell = cellsByEnd[++next]) {
      edge = Math.max(edge, (edges.get(cell.start) as number) + cell.width + gap);
    }
    edges.set(boundary, edge);
  }
  return edges;
}

/** Narrows the widest cells, by as little as will do. Null if the columns cannot be made to fit. */
export function columnEdges(grid: Grid, room: number, gap: number): Edges | null {
  const cells: Cell[] = [];
  const used = new Set<number>();
  for (const row of grid) {
    for (const cell of row) {
      cells.push(cell);
      used.add(cell.start).add(cell.end);
    }
  }
  cells.sort((a, b) => a.end - b.end);
  const boundaries = [...used].sort((a, b) => a - b);
  const widths = cells.map(widthOf);
  const attempt = (limitFor: (index: number) => number): Edges | null => {
    const sized = cells.map(({ start, end }, index) => {
      return { start, end, width: Math.min(widths[index] as number, limitFor(index)) };
    });
    const edges = edgesFor(sized, boundaries, gap);
    return (edges.get(boundaries.at(-1) as number) as number) - gap <= room ? edges : null;
  };
  let best = attempt(() => Infinity);
  if (best !== null) return best;
  const least = cells.map((cell, index) => ((widths[index] as number) > NARROWEST_CELL ? longestWord(cell, room) : 0));
  for (let low = NARROWEST_CELL, high = room; low <= high; ) {
    const limit = (low + high) >> 1;
    const edges = attempt((index) => Math.max(limit, least[index] as number));
    if (edges === null) high = limit - 1;
    else low = limit + 1;
    best = edges ?? best;
  }
  return best;
}

import type { Range } from '../layout/layout.js';
import type { Element } from '../parse/tree.js';
import { displayWidth } from '../text/width.js';
import type { Line } from './line.js';
import { wrap } from './wrap.js';

/** Its range is that of its columns. */
export interface Cell extends Range {
  element: Element;
  lines: Line[];
}

export interface Row {
  cells: Cell[];
  columnCount: number;
  /** Null while it is the only row of its table, and may yet share columns with its neighbours. */
  grid: Grid | null;
}

/** For each column boundary in use, its distance from the margin. */
export type Edges = ReadonlyMap<number, number>;

/** No cell wraps to less, which keeps amounts and dates whole. */
const NARROWEST_CELL = 12;

interface Sized extends Range {
  width: number;
}

function widthOf({ lines }: Cell): number {
  return Math.max(...lines.map(({ lead, text }) => lead.length + displayWidth(text)));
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

/** The columns that some rows share. */
export class Grid {
  readonly rows: Cell[][] = [];
  private indent = 0;
  private edges: Edges | null | undefined;

  add(row: Cell[], indent: string): void {
    this.rows.push(row);
    this.indent = indent.length;
  }

  /** Null if the columns cannot be made to fit. */
  edgesWithin(width: number, gap: number): Edges | null {
    if (this.edges === undefined) this.edges = this.fit(width - this.indent, gap);
    return this.edges;
  }

  /** Narrows the widest cells, by as little as will do. */
  private fit(room: number, gap: number): Edges | null {
    const cells = this.rows.flat().sort((a, b) => a.end - b.end);
    const boundaries = [...new Set(cells.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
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
    const least = cells.map((cell, index) =>
      (widths[index] as number) > NARROWEST_CELL ? longestWord(cell, room) : 0,
    );
    for (let low = NARROWEST_CELL, high = room; low <= high; ) {
      const limit = (low + high) >> 1;
      const edges = attempt((index) => Math.max(limit, least[index] as number));
      if (edges === null) high = limit - 1;
      else low = limit + 1;
      best = edges ?? best;
    }
    return best;
  }
}

import { displayWidth } from '../../text/width.js';

export interface GridCell {
  /** With its unbreakable marks. */
  text: string;
  width: number;
  /** The columns that it spans. */
  start: number;
  end: number;
  /** Asked only when the cell is narrower than its columns, since the answer is costly. */
  alignsRight(): boolean;
}

export interface AlignedRow {
  grid: Grid;
  cells: GridCell[];
}

/** The columns that some rows share. Widths are worked out last, as adjacent tables may still add rows. */
export class Grid {
  private readonly cells: GridCell[] = [];
  /** For each column boundary in use, its distance from the margin. */
  private edges: Map<number, number> | null = null;
  private width = 0;

  constructor(
    private readonly gap: string,
    /** Whether each row came from a table of its own. */
    readonly joinsTables: boolean,
  ) {}

  addRow(cells: GridCell[]): AlignedRow {
    for (const cell of cells) this.cells.push(cell);
    return { grid: this, cells };
  }

  unaligned(cells: GridCell[]): string {
    return cells.map(({ text }) => text).join(this.gap);
  }

  /** Null if the columns need more than `room`. */
  aligned(cells: GridCell[], room: number): string | null {
    const edges = this.edges ?? this.measure();
    if (this.width > room) return null;
    const gapWidth = displayWidth(this.gap);
    let line = '';
    let used = 0;
    for (const [index, cell] of cells.entries()) {
      const left = edges.get(cell.start) as number;
      const rightmost = (edges.get(cell.end) as number) - gapWidth - cell.width;
      const start = rightmost > left && cell.alignsRight() ? rightmost : left;
      if (index > 0) line += ' '.repeat(left - gapWidth - used) + this.gap;
      line += ' '.repeat(start - (index > 0 ? left : 0)) + cell.text;
      used = start + cell.width;
    }
    return line;
  }

  /** Each boundary lies as far left as the cells that end there allow, so empty columns take no room. */
  private measure(): Map<number, number> {
    const gapWidth = displayWidth(this.gap);
    const boundaries = new Set<number>();
    for (const { start, end } of this.cells) boundaries.add(start).add(end);
    const cells = this.cells.sort((a, b) => b.end - a.end);
    const edges = new Map<number, number>();
    let edge = 0;
    for (const boundary of [...boundaries].sort((a, b) => a - b)) {
      while (cells.at(-1)?.end === boundary) {
        const { start, width } = cells.pop() as GridCell;
        edge = Math.max(edge, (edges.get(start) as number) + width + gapWidth);
      }
      edges.set(boundary, edge);
    }
    this.width = edge - gapWidth;
    this.edges = edges;
    return edges;
  }
}

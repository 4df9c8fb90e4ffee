import type { Facts } from './facts.js';
import type { Region } from './region.js';

const MOST_BLOCKS_PER_CELL = 3;

interface Shape {
  table: Region;
  rows: number;
  cells: number;
  longestCell: number;
  hasHeader: boolean;
  holdsTable: boolean;
}

/** The tables that hold data. One that lays out a page has another inside, or most of its text in one cell. */
export function dataTables({ regions, lengths }: Facts): Region[] {
  const shapes: Shape[] = [];
  const open: Shape[] = [];
  for (const region of regions) {
    while (open.at(-1)?.table.holds(region.first) === false) open.pop();
    const shape = open.at(-1);
    const { name } = region.element;
    if (name === 'table') {
      if (shape) shape.holdsTable = true;
      open.push({ table: region, rows: 0, cells: 0, longestCell: 0, hasHeader: false, holdsTable: false });
      shapes.push(open.at(-1) as Shape);
    } else if (shape && name === 'tr') {
      shape.rows++;
    } else if (shape && (name === 'td' || name === 'th')) {
      shape.cells++;
      shape.longestCell = Math.max(shape.longestCell, lengths.over(region));
      shape.hasHeader ||= name === 'th';
    }
  }
  const holdsData = ({ table, rows, cells, longestCell, hasHeader, holdsTable }: Shape) => {
    const isEven = rows > 1 && cells > rows && 2 * longestCell < lengths.over(table);
    return !holdsTable && table.end - table.first <= MOST_BLOCKS_PER_CELL * cells && (hasHeader || isEven);
  };
  return shapes.filter(holdsData).map(({ table }) => table);
}

import type { Range } from '../../core/layout/layout.js';
import { NestedRanges } from '../../core/layout/ranges.js';
import { shorten } from '../../core/text/shorten.js';
import type { Grid } from '../../page/tables/grid.js';
import { withIndent } from './boundaries.js';

/** Every chunk of a table repeats it. */
const LONGEST_HEADER = 1000;

/** The part of a table below its header. */
interface TableBody extends Range {
  header: string;
}

export function tableBodiesOf(text: string, grids: Iterable<Grid>): NestedRanges<TableBody> {
  const bodies: TableBody[] = [];
  for (const { table, headerRange } of grids) {
    if (headerRange === null) continue;
    const header = shorten(text.slice(withIndent(text, headerRange.start), headerRange.end), LONGEST_HEADER, '…');
    bodies.push({ start: headerRange.end, end: table.end, header });
  }
  return new NestedRanges(bodies);
}

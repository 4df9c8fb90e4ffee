import type { Layout, Range, Span } from '../layout/layout.js';
import { Role } from '../style/box.js';
import { shorten } from '../text/shorten.js';
import { withIndent } from './boundaries.js';
import { NestedRanges } from './ranges.js';

/** What a layout must record for `tableBodiesOf`. */
export const TABLE_ROLES = Role.Table | Role.TableRow | Role.Cell;

/** Every chunk of a table repeats it. */
const LONGEST_HEADER = 1000;

/** The part of a table below its header. */
interface TableBody extends Range {
  header: string;
}

function isHeaderCell({ element }: Span): boolean {
  return (
    element.name === 'th' ||
    element.parent?.parent?.name === 'thead' ||
    element.attributes.get('role') === 'columnheader'
  );
}

/** A header is the rows at the top of a table in which only header cells have text. */
export function tableBodiesOf({ text, spans }: Layout): NestedRanges<TableBody> {
  const headers = new Map<Span, Range>();
  const tablesWithData = new Set<Span>();
  const cells = spans.filter((span) => span.is(Role.Cell) && !span.isEmpty);
  for (const cell of cells) {
    const row = cell.parent;
    const table = row?.parent;
    if (!row?.is(Role.TableRow) || !table?.is(Role.Table) || tablesWithData.has(table)) continue;
    const start = headers.get(table)?.start ?? row.start;
    const isHeader = isHeaderCell(cell);
    if (!isHeader) tablesWithData.add(table);
    headers.set(table, { start, end: isHeader ? row.end : row.previousEnd });
  }
  const bodies: TableBody[] = [];
  for (const [table, { start, end }] of headers) {
    const isForLayout = table.element.attributes.get('role') === 'presentation';
    if (end <= start || end === table.end || isForLayout) continue;
    const header = shorten(text.slice(withIndent(text, start), end), LONGEST_HEADER, '…');
    bodies.push({ start: end, end: table.end, header });
  }
  return new NestedRanges(bodies);
}

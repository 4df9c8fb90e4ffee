// Finds the rows and cells of a layout's data tables.
import { isDataTable, isHeaderCell } from '../../core/layout/data-or-layout.js';
import type { Layout, Span } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import { Role } from '../../core/style/box.js';
import { Grid, type Row } from './grid.js';

/** What a layout must record for `gridsOf`. A first row in bold is a header. */
export const TABLE_ROLES = Role.Table | Role.TableRow | Role.Cell | Role.Caption | Role.Strong;

/** Cells that span many others can make a grid far larger than its source. */
const MOST_SLOTS_PER_CELL = 6;
const MOST_LEVELS_UP = 9;

/** Null for a table without text in any cell, or one that is too large. `parts` are the spans inside it. */
function gridOf(table: Span, parts: Span[], text: string, isEmpty: (cell: Span) => boolean): Grid | null {
  const rows: Row[] = [];
  let row: Row | undefined;
  let caption: Span | null = null;
  let cellCount = 0;
  // Up to here, all of the table's text stands in a cell or the caption.
  let covered = table.previousEnd;
  for (const span of parts) {
    const last = row?.cells.at(-1);
    if (span.is(Role.TableRow)) {
      // A row that a role or a rule has put inside a cell is part of that cell.
      if (span.start < (row?.span.end ?? 0)) continue;
      row = { span, number: (row?.number ?? 0) + 1, cells: [], lacksValue: false, boldEnd: span.previousEnd };
    } else if (span.columns !== null && span.parent === row?.span) {
      cellCount++;
      if (isEmpty(span)) row.lacksValue ||= span.columns.start !== 0 && !isHeaderCell(span.element);
      else if (row.cells.push(span) === 1) rows.push(row);
      if (!span.isEmpty && span.previousEnd === covered) covered = span.end;
    } else if (span.is(Role.Caption) && span.parent === table && !span.isEmpty) {
      caption ??= span;
      if ((rows.length === 0 || span.end === table.end) && span.previousEnd === covered) covered = span.end;
    } else if (span.is(Role.Strong) && last?.start === span.start && last.end === span.end) {
      if (row?.boldEnd === last.previousEnd) row.boldEnd = last.end;
    }
  }
  const grid = new Grid(table, caption, rows, covered === table.end, text);
  return rows.length > 0 && grid.width * rows.length <= MOST_SLOTS_PER_CELL * cellCount ? grid : null;
}

/** The grid of each data table that has text, in order. `isEmpty` is for a caller that has text for more cells. */
export function gridsOf({ spans, text }: Layout, page: Page, isEmpty = (cell: Span): boolean => cell.isEmpty): Grid[] {
  const tables = new Map<Span | null, Span[]>();
  for (const span of spans) {
    if (tables.size > 0 && span.is(TABLE_ROLES)) tables.get(span.closest(Role.Table, MOST_LEVELS_UP))?.push(span);
    if (span.is(Role.Table) && !span.isEmpty && isDataTable(span.element, page)) tables.set(span, []);
  }
  return [...tables].flatMap(([table, parts]) => gridOf(table as Span, parts, text, isEmpty) ?? []);
}

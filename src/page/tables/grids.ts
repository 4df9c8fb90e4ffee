// Finds the rows and cells of a layout's data tables.

import { isDataTable, isHeaderCell } from '../../core/layout/data-or-layout.js';
import type { Layout, Span } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import { Role } from '../../core/style/box.js';
import { Grid, type Row } from './grid.js';

/** What a layout must record for `gridsOf`. A first row in bold is a header. */
export const TABLE_ROLES = Role.Table | Role.TableRow | Role.Cell | Role.Caption | Role.Strong;

/** Spans can make a grid far larger than its source. */
const MOST_SLOTS_PER_CELL = 6;
const MOST_LEVELS_UP = 9;

class GridBuilder {
  private readonly rows: Row[] = [];
  private caption: Span | null = null;
  private row: Row | null = null;
  private cellCount = 0;
  private boldCell: Span | null = null;
  /** How far the cells and the caption account for all of the text. */
  private covered: number;

  constructor(private readonly table: Span) {
    this.covered = table.previousEnd;
  }

  add(span: Span): void {
    const { row } = this;
    if (span.is(Role.TableRow)) {
      // A row that a role or a rule has put inside a cell is part of that cell.
      if (span.start < (row?.span.end ?? 0)) return;
      this.row = { span, number: (row?.number ?? 0) + 1, cells: [], lacksValue: false, boldCells: 0 };
    } else if (span.columns !== null && span.parent === row?.span) {
      this.addCell(span, row);
    } else if (span.is(Role.Caption) && span.parent === this.table && !span.isEmpty) {
      this.caption ??= span;
      if (this.rows.length === 0 || span.end === this.table.end) this.cover(span);
    } else if (span.is(Role.Strong) && row !== null) {
      const cell = row.cells.at(-1);
      if (cell === this.boldCell || cell?.start !== span.start || cell.end !== span.end) return;
      this.boldCell = cell;
      row.boldCells++;
    }
  }

  /** Null for a table without cells, or one that spans have made too large. */
  finish(): Grid | null {
    const { table, rows } = this;
    const grid = new Grid(table, this.caption, rows, this.covered === table.end);
    return rows.length > 0 && grid.width * rows.length <= MOST_SLOTS_PER_CELL * this.cellCount ? grid : null;
  }

  private addCell(cell: Span, row: Row): void {
    this.cellCount++;
    if (cell.isEmpty) {
      row.lacksValue ||= cell.columns?.start !== 0 && !isHeaderCell(cell.element);
      return;
    }
    if (row.cells.push(cell) === 1) this.rows.push(row);
    this.cover(cell);
  }

  private cover(span: Span): void {
    if (span.previousEnd === this.covered) this.covered = span.end;
  }
}

/** The grid of each data table that has text, in order. */
export function gridsOf({ spans }: Layout, page: Page): Grid[] {
  const builders = new Map<Span | null, GridBuilder>();
  for (const span of spans) {
    if (builders.size > 0 && span.is(TABLE_ROLES)) builders.get(span.closest(Role.Table, MOST_LEVELS_UP))?.add(span);
    if (span.is(Role.Table) && !span.isEmpty && isDataTable(span.element, page))
      builders.set(span, new GridBuilder(span));
  }
  return Array.from(builders.values(), (builder) => builder.finish()).filter((grid) => grid !== null);
}

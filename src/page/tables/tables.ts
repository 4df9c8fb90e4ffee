import type { Layout, Span } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import { ResultLimit } from '../../core/result-limit.js';
import { detach } from '../../core/text/detach.js';
import { onOneLine } from '../../core/text/shorten.js';
import type { Table } from '../types.js';
import { gridsOf } from './grids.js';

/** The data tables of a layout that has recorded `TABLE_ROLES`. Spanning cells and nested tables repeat their text. */
export function tablesOf(layout: Layout, page: Page): Table[] {
  const texts = new Map<Span, string>();
  const limit = new ResultLimit(page.document.html, 'The tables', 'Leave "tables" out of add, or exclude that table.');

  function textOf(span: Span | null): string {
    if (span === null) return '';
    limit.add(span.end - span.start);
    if (!texts.has(span)) texts.set(span, detach(onOneLine(layout.text.slice(span.start, span.end))));
    return texts.get(span) as string;
  }

  return gridsOf(layout, page).map((grid) => {
    const rows = grid.slots().slice(grid.headerRows);
    return {
      caption: grid.caption && textOf(grid.caption),
      header: grid.headerRows === 0 ? null : grid.header(textOf),
      rows: rows.map((row) => row.map(textOf)),
      start: grid.table.start,
      end: grid.table.end,
    };
  });
}

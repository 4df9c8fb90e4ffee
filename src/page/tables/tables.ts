import type { Layout, Span } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import type { TextSettings } from '../../core/options/types.js';
import { ResultLimit } from '../../core/result-limit.js';
import { detach } from '../../core/text/char.js';
import { remembered } from '../../core/text/memoize.js';
import { onOneLine } from '../../core/text/shorten.js';
import { iconLabels } from '../images/icons.js';
import type { Table } from '../types.js';
import { gridsOf } from './grids.js';

/** The data tables of a layout that has recorded `TABLE_ROLES`. Spanning cells and nested tables repeat their text. */
export function tablesOf(layout: Layout, page: Page, { images }: TextSettings): Table[] {
  const texts = new Map<Span, string>();
  const limit = new ResultLimit(page.document.html, 'The tables', 'Leave "tables" out of add, or exclude that table.');

  function textOf(span: Span): string {
    const icons = (): string => (span.isEmpty && images !== 'none' ? iconLabels(span.element, page) : '');
    const text = remembered(texts, span, () => detach(icons() || onOneLine(layout.text.slice(span.start, span.end))));
    limit.add(Math.max(text.length, span.end - span.start));
    return text;
  }

  return gridsOf(layout, page, (cell) => cell.isEmpty && textOf(cell) === '').map((grid) => {
    const rows = grid.slots().slice(grid.headerRows);
    return {
      caption: grid.caption && textOf(grid.caption),
      header: grid.headerRows === 0 ? null : grid.header(textOf),
      rows: rows.map((row) => row.map((cells) => cells.map(textOf).join(''))),
      start: grid.table.start,
      end: grid.table.end,
    };
  });
}

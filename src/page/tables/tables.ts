import { PlaintreeError } from '../../core/errors.js';
import type { Layout, Span } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import { detach } from '../../core/text/detach.js';
import { onOneLine } from '../../core/text/shorten.js';
import type { Table } from '../types.js';
import { gridsOf } from './grids.js';

/** Spanning cells and nested tables repeat text, so a small page could give a huge result. */
const FREE_CHARACTERS = 1_000_000;
const MOST_REPEATS = 32;

/** The data tables of a layout that has recorded `TABLE_ROLES`. */
export function tablesOf(layout: Layout, page: Page): Table[] {
  const texts = new Map<Span, string>();
  let charactersLeft = FREE_CHARACTERS + MOST_REPEATS * layout.text.length;

  function textOf(span: Span | null): string {
    if (span === null) return '';
    charactersLeft -= span.end - span.start;
    if (charactersLeft < 0) {
      throw new PlaintreeError(
        'RESULT_TOO_LARGE',
        `With spanning cells and nested tables repeated, the tables would be over ${MOST_REPEATS} times as long as the text. Leave "tables" out of add, or exclude that table.`,
      );
    }
    if (!texts.has(span)) texts.set(span, detach(onOneLine(layout.text.slice(span.start, span.end))));
    return texts.get(span) as string;
  }

  return gridsOf(layout, page).map((grid) => ({
    caption: grid.caption && textOf(grid.caption),
    header: grid.headerRows === 0 ? null : grid.header(textOf),
    rows: grid
      .slots()
      .slice(grid.headerRows)
      .map((row) => row.map(textOf)),
    start: grid.table.start,
    end: grid.table.end,
  }));
}

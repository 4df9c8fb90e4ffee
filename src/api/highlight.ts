import { layOut } from '../core/layout/builder.js';
import { readTextOptions } from '../core/options/rules.js';
import type { TextOptions } from '../core/options/types.js';
import { MARK_ROLES, marksOf } from '../outputs/highlight/marks.js';
import { readRanges } from '../outputs/highlight/read-ranges.js';
import { loadPage } from './load-page.js';

/** A part of a page's text, such as a chunk, a section or a match. `end` is the first index after it. */
export interface TextRange {
  start: number;
  end: number;
}

/** The same HTML, with `<mark>` around the source of each range of what `toText` gives with the same options. */
export function highlight(html: string, ranges: readonly TextRange[], options?: TextOptions): string {
  const settings = readTextOptions(options);
  const page = loadPage(html, settings);
  const layout = layOut(page, settings, { roles: MARK_ROLES, textRuns: true, offsets: true });
  let marked = '';
  let position = 0;
  for (const { start, end } of marksOf(layout, page, readRanges(ranges, layout.text.length))) {
    marked += `${html.slice(position, start)}<mark>${html.slice(start, end)}</mark>`;
    position = end;
  }
  return marked + html.slice(position);
}

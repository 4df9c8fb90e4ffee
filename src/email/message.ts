import { layOut } from '../layout/builder.js';
import type { Layout } from '../layout/layout.js';
import { replay } from '../layout/replay.js';
import type { Settings } from '../options/types.js';
import type { Page } from '../walk/walk.js';
import type { Line } from './line.js';
import { LINE_ROLES, LineReader } from './line-reader.js';
import { joinTables } from './tables.js';
import type { EmailOptions } from './types.js';

export interface Message {
  layout: Layout;
  /** Ready to print, all or some of them. */
  lines: Line[];
}

export function layOutMessage(page: Page, settings: Settings<EmailOptions>): Message {
  // Any separator makes a break between cells. The caller's goes between the columns that are drawn.
  const layout = layOut(
    page,
    { ...settings, cellSeparator: '\t' },
    { roles: LINE_ROLES, breaks: true, linesInCells: true },
  );
  const reader = new LineReader(layout.spans);
  replay(layout, reader);
  return { layout, lines: joinTables(reader.lines, reader.tables.finish(), settings.cellSeparator) };
}

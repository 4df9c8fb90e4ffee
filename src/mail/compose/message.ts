// The steps from a page to the lines of a message, in order.

import { betterAlt } from '../../core/conventions/alt-text.js';
import { PlaintreeError } from '../../core/errors.js';
import { layOut } from '../../core/layout/builder.js';
import type { Layout, Wanted } from '../../core/layout/layout.js';
import { replay } from '../../core/layout/replay.js';
import type { Page } from '../../core/layout/walk.js';
import { Role } from '../../core/style/box.js';
import { endOfMatch } from '../../core/text/char.js';
import { omitImageNoise } from './image-noise.js';
import { type Line, RULE } from './line.js';
import { LINE_ROLES, LineReader } from './line-reader.js';
import { Margins } from './margins.js';
import { CELL_BREAK, phrasesOf } from './phrases.js';
import { Screen } from './screen.js';
import { spaceBlocks } from './spacing.js';
import { arrangeTables } from './tables/arrange.js';
import { withColumns } from './tables/finder.js';
import { tidy } from './tidy.js';
import type { EmailSettings } from './types.js';

export interface Message {
  layout: Layout;
  /** Ready to print, all or some of them. */
  lines: Line[];
}

const LINKS_AND_PICTURES = Role.Link | Role.Url | Role.Image;
const WANTED: Wanted = {
  filler: (span) =>
    span.box.isTicked === null || span.is(Role.ListItem) ? '' : span.box.isTicked ? '[x]' : '[\u00a0]',
  roles: LINE_ROLES | LINKS_AND_PICTURES | Role.Strong,
  linesInCells: true,
  standIn: (image) => betterAlt(image) ?? '',
};
const NEWLINES = /\n+/g;

/** A line costs as much as the text run and the `br` that usually make it, so the same limit bounds both. */
function checkLineCount(text: string, maxNodes: number): void {
  let count = 0;
  for (let start = 0; start !== -1; start = endOfMatch(NEWLINES, text, start)) count++;
  if (2 * (count - 1) <= maxNodes) return;
  throw new PlaintreeError(
    'TOO_MANY_NODES',
    `The message has ${count} lines, which count as two nodes each, over the limit of ${maxNodes}. Split it, or raise the maxNodes option.`,
  );
}

/** Only a message that is yet to be sent has a preview to keep clear of URLs and rules. */
export function layOutMessage(page: Page, settings: EmailSettings, isOutgoing = false): Message {
  // The caller's separator goes between the columns that are drawn.
  const layout = layOut(page, { ...settings, cellSeparator: CELL_BREAK }, WANTED);
  if (layout.text.length > settings.maxNodes) checkLineCount(layout.text, settings.maxNodes);
  const marked = layout.spans.filter((span) => span.is(LINKS_AND_PICTURES) && !span.isEmpty);
  const phrases = phrasesOf(layout.text, marked);
  const postponedUrls = omitImageNoise(phrases, settings, isOutgoing ? new Screen(layout, page.styles) : null);
  const reader = new LineReader(new Margins(layout.spans, settings.bullet));
  const tidied = { ...layout, text: tidy(layout.text, marked, phrases, settings) };
  const screen = new Screen(tidied, page.styles);
  replay(tidied, reader);
  const tables = withColumns(reader.tables);
  spaceBlocks(reader.lines, tables, screen);
  for (const url of postponedUrls) reader.addParagraph(url, 'url');
  const lines = arrangeTables(reader.lines, tables, settings.cellSeparator, screen);
  if (isOutgoing && lines.length > 1 && lines[0]?.text === RULE) lines.shift();
  return { layout, lines };
}

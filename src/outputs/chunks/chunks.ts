import { type Layout, NestedRanges, type Range } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import { ResultLimit } from '../../core/result-limit.js';
import { Role } from '../../core/style/box.js';
import { detach } from '../../core/text/char.js';
import { shorten } from '../../core/text/shorten.js';
import { SECTION_ROLES } from '../../page/outline/sections.js';
import type { Grid } from '../../page/tables/grid.js';
import { gridsOf, TABLE_ROLES } from '../../page/tables/grids.js';
import type { Section } from '../../page/types.js';
import { withIndent } from './boundaries.js';
import { Contexts } from './contexts.js';
import { type ChunkSource, CUT_ROLES, cutsOf } from './cuts.js';
import { markdownSource } from './markdown-source.js';
import type { Chunk, ChunkSettings } from './types.js';

/** What a layout must record for `chunksOf`. With links, its spans nest just as those of a record do. */
export const CHUNK_ROLES = SECTION_ROLES | TABLE_ROLES | CUT_ROLES | Role.Link;

/** Every chunk of a table repeats it. */
const LONGEST_HEADER = 1000;

/** The part of each table below its header. */
function tableBodiesOf(text: string, grids: readonly Grid[]): NestedRanges<Range & { header: string }> {
  const bodies = grids.flatMap(({ table, headerRange }) => {
    if (headerRange === null) return [];
    const header = shorten(text.slice(withIndent(text, headerRange.start), headerRange.end), LONGEST_HEADER, '…');
    return { start: headerRange.end, end: table.end, header };
  });
  return new NestedRanges(bodies);
}

/** For Markdown, the layout must have its breaks too, and `settings.links` is the style of Markdown's links. */
export function chunksOf(
  page: Page,
  layout: Layout,
  sections: readonly Section[],
  headline: string | null,
  settings: ChunkSettings,
): Chunk[] {
  const contexts = new Contexts(headline, settings);
  const limit = new ResultLimit(page.document.html, "The chunks' contexts", 'Give a minSize, or do without context.');
  const plain: ChunkSource = {
    layout,
    sections,
    grids: gridsOf(layout, page),
    textOf: ({ start, end }) => layout.text.slice(start, end),
    toPlain: (range) => range,
  };
  const source = settings.format === 'markdown' ? markdownSource(page, plain, contexts, settings) : plain;
  const tableBodies = tableBodiesOf(layout.text, plain.grids);
  const chunks: Chunk[] = [];
  for (const cut of cutsOf(source, contexts, settings)) {
    const text = detach(source.textOf(cut));
    // A picture without words leaves nothing where its address is too long.
    if (text === '') continue;
    const { start, end } = source.toPlain(cut);
    const tableHeader = tableBodies.at(start)?.header ?? null;
    const chunk: Chunk = { text, start, end, path: [...cut.path], anchor: cut.anchor, tableHeader };
    if (settings.context) chunk.context = contexts.of(cut.path);
    limit.add(chunk.context?.length ?? 0);
    chunks.push(chunk);
  }
  return chunks;
}

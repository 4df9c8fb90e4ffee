import type { Layout } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import type { Settings } from '../../core/options/types.js';
import { Role } from '../../core/style/box.js';
import { detach } from '../../core/text/detach.js';
import { SECTION_ROLES } from '../../page/outline/sections.js';
import { gridsOf, TABLE_ROLES } from '../../page/tables/grids.js';
import type { Section } from '../../page/types.js';
import { type ChunkSource, CUT_ROLES, cutsOf } from './cuts.js';
import { markdownSource } from './markdown-source.js';
import { tableBodiesOf } from './table-headers.js';
import type { Chunk, ChunkOptions } from './types.js';

/** What a layout must record for `chunksOf`. With links, its spans nest just as those of a record do. */
export const CHUNK_ROLES = SECTION_ROLES | TABLE_ROLES | CUT_ROLES | Role.Link;

/** For Markdown, the layout must have its breaks too, and `settings.links` is the style of Markdown's links. */
export function chunksOf(
  page: Page,
  layout: Layout,
  sections: readonly Section[],
  settings: Settings<ChunkOptions>,
): Chunk[] {
  const plain: ChunkSource = {
    layout,
    sections,
    grids: gridsOf(layout, page),
    textOf: ({ start, end }) => layout.text.slice(start, end),
    toPlain: (range) => range,
  };
  const source = settings.format === 'markdown' ? markdownSource(page, plain, settings) : plain;
  const tableBodies = tableBodiesOf(layout.text, plain.grids);
  const chunks: Chunk[] = [];
  for (const cut of cutsOf(source, settings)) {
    const text = detach(source.textOf(cut));
    // A picture without words leaves nothing where its address is too long.
    if (text === '') continue;
    const { start, end } = source.toPlain(cut);
    const tableHeader = tableBodies.at(start)?.header ?? null;
    chunks.push({ text, start, end, path: cut.path, anchor: cut.anchor, tableHeader });
  }
  return chunks;
}

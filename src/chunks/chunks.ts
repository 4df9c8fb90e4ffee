import type { Layout } from '../layout/layout.js';
import type { Settings } from '../options/types.js';
import { SECTION_ROLES } from '../outline/sections.js';
import type { Section } from '../record.js';
import { Role } from '../style/box.js';
import { gridsOf, TABLE_ROLES } from '../tables/grids.js';
import { detach } from '../text/detach.js';
import type { Page } from '../walk/walk.js';
import { PIECE_ROLES, piecesOf, type Source } from './pieces.js';
import { tableBodiesOf } from './table-headers.js';
import type { Chunk, ChunkOptions } from './types.js';

/** What a layout must record for `chunksOf`. With links, its spans nest just as those of a record do. */
export const CHUNK_ROLES = SECTION_ROLES | TABLE_ROLES | PIECE_ROLES | Role.Link;

export function chunksOf(
  page: Page,
  layout: Layout,
  sections: readonly Section[],
  settings: Settings<ChunkOptions>,
): Chunk[] {
  const { text } = layout;
  const grids = [...gridsOf(layout, page).values()];
  const source: Source = { layout, sections, grids, textOf: ({ start, end }) => text.slice(start, end) };
  const tableBodies = tableBodiesOf(text, grids);
  return Array.from(piecesOf(source, settings), (piece) => ({
    text: detach(source.textOf(piece)),
    ...piece,
    tableHeader: tableBodies.at(piece.start)?.header ?? null,
  }));
}

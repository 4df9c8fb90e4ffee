import type { Layout, Range } from '../layout/layout.js';
import type { Settings } from '../options/types.js';
import { SECTION_ROLES } from '../outline/sections.js';
import type { Section } from '../record.js';
import { Role } from '../style/box.js';
import { detach } from '../text/detach.js';
import { inkFrom } from './boundaries.js';
import { Cutter, type Tools } from './cutter.js';
import { type Passage, passagesOf } from './passages.js';
import { countWhile } from './ranges.js';
import { Ruler } from './ruler.js';
import { TABLE_ROLES, tableBodiesOf } from './table-headers.js';
import type { Chunk, ChunkOptions } from './types.js';

const KEPT_WHOLE = Role.Preformatted | Role.TableRow | Role.ListItem;
/** What a layout must record for `chunksOf`. */
export const CHUNK_ROLES = SECTION_ROLES | TABLE_ROLES | KEPT_WHOLE;

function rangesOf(passage: Passage, tools: Tools): Iterable<Range> {
  if (inkFrom(tools.text, passage.start) >= passage.end) return [];
  return tools.size.fits(passage) ? [passage] : new Cutter(tools, passage).ranges();
}

function lastSectionBefore(end: number, { sections }: Passage): Section | undefined {
  return sections[countWhile(sections.length, (index) => (sections[index] as Section).start < end) - 1];
}

export function chunksOf(layout: Layout, sections: readonly Section[], settings: Settings<ChunkOptions>): Chunk[] {
  const { size, overlap, measure } = settings;
  const { text, spans } = layout;
  const tools: Tools = {
    text,
    wholes: spans.filter((span) => span.is(KEPT_WHOLE) && !span.isEmpty),
    size: new Ruler(text, measure, size),
    overlap: overlap === 0 ? null : new Ruler(text, measure, overlap),
  };
  const tableBodies = tableBodiesOf(layout);
  const chunks: Chunk[] = [];
  for (const passage of passagesOf(layout, sections)) {
    for (const { start, end } of rangesOf(passage, tools)) {
      const section = lastSectionBefore(end, passage);
      chunks.push({
        text: detach(text.slice(start, end)),
        start,
        end,
        path: [...(section?.path ?? [])],
        anchor: section?.anchor ?? null,
        tableHeader: tableBodies.at(start)?.header ?? null,
      });
    }
  }
  return chunks;
}

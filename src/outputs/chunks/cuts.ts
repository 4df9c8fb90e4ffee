// Divides a layout into the ranges that become chunks, whatever format they are written in.

import type { Layout, Range } from '../../core/layout/layout.js';
import { lastStartingBefore } from '../../core/layout/ranges.js';
import type { Settings } from '../../core/options/types.js';
import { Role } from '../../core/style/box.js';
import { nextNonSpace } from '../../core/text/char.js';
import type { Grid } from '../../page/tables/grid.js';
import type { Section } from '../../page/types.js';
import { Cutter, type Tools } from './cutter.js';
import { LEAD_IN_ROLES, LeadIns } from './lead-ins.js';
import { type Passage, passagesOf } from './passages.js';
import { Ruler } from './ruler.js';
import type { ChunkOptions } from './types.js';

const KEPT_WHOLE = Role.Preformatted | Role.TableRow | Role.ListItem;
/** What a layout must record for `cutsOf`. */
export const CUT_ROLES = KEPT_WHOLE | LEAD_IN_ROLES;

/** A layout with its structure, and how a range of it is written. */
export interface ChunkSource {
  layout: Layout;
  sections: readonly Section[];
  grids: readonly Grid[];
  textOf(range: Range): string;
  /** Where a range lies in the text of `toText`. */
  toPlain(range: Range): Range;
}

export interface Cut extends Range, Pick<Section, 'path' | 'anchor'> {}

function cutOf({ start, end }: Range, { sections }: Passage): Cut {
  const section = lastStartingBefore(sections, end);
  return { start, end, path: [...(section?.path ?? [])], anchor: section?.anchor ?? null };
}

function joined(first: Cut, next: Cut): Cut {
  const differing = first.path.findIndex((heading, index) => heading !== next.path[index]);
  return { ...first, end: next.end, path: differing === -1 ? first.path : first.path.slice(0, differing) };
}

/** How many passages, from `first` on, it takes to be no longer small, as far as they fit together. */
function countToJoin(passages: readonly Passage[], first: number, small: Ruler, size: Ruler): number {
  const { start } = passages[first] as Passage;
  const rangeAt = (step: number) => ({ start, end: (passages[first + step] as Passage).end, count: step + 1 });
  // The list of footnotes, which comes last, joins no section.
  const left = passages.length - first - (passages.at(-1)?.sections.length === 0 ? 1 : 0);
  const smallCount = small.longestFitting(left - 1, rangeAt)?.count ?? 0;
  return smallCount === 0 ? 1 : (size.longestFitting(smallCount + 1, rangeAt)?.count ?? 1);
}

export function* cutsOf(
  source: ChunkSource,
  { size, minSize, overlap, measure }: Settings<ChunkOptions>,
): Iterable<Cut> {
  const { layout, sections, grids, textOf } = source;
  const { text, spans } = layout;
  const rulerFor = (limit: number): Ruler => new Ruler(text, textOf, measure, limit);
  const tools: Tools = {
    text,
    wholes: spans.filter((span) => span.is(KEPT_WHOLE) && !span.isEmpty),
    leadIns: new LeadIns(layout, grids),
    size: rulerFor(size),
    overlap: overlap === 0 ? null : rulerFor(overlap),
  };
  // What measures exactly `minSize` is not small.
  const small = minSize === 0 ? null : rulerFor(Math.min(minSize, size) * (1 - Number.EPSILON));
  const passages = passagesOf(layout, sections).filter(({ start, end }) => nextNonSpace(text, start) < end);
  for (let index = 0, count = 1; index < passages.length; index += count) {
    const passage = passages[index] as Passage;
    if (small !== null) count = countToJoin(passages, index, small, tools.size);
    if (count > 1 || tools.size.fits(passage)) {
      yield passages
        .slice(index, index + count)
        .map((each) => cutOf(each, each))
        .reduce(joined);
    } else {
      for (const range of new Cutter(tools, passage).ranges()) yield cutOf(range, passage);
    }
  }
}

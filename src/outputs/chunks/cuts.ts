// Divides a layout into the ranges that become chunks, whatever format they are written in.
import { countStartingBefore, type Layout, lastStartingBefore, type Range } from '../../core/layout/layout.js';
import { Role } from '../../core/style/box.js';
import { nextNonSpace } from '../../core/text/char.js';
import type { Grid } from '../../page/tables/grid.js';
import type { Section } from '../../page/types.js';
import type { Contexts } from './contexts.js';
import { Cutter, type Passage, type Tools } from './cutter.js';
import { LEAD_IN_ROLES, leadInTest } from './lead-ins.js';
import { Ruler } from './ruler.js';
import type { ChunkSettings } from './types.js';

/** The end of each heading or term, by its start. */
function headingEnds({ spans }: Layout): Map<number, number> {
  const ends = new Map<number, number>();
  let start = -1;
  for (const span of spans) {
    if (span.isEmpty) continue;
    const isTitle = span.is(Role.Heading | Role.Term);
    if (isTitle) start = span.start;
    // The printed URL of a link around the heading is part of it.
    if (isTitle || (span.roles === Role.Url && span.start === ends.get(start))) ends.set(start, span.end);
  }
  return ends;
}

function passagesOf(layout: Layout, sections: readonly Section[]): Passage[] {
  const { text } = layout;
  const ends = headingEnds(layout);
  const passages: Passage[] = [];
  for (const section of sections) {
    const { start, end } = section;
    const headingEnd = Math.min(ends.get(start) ?? start, end);
    const previous = passages.at(-1);
    if (previous === undefined || previous.headingEnd < previous.end) {
      passages.push({ start, end, headingEnd, sections: [section] });
    } else {
      Object.assign(previous, { end, headingEnd }).sections.push(section);
    }
  }
  // The list of footnotes is in no section.
  const start = nextNonSpace(text, sections.at(-1)?.end ?? 0);
  if (start < text.length) passages.push({ start, end: text.length, headingEnd: start, sections: [] });
  return passages;
}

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

type SectionName = Pick<Section, 'path' | 'anchor'>;
export interface Cut extends Range, SectionName {}

const NO_SECTION: SectionName = { path: [], anchor: null };

/** A range of several passages has the path that they share, and the anchor of the first. */
function nameOf({ start, end }: Range, passages: readonly Passage[]): SectionName {
  return passages
    .slice(countStartingBefore(passages, start + 1) - 1, countStartingBefore(passages, end))
    .map(({ sections }): SectionName => lastStartingBefore(sections, end) ?? NO_SECTION)
    .reduce(({ path, anchor }, next) => {
      const differing = path.findIndex((heading, index) => heading !== next.path[index]);
      return { path: differing === -1 ? path : path.slice(0, differing), anchor };
    });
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

export function* cutsOf(source: ChunkSource, contexts: Contexts, settings: ChunkSettings): Iterable<Cut> {
  const { layout, sections, grids, textOf } = source;
  const { size, minSize, overlap, measure } = settings;
  const { text, spans } = layout;
  const passages = passagesOf(layout, sections).filter(({ start, end }) => nextNonSpace(text, start) < end);
  const withContext = (range: Range): string => contexts.join(nameOf(range, passages).path, textOf(range));
  const tools: Tools = {
    text,
    wholes: spans.filter((span) => span.is(KEPT_WHOLE) && !span.isEmpty),
    isLeadInEnd: leadInTest(layout, grids),
    size: new Ruler(text, settings.context ? withContext : textOf, measure, size),
    overlap: overlap === 0 ? null : new Ruler(text, textOf, measure, overlap),
  };
  // What measures exactly `minSize` is not small.
  const small = new Ruler(text, textOf, measure, Math.min(minSize, size) * (1 - Number.EPSILON));
  for (let index = 0, count = 1; index < passages.length; index += count) {
    const passage = passages[index] as Passage;
    if (minSize > 0) count = countToJoin(passages, index, small, tools.size);
    const whole = { start: passage.start, end: (passages[index + count - 1] as Passage).end };
    for (const range of count > 1 || tools.size.fits(whole) ? [whole] : new Cutter(tools, passage).ranges()) {
      const { path, anchor } = nameOf(range, passages);
      yield { start: range.start, end: range.end, path, anchor };
    }
  }
}

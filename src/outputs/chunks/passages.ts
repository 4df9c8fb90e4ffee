import type { Layout, Range } from '../../core/layout/layout.js';
import { Role } from '../../core/style/box.js';
import { nextNonSpace } from '../../core/text/char.js';
import type { Section } from '../../page/types.js';

/** What no chunk runs out of: a section, together with the headings before it that have no text of their own. */
export interface Passage extends Range {
  sections: Section[];
  /** Where its own text starts. */
  headingEnd: number;
}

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

export function passagesOf(layout: Layout, sections: readonly Section[]): Passage[] {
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

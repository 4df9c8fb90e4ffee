import type { Layout, Span } from '../layout/layout.js';
import { replay } from '../layout/replay.js';
import { Role } from '../style/box.js';

const NO_RUNNING_TEXT = Role.Surround | Role.Heading | Role.Caption | Role.Preformatted;
/** What a layout must record for `leadStart`. */
export const LEAD_ROLES = Role.Block | NO_RUNNING_TEXT;

const SHORTEST_LEAD = 80;

/** Where the first real paragraph starts: a long enough stretch of running text between the edges of blocks. Else 0. */
export function leadStart(layout: Layout): number {
  let lead: number | null = null;
  let start = 0;
  let asideDepth = 0;
  const passEdge = (span: Span, end: number, step: number): void => {
    if (lead !== null || !span.is(LEAD_ROLES)) return;
    const paragraph = asideDepth === 0 ? layout.text.slice(start, end).trimStart() : '';
    if (paragraph.trimEnd().length >= SHORTEST_LEAD) lead = end - paragraph.length;
    if (span.is(NO_RUNNING_TEXT)) asideDepth += step;
    start = end;
  };
  replay(layout, {
    open: (span) => passEdge(span, span.start, 1),
    close: (span) => passEdge(span, span.end, -1),
  });
  return lead ?? (layout.text.slice(start).trim().length >= SHORTEST_LEAD ? start : 0);
}

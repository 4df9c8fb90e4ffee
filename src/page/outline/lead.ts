import type { Layout, Range, Span } from '../../core/layout/layout.js';
import { replay } from '../../core/layout/replay.js';
import { Role } from '../../core/style/box.js';

const NO_RUNNING_TEXT = Role.Surround | Role.Heading | Role.Caption | Role.Preformatted;
/** What a layout must record for `leadStart`. */
export const LEAD_ROLES = Role.Block | NO_RUNNING_TEXT;

const SHORTEST_LEAD = 80;

const ENDS_A_SENTENCE = /[\p{Sentence_Terminal}:…][\p{Pe}\p{Pf}"'“]*(?:\[\w+\])*$/u;
const ENDING = 40;

/** The long enough stretches of running text between the edges of blocks. */
function paragraphsOf(layout: Layout): Range[] {
  const paragraphs: Range[] = [];
  let start = 0;
  let asideDepth = 0;
  const endParagraph = (end: number): void => {
    const text = asideDepth === 0 ? layout.text.slice(start, end).trimStart() : '';
    if (text.trimEnd().length >= SHORTEST_LEAD) paragraphs.push({ start: end - text.length, end });
    start = end;
  };
  const passEdge = (span: Span, position: number, step: number): void => {
    if (span.is(LEAD_ROLES)) endParagraph(position);
    if (span.is(NO_RUNNING_TEXT)) asideDepth += step;
  };
  replay(layout, { open: (span) => passEdge(span, span.start, 1), close: (span) => passEdge(span, span.end, -1) });
  endParagraph(layout.text.length);
  return paragraphs;
}

/** Where the first real paragraph starts, or else 0. One that ends as a sentence does is preferred to a byline. */
export function leadStart(layout: Layout): number {
  const paragraphs = paragraphsOf(layout);
  const sentence = paragraphs.find(({ end }) => ENDS_A_SENTENCE.test(layout.text.slice(end - ENDING, end).trimEnd()));
  return (sentence ?? paragraphs[0])?.start ?? 0;
}

import type { Layout, Range, Span } from '../../core/layout/layout.js';
import { replay } from '../../core/layout/replay.js';
import { Role } from '../../core/style/box.js';
import { endsLikeSentence } from '../../core/text/sentences.js';

const NO_RUNNING_TEXT = Role.Surround | Role.Heading | Role.Caption | Role.Preformatted;
/** What a layout must record for `leadStart`. */
export const LEAD_ROLES = Role.Block | NO_RUNNING_TEXT;

const SHORTEST_LEAD = 80;

/** The long enough stretches of running text between the edges of blocks. */
function paragraphsOf(layout: Layout): Range[] {
  const paragraphs: Range[] = [];
  let start = 0;
  let asideDepth = 0;
  const endParagraph = (end: number): void => {
    const text = asideDepth === 0 ? layout.text.slice(start, end).trimStart() : '';
    const { length } = text.trimEnd();
    if (length >= SHORTEST_LEAD) paragraphs.push({ start: end - text.length, end: end - text.length + length });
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
  const { text } = layout;
  const paragraphs = paragraphsOf(layout);
  const sentence = paragraphs.find(({ end }) => endsLikeSentence(text, end) || ':…'.includes(text.charAt(end - 1)));
  return (sentence ?? paragraphs[0])?.start ?? 0;
}

import { sliceOf } from '../text/char.js';
import { countStartingBefore, type Layout, type Range, type Span } from './layout.js';

/** Receives a layout from start to end. */
export interface Reader {
  open(span: Span): void;
  close(span: Span): void;
  /** Characters that no span's edge and no recorded break divides. */
  text?(text: string): void;
  /** Newlines, cell separators or both. It comes before the spans that open with the next text. */
  break?(gap: Range): void;
}

/** No string is this long. Infinity would make the engine box the end of every range. */
export const WHOLE_LAYOUT: Range = { start: 0, end: 2 ** 30 - 1 };

/** Of the spans around the start of a range, only so many are opened, which keeps its cost apart from the page's depth. */
const MOST_SPANS_AROUND = 64;

/** The index of the first span that opens from `start` on. */
function firstFrom(spans: readonly Span[], start: number): number {
  let index = countStartingBefore(spans, start);
  // These are the empty spans at the end of the text before it.
  while (index < spans.length && spans[index]?.parent?.end === start) index++;
  return index;
}

/** Opens a span and those around it, from the outermost on. Returns the first one that is too far out. */
function openAround(span: Span | null, reader: Reader, levels = MOST_SPANS_AROUND): Span | null {
  if (span === null || levels === 0) return span;
  const unopened = openAround(span.parent, reader, levels - 1);
  reader.open(span);
  return unopened;
}

/** Within a range, the spans that its edges cut are opened first and closed last, so the reader sees them whole. */
export function replay({ text, spans, breaks }: Layout, reader: Reader, { start, end } = WHOLE_LAYOUT): void {
  const textEnd = Math.min(end, text.length);
  let nextSpan = firstFrom(spans, start);
  let nextBreak = countStartingBefore(breaks, start);
  let position = nextBreak === 0 ? start : Math.max(start, (breaks[nextBreak - 1] as Range).end);
  let innermost = nextSpan === 0 ? null : (spans[nextSpan - 1] as Span);
  while (innermost !== null && innermost.end <= start) innermost = innermost.parent;
  let unopened = openAround(innermost, reader);

  for (;;) {
    const next = nextSpan < spans.length && (spans[nextSpan] as Span).start < end ? (spans[nextSpan] as Span) : null;
    const closing = innermost === (next === null ? unopened : next.parent) ? null : innermost;
    const edge = Math.min(closing?.end ?? next?.start ?? textEnd, textEnd);
    while (position < edge) {
      const from = position;
      const gap = nextBreak < breaks.length ? (breaks[nextBreak] as Range) : null;
      if (gap !== null && gap.start === from) {
        nextBreak++;
        position = gap.end;
        reader.break?.(gap);
      } else {
        position = gap === null ? edge : Math.min(gap.start, edge);
        reader.text?.(sliceOf(text, from, position));
      }
    }
    if (closing !== null) {
      innermost = closing.parent;
      if (closing === unopened) unopened = innermost;
      else reader.close(closing);
    } else if (next !== null) {
      nextSpan++;
      innermost = next;
      reader.open(next);
    } else {
      return;
    }
  }
}

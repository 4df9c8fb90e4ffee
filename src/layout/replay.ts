import { sliceOf } from '../text/char.js';
import type { Layout, Range, Span } from './layout.js';
import { countStartingBefore } from './ranges.js';

/** Receives a layout from start to end. */
export interface Reader {
  open(span: Span): void;
  close(span: Span): void;
  /** Characters that no span's edge and no recorded break divides. */
  text?(text: string): void;
  /** Newlines, cell separators or both. It comes before the spans that open with the next text. */
  break?(text: string): void;
}

/** No string is this long. Infinity would make the engine box the end of every range. */
export const WHOLE_LAYOUT: Range = { start: 0, end: 2 ** 30 - 1 };

/** Of the spans around the start of a range, only so many are opened, which keeps its cost apart from the page's depth. */
const MOST_SPANS_AROUND = 64;

class Replay {
  private position: number;
  private readonly end: number;
  private nextBreak: number;
  private innermost: Span | null = null;
  /** The innermost span around the range that the reader is not told of. */
  private unopened: Span | null = null;

  constructor(
    private readonly layout: Layout,
    private readonly reader: Reader,
    private readonly range: Range,
  ) {
    this.nextBreak = countStartingBefore(layout.breaks, range.start);
    this.position = Math.max(range.start, layout.breaks[this.nextBreak - 1]?.end ?? 0);
    this.end = Math.min(range.end, layout.text.length);
  }

  run(): void {
    const { spans } = this.layout;
    let first = countStartingBefore(spans, this.range.start);
    // These are the empty spans at the end of the text before the range.
    while (spans[first]?.parent?.end === this.range.start) first++;
    if (first > 0) this.openAround(spans[first - 1] as Span);
    for (let index = first; index < spans.length; index++) {
      const span = spans[index] as Span;
      if (span.start >= this.range.end) break;
      while (this.innermost !== span.parent) this.closeInnermost();
      this.readUpTo(span.start);
      this.reader.open(span);
      this.innermost = span;
    }
    while (this.innermost !== this.unopened) this.closeInnermost();
    this.readUpTo(this.end);
  }

  /** Opens those of the last span before the range, and of its ancestors, that reach into it. */
  private openAround(last: Span): void {
    let span: Span | null = last;
    while (span !== null && span.end <= this.range.start) span = span.parent;
    this.innermost = span;
    const around: Span[] = [];
    for (; span !== null && around.length < MOST_SPANS_AROUND; span = span.parent) around.push(span);
    this.unopened = span;
    for (const each of around.reverse()) this.reader.open(each);
  }

  private closeInnermost(): void {
    const span = this.innermost as Span;
    this.readUpTo(Math.min(span.end, this.end));
    this.innermost = span.parent;
    if (span === this.unopened) this.unopened = span.parent;
    else this.reader.close(span);
  }

  private readUpTo(end: number): void {
    const { reader } = this;
    const { text, breaks } = this.layout;
    while (this.position < end) {
      const { position } = this;
      const gap = this.nextBreak < breaks.length ? (breaks[this.nextBreak] as Range) : null;
      if (gap?.start === position) {
        this.nextBreak++;
        this.position = gap.end;
        reader.break?.(sliceOf(text, position, gap.end));
      } else {
        this.position = gap === null ? end : Math.min(gap.start, end);
        reader.text?.(sliceOf(text, position, this.position));
      }
    }
  }
}

/** Within a range, the spans that its edges cut are opened first and closed last, so the reader sees them whole. */
export function replay(layout: Layout, reader: Reader, range = WHOLE_LAYOUT): void {
  new Replay(layout, reader, range).run();
}

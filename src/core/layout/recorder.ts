import type { Node } from '../parse/tree.js';
import type { Box, Role } from '../style/box.js';
import { TextBuilder } from '../text/text-builder.js';
import { type Layout, type Origin, type Range, Span } from './layout.js';
import type { OffsetLog } from './offset-log.js';

/** Collects finished text, and the spans over it. `index` is where in the origin's text a piece starts. */
export class Recorder {
  private length = 0;
  private visibleEnd = 0;
  private readonly text = new TextBuilder();
  private readonly spans: Span[] = [];
  innermost: Span | null = null;

  constructor(
    private readonly breaks: Range[] | null,
    private readonly offsets: OffsetLog | null,
  ) {}

  open(roles: Role, node: Node, box: Box): Span {
    this.innermost = new Span(roles, node, box, this.innermost, this.length);
    this.spans.push(this.innermost);
    return this.innermost;
  }

  close(): void {
    const span = this.innermost as Span;
    span.end = this.length;
    this.innermost = span.parent;
  }

  /** Visible characters, at which the spans that have none yet start, from `owner` outwards. */
  write(text: string, origin: Origin, index: number, owner = this.innermost): void {
    for (let span = owner; span !== null && span.start === -1; span = span.parent) {
      span.start = this.length;
      // What opens an element around it is written only now.
      span.previousEnd = this.visibleEnd;
    }
    this.append(text, origin, index);
    this.visibleEnd = this.length;
  }

  writeBreak(text: string, origin: Origin, index: number): void {
    const start = this.length;
    this.append(text, origin, index);
    const { breaks, length } = this;
    if (breaks === null || length === start) return;
    const last = breaks.length === 0 ? null : (breaks[breaks.length - 1] as Range);
    if (last?.end === start) last.end = length;
    else breaks.push({ start, end: length });
  }

  /** Whitespace, which starts no span. */
  append(text: string, origin: Origin, index: number): void {
    const { length } = text;
    this.offsets?.add(length, origin, index);
    this.length += length;
    this.text.add(text);
  }

  finish(): Layout {
    const { spans, breaks, offsets } = this;
    for (const span of spans) {
      if (span.start === -1) span.start = span.end = Math.max(span.end, span.parent?.start ?? 0);
    }
    return { text: this.text.finish(), spans, breaks: breaks ?? [], offsets: offsets?.toArray() ?? null };
  }
}

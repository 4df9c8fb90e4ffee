import type { Node } from '../parse/tree.js';
import type { Box, Role } from '../style/box.js';
import { detach } from '../text/detach.js';
import { type Layout, type Origin, type Range, Span } from './layout.js';
import type { OffsetLog } from './offset-log.js';

/** Each piece costs the engine an object until the string is flattened. */
const PIECES_PER_CHUNK = 4096;

/** Collects finished text, and the spans over it. `index` is where in the origin's text a piece starts. */
export class Recorder {
  private length = 0;
  private visibleEnd = 0;
  private done = '';
  private doneLength = 0;
  private chunk = '';
  private pieces = 0;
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
    this.offsets?.add(text.length, origin, index);
    const chunk = this.chunk + text;
    this.chunk = chunk;
    // The engine knows that a sum is a string. It would look the length of `text` up anew, as that has many forms.
    this.length = this.doneLength + chunk.length;
    if (++this.pieces < PIECES_PER_CHUNK) return;
    this.done += detach(this.chunk);
    this.doneLength = this.length;
    this.chunk = '';
    this.pieces = 0;
  }

  finish(): Layout {
    const { spans, breaks, offsets } = this;
    for (const span of spans) {
      if (span.start === -1) span.start = span.end = Math.max(span.end, span.parent?.start ?? 0);
    }
    return { text: this.done + detach(this.chunk), spans, breaks: breaks ?? [], offsets: offsets?.toArray() ?? null };
  }
}

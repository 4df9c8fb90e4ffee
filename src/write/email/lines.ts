// The email writer's output before wrapping: a linked list of lines, so that a table can rejoin its own in place.
import type { Origin, Sink } from '../sink.js';
import type { AlignedRow } from './grid.js';
import { unbreakable } from './unbreakable.js';

const DEEPEST_INDENT = 16;

/** A quote or list item, which puts a prefix before each of its lines. */
export interface Frame {
  /** Before its first line. */
  lead: string;
  /** Before the others. */
  indent: string;
  endsInQuote: boolean;
  linesBefore: number;
}

export class Line {
  next: Line | null = null;
  text = '';
  /** Set when the line is a table row. `text` then follows the cells. */
  row: AlignedRow | null = null;

  constructor(
    public frame: Frame,
    public prefix: string,
    public blanksBefore: number,
    /** Blank lines inside a quote keep its mark. */
    readonly blankText: string,
  ) {}
}

export class LineSink implements Sink {
  /** An empty line ahead of the first real one. */
  readonly head: Line;
  last: Line;
  /** How many lines there are now. */
  count = 0;
  /** Goes straight before the next visible character. */
  opening = '';
  private readonly frames: Frame[] = [{ lead: '', indent: '', endsInQuote: false, linesBefore: 0 }];
  private linesStarted = 0;
  /** The fewest frames that were open at any point since the last line started. */
  private sharedFrames = 1;

  constructor() {
    this.head = new Line(this.frame, '', 0, '');
    this.last = this.head;
  }

  get frame(): Frame {
    return this.frames.at(-1) as Frame;
  }

  write(text: string, _origin: Origin, _index: number, isUnbreakable: boolean): void {
    if (this.last === this.head) this.breakLine(1);
    this.last.text += this.opening + (isUnbreakable ? unbreakable(text) : text);
    this.opening = '';
  }

  separate(text: string, _origin: Origin, _index: number, isUnbreakable: boolean): void {
    if (this.last === this.head) this.breakLine(1);
    this.last.text += isUnbreakable ? unbreakable(text) : text;
  }

  breakLine(count: number): void {
    const shared = this.frames[this.sharedFrames - 1] as Frame;
    const line = new Line(this.frame, this.prefixIn(this.frame), count - 1, shared.indent.trimEnd());
    this.last.next = line;
    this.last = line;
    this.count++;
    this.linesStarted++;
    this.sharedFrames = this.frames.length;
  }

  openQuote(): void {
    const { lead, indent, endsInQuote } = this.outerFrame();
    const mark = (prefix: string): string => `${endsInQuote ? prefix.slice(0, -1) : prefix}> `;
    this.frames.push({ lead: mark(lead), indent: mark(indent), endsInQuote: true, linesBefore: this.linesStarted });
  }

  openItem(marker: string): void {
    const outer = this.outerFrame();
    const indent = outer.indent + ' '.repeat(marker.length);
    this.frames.push({ lead: outer.lead + marker, indent, endsInQuote: false, linesBefore: this.linesStarted });
  }

  closeFrame(): void {
    this.frames.pop();
    this.sharedFrames = Math.min(this.sharedFrames, this.frames.length);
  }

  /** Puts `lines` in place of the `count` lines after `first` that end with `last`. */
  replaceAfter(first: Line, last: Line, count: number, lines: Line[]): void {
    const following = last.next;
    let tail = first;
    for (const line of lines) {
      tail.next = line;
      tail = line;
    }
    tail.next = following;
    if (following === null) this.last = tail;
    this.count += lines.length - count;
  }

  /** What a new frame adds its mark to. Past the deepest indent, it takes the place of the last level. */
  private outerFrame(): Frame {
    const frame = this.frames[Math.min(this.frames.length, DEEPEST_INDENT) - 1] as Frame;
    return { ...frame, lead: this.prefixIn(frame) };
  }

  private prefixIn(frame: Frame): string {
    return frame.linesBefore === this.linesStarted ? frame.lead : frame.indent;
  }
}

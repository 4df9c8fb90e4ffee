import type { OffsetLog } from './offset-log.js';
import { type Origin, StringSink } from './sink.js';

export interface Range {
  start: number;
  end: number;
}

/** A string sink that can tell which stretch of the output an element became. */
export class RangeSink extends StringSink {
  /** Open ranges that start at the next visible character. */
  private readonly waiting: Range[] = [];

  constructor(private readonly offsets: OffsetLog | null) {
    super();
  }

  open(): Range {
    const range = { start: -1, end: -1 };
    this.waiting.push(range);
    return range;
  }

  /** Ends the range after the last visible character. Without any, it is empty. */
  close(range: Range): Range {
    range.end = this.length;
    if (range.start === -1) range.start = this.length;
    return range;
  }

  override write(text: string, origin: Origin, index: number): void {
    for (let range = this.waiting.pop(); range !== undefined; range = this.waiting.pop()) {
      if (range.start === -1) range.start = this.length;
    }
    super.write(text, origin, index);
  }

  protected override append(text: string, origin: Origin, index: number): void {
    this.offsets?.add(text.length, origin, index);
    super.append(text, origin, index);
  }
}

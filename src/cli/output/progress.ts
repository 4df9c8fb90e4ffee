/** Work that is over sooner shows nothing. */
const DELAY_MS = 700;
const REDRAW_MS = 100;

/** A line on standard error, which must be a terminal. */
export class Progress {
  private readonly started = Date.now();
  private drawn: number | null = null;

  /** `total` is null for a stream. */
  constructor(private readonly total: number | null) {}

  show(done: number): void {
    const { started, total } = this;
    const now = Date.now();
    if (now - started < DELAY_MS || done === total || now - (this.drawn ?? 0) < REDRAW_MS) return;
    this.hide();
    const secondsLeft = total === null ? null : Math.ceil((((now - started) / done) * (total - done)) / 1000);
    process.stderr.write(total === null ? `${done} records` : `${done}/${total} files, ${secondsLeft} s left`);
    this.drawn = now;
  }

  /** Takes the line off the screen until the next `show`. */
  hide(): void {
    if (this.drawn === null) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(1);
    this.drawn = null;
  }
}

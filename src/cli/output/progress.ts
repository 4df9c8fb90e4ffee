import type { SingleBar } from 'cli-progress';

/** Work that is over sooner shows no bar. */
const DELAY_MS = 700;

/** A bar on standard error, which must be a terminal. */
export class Progress {
  private bar: SingleBar | null = null;
  private readonly started = Date.now();

  /** `total` is null for a stream. */
  constructor(private readonly total: number | null) {}

  async show(done: number): Promise<void> {
    if (this.bar === null) {
      if (Date.now() - this.started < DELAY_MS || done === this.total) return;
      const { default: progress } = await import('cli-progress');
      const format = this.total === null ? '{value} records' : '{bar} {value}/{total} files, {eta_formatted} left';
      const options = { format, barsize: 24, etaBuffer: 500, clearOnComplete: true, linewrap: true };
      this.bar = new progress.SingleBar(options, progress.Presets.shades_classic);
      this.bar.start(this.total ?? Number.MAX_SAFE_INTEGER, done);
    }
    this.bar.update(done);
  }

  /** Takes the bar off the screen until the next `show`. */
  hide(): void {
    this.bar?.stop();
    this.bar = null;
  }
}

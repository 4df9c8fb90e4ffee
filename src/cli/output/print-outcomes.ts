import { separatorOf } from '../commands.js';
import type { Job, Outcome } from '../job.js';
import { Output, warn } from './streams.js';

/** Work that is over sooner shows nothing. */
const DELAY_MS = 700;
const REDRAW_MS = 100;

/** A line on standard error, which must be a terminal. */
class Progress {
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

/** Prints outcomes as they come, names each failure, and sets the exit status. `total` is null for records. */
export async function printOutcomes(outcomes: AsyncIterable<Outcome>, job: Job, total: number | null): Promise<void> {
  const output = new Output();
  // Progress would be torn up by results on the same screen.
  const progress =
    process.stderr.isTTY && (job.outDir !== undefined || !process.stdout.isTTY) ? new Progress(total) : null;
  let separator = '';
  let done = 0;
  let failed = 0;
  let truncated = 0;
  for await (const outcome of outcomes) {
    const { output: text, failure, note, isBadRecord, isSummary, isTruncated, hasFindings } = outcome;
    if (!isSummary) done++;
    if (hasFindings || (failure !== undefined && !(isBadRecord && job.allowBadRecords))) process.exitCode = 1;
    if (failure !== undefined) failed++;
    if (isTruncated) truncated++;
    for (const message of [failure, note]) {
      if (message === undefined) continue;
      progress?.hide();
      output.flush();
      warn(message);
    }
    if (text !== '') {
      await output.write(separator + text);
      separator = separatorOf(job);
    }
    progress?.show(done);
  }
  progress?.hide();
  output.flush();
  if (truncated > 0) warn(`some pages give only their start: ${truncated} cut short by the crawler or the server`);
  if (failed > 0 && done > 1) warn(`${failed} of ${done} ${total === null ? 'records' : 'inputs'} failed`);
}

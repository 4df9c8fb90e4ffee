import { CountTable } from './count-table.js';
import type { Job, Outcome } from './job.js';
import { Output, warn } from './output.js';
import { Progress } from './progress.js';

export interface Printing {
  job: Job;
  /** Null for a stream of records. */
  total: number | null;
  writesFiles: boolean;
}

/** Prints outcomes as they come, names each failure, and sets the exit status. */
export async function printOutcomes(
  outcomes: AsyncIterable<Outcome>,
  { job, total, writesFiles }: Printing,
): Promise<void> {
  const output = new Output();
  const table = new CountTable();
  // A bar would be torn up by results on the same screen.
  const progress = process.stderr.isTTY && (writesFiles || !process.stdout.isTTY) ? new Progress(total) : null;
  const isProse = job.format === 'plain' && ['text', 'email', 'compare'].includes(job.command);
  let separator = '';
  let done = 0;
  let failed = 0;
  for await (const { output: text, failure, hasFindings, counts } of outcomes) {
    done++;
    if (failure !== undefined || hasFindings) process.exitCode = 1;
    if (failure !== undefined) {
      failed++;
      progress?.hide();
      output.flush();
      warn(failure);
    }
    if (text !== '') {
      await output.write((counts && job.format === 'plain' ? table.add(counts) : separator) + text);
      separator = isProse ? '\n' : '';
    }
    if (progress !== null) await progress.show(done);
  }
  progress?.hide();
  output.write(table.totalRow(job));
  output.flush();
  if (failed > 0 && done > 1) warn(`${failed} of ${done} ${total === null ? 'records' : 'inputs'} failed`);
}

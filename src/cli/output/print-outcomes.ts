import { commandOf } from '../commands.js';
import type { Job, Outcome } from '../job.js';
import { CountTable } from './count-table.js';
import { Progress } from './progress.js';
import { Output, warn } from './streams.js';

export interface Printing {
  job: Job;
  /** Null for a stream of records. */
  total: number | null;
  writesFiles?: boolean;
  /** Whether the exit status overlooks a record that is answered with an error. */
  allowBadRecords?: boolean;
}

/** Prints outcomes as they come, names each failure, and sets the exit status. */
export async function printOutcomes(
  outcomes: AsyncIterable<Outcome>,
  { job, total, writesFiles, allowBadRecords }: Printing,
): Promise<void> {
  const output = new Output();
  const table = new CountTable();
  // A bar would be torn up by results on the same screen.
  const progress = process.stderr.isTTY && (writesFiles || !process.stdout.isTTY) ? new Progress(total) : null;
  const isProse = job.format === 'plain' && commandOf(job).prints === 'prose';
  let separator = '';
  let done = 0;
  let failed = 0;
  for await (const { output: text, failure, isAnswered, hasFindings, counts } of outcomes) {
    done++;
    if (hasFindings || (failure !== undefined && !(isAnswered && allowBadRecords))) process.exitCode = 1;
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

import { separatorOf } from '../commands.js';
import type { Job, Outcome } from '../job.js';
import { Progress } from './progress.js';
import { Output, warn } from './streams.js';

export interface Printing {
  job: Job;
  /** Null for a stream of records. */
  total: number | null;
  writesFiles?: boolean;
  /** Whether the exit status overlooks a bad record. */
  allowBadRecords?: boolean;
}

/** Prints outcomes as they come, names each failure, and sets the exit status. */
export async function printOutcomes(
  outcomes: AsyncIterable<Outcome>,
  { job, total, writesFiles, allowBadRecords }: Printing,
): Promise<void> {
  const output = new Output();
  const table =
    job.command === 'count' && job.format === 'plain' ? new (await import('./count-table.js')).CountTable() : null;
  // Progress would be torn up by results on the same screen.
  const progress = process.stderr.isTTY && (writesFiles || !process.stdout.isTTY) ? new Progress(total) : null;
  let separator = '';
  let done = 0;
  let failed = 0;
  for await (const { output: text, failure, note, isBadRecord, isSummary, hasFindings, tally } of outcomes) {
    if (!isSummary) done++;
    if (hasFindings || (failure !== undefined && !(isBadRecord && allowBadRecords))) process.exitCode = 1;
    if (failure !== undefined) failed++;
    for (const message of [failure, note]) {
      if (message === undefined) continue;
      progress?.hide();
      output.flush();
      warn(message);
    }
    if (text !== '') {
      await output.write((tally && table ? table.add(tally) : separator) + text);
      separator = separatorOf(job);
    }
    progress?.show(done);
  }
  progress?.hide();
  output.write(table?.totalRow(job) ?? '');
  output.flush();
  if (failed > 0 && done > 1) warn(`${failed} of ${done} ${total === null ? 'records' : 'inputs'} failed`);
}

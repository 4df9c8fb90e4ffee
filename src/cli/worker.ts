// Turns tasks into outcomes, on a worker thread or on the main one.
import { PlaintreeError } from '../errors.js';
import type { Batch } from '../node/workers.js';
import { commandOf } from './commands.js';
import { shownName } from './file-names.js';
import { readInput } from './input/read-input.js';
import type { FileTask, Job, Outcome, Task } from './job.js';
import { jsonLine } from './printable.js';
import { convertRecord, crashedRecord } from './records.js';
import { reasonOf } from './system-error.js';

export function failedTask(task: Task, job: Job, error: unknown): Outcome {
  if ('line' in task) return crashedRecord(task, error);
  const file = shownName(task.file);
  const reason = reasonOf(error);
  const code = error instanceof PlaintreeError ? error.code : undefined;
  const output = job.format === 'json' ? jsonLine({ file, error: reason, code }) : '';
  return { output, failure: `${file}: ${reason}` };
}

async function convertFile(task: FileTask, job: Job): Promise<Outcome> {
  const { target, problem } = task;
  if (problem !== undefined) throw new Error(problem);
  const file = shownName(task.file);
  const { lines, print, ...notes } = commandOf(job).convert(await readInput(task, job), job);
  const output =
    print && job.format !== 'json' ? print(file) : lines.map((fields) => jsonLine({ file, ...fields })).join('');
  return target === undefined ? { output, ...notes } : { output, saveAs: { ...task, target } };
}

export function runTask(task: Task, job: Job): Outcome | Promise<Outcome> {
  if ('line' in task) return convertRecord(task, job);
  return convertFile(task, job).catch((error: unknown) => failedTask(task, job, error));
}

export async function runBatch({ job, tasks }: Batch<Job, Task>): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const task of tasks) outcomes.push(await runTask(task, job));
  return outcomes;
}

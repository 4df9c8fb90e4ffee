// Turns tasks into outcomes, on a worker thread or on the main one.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { PlaintreeError } from '../errors.js';
import type { Batch } from '../node/workers.js';
import { loadConverter } from './converters.js';
import type { Converter, FileTask, Job, Outcome, Task } from './job.js';
import { jsonLine } from './printable.js';
import { readDocument } from './read-document.js';
import { convertRecord, failedRecord } from './records.js';
import { reasonOf } from './system-error.js';

export function failedTask(task: Task, job: Job, error: unknown): Outcome {
  if ('line' in task) return failedRecord(task, error);
  const { file } = task;
  const reason = reasonOf(error);
  const code = error instanceof PlaintreeError ? error.code : undefined;
  const output = job.format === 'json' ? jsonLine({ file, error: reason, code }) : '';
  return { output, failure: `${file}: ${reason}` };
}

async function save(target: string, text: string): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  try {
    mkdirSync(dirname(target), { recursive: true });
    writeFileAtomic.sync(target, text, { fsync: false });
  } catch (error) {
    throw new Error(`cannot write ${target}: ${reasonOf(error)}`);
  }
}

async function convertFile(task: FileTask, job: Job, converter: Converter): Promise<Outcome> {
  const { file, target, problem } = task;
  if (problem !== undefined) throw new Error(problem);
  const { fields, print, ...notes } = converter.convert(await readDocument(task, job), job);
  const output = job.format === 'json' ? jsonLine({ file, ...fields() }) : print(file);
  if (target === undefined) return { output, ...notes };
  await save(target, output);
  return { output: '' };
}

export function runTask(task: Task, job: Job, converter: Converter): Outcome | Promise<Outcome> {
  if ('line' in task) return convertRecord(task, job, converter);
  return convertFile(task, job, converter).catch((error: unknown) => failedTask(task, job, error));
}

export default async function runBatch({ job, tasks }: Batch<Job, Task>): Promise<Outcome[]> {
  const converter = await loadConverter(job.command);
  const outcomes: Outcome[] = [];
  for (const task of tasks) outcomes.push(await runTask(task, job, converter));
  return outcomes;
}

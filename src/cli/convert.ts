// Turns tasks into outcomes, on a worker thread or on the main one.
import type { Batch } from '../node/workers.js';
import { commandOf } from './commands.js';
import { failedCapture, failedFile } from './failures.js';
import { shownName } from './file-names.js';
import { mostInputBytes, readBytes, tooLong } from './input/bytes.js';
import { unpackBody } from './input/http.js';
import { captureInput, fileInput } from './input/read-input.js';
import type { CaptureTask, FileTask, Input, Job, Outcome, Task } from './job.js';
import { jsonLine } from './printable.js';
import { convertRecord, crashedRecord } from './records.js';

export function failedTask(task: Task, error: unknown, job: Job): Outcome {
  switch (task.kind) {
    case 'file':
      return failedFile(task, error, job);
    case 'record':
      return crashedRecord(task, error, job);
    case 'capture':
      return failedCapture(task, error, job);
    case 'settled':
      return task.outcome;
  }
}

/** `name` is what plain output calls the input, and `origin` is what each line of JSON starts with. */
function convert(input: Input, name: string, origin: object, job: Job): Outcome {
  const { lines, print, ...notes } = commandOf(job).convert(input, job);
  const output =
    print && job.format !== 'json' ? print(name) : lines.map((fields) => jsonLine({ ...origin, ...fields })).join('');
  return { output, ...notes };
}

async function convertFile(task: FileTask, job: Job, mostBytes: number): Promise<Outcome | null> {
  const { file, target, problem } = task;
  if (problem !== undefined) throw new Error(problem);
  const bytes = await readBytes(task, job);
  if (bytes.length > mostBytes) return null;
  const input = await fileInput(task, bytes, job);
  const name = shownName(file);
  return { ...convert(input, name, { file: name, url: input.url }, job), saveAs: target && { file, target } };
}

async function convertCapture(task: CaptureTask, job: Job, mostBytes: number): Promise<Outcome | null> {
  const { file, target, url, kept, isTruncated } = task;
  const body = await unpackBody(task, mostInputBytes(job));
  if (body === null) throw tooLong(job);
  if (body.length > mostBytes) return null;
  const origin = { file: shownName(file), url, ...kept, truncated: isTruncated || undefined };
  const outcome = convert(captureInput(task, body, job), url ?? origin.file, origin, job);
  return { ...outcome, saveAs: target && { file, target, isPart: true } };
}

/** Null if the input proves to be more than `mostBytes` when it is unpacked. */
export async function runTask(task: Task, job: Job, mostBytes: number): Promise<Outcome | null> {
  try {
    switch (task.kind) {
      case 'file':
        return await convertFile(task, job, mostBytes);
      case 'record':
        return convertRecord(task, job);
      case 'capture':
        return await convertCapture(task, job, mostBytes);
      case 'settled':
        return task.outcome;
    }
  } catch (error) {
    return failedTask(task, error, job);
  }
}

export async function runBatch({ job, tasks }: Batch<Job, Task>): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const task of tasks) outcomes.push((await runTask(task, job, Number.POSITIVE_INFINITY)) as Outcome);
  return outcomes;
}

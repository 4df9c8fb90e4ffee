// Turns tasks into outcomes, on a worker thread or on the main one.
import { once } from '../core/text/memoize.js';
import { quickPage } from '../node/utf8.js';
import { commandOf } from './commands.js';
import { shownName } from './file-names.js';
import { readBytes } from './input/bytes.js';
import type { CaptureTask, FileTask, Input, Job, Origin, Outcome, Task } from './job.js';
import { optionsAt } from './job.js';
import { failedPage, jsonLine } from './printable.js';

// An ordinary page in UTF-8 needs none of these.
const loadInputs = once(() => import('./input/read-input.js'));
const loadRecords = once(() => import('./records.js'));

export async function failedTask(task: Task, error: unknown, job: Job): Promise<Outcome> {
  if (task.kind === 'settled') return task.outcome;
  return task.kind === 'record' ? (await loadRecords()).crashedRecord(task, error, job) : failedPage(task, error, job);
}

async function readPage(task: FileTask | CaptureTask, job: Job, mostBytes: number): Promise<Input | null> {
  if (task.kind === 'capture') return (await loadInputs()).captureInput(task, job, mostBytes);
  if (task.problem !== undefined) throw new Error(task.problem);
  const bytes = await readBytes(task, job);
  if (bytes.length > mostBytes) return null;
  const source = job.encoding === undefined && !commandOf(job).isFilter ? quickPage(bytes) : null;
  if (source === null) return (await loadInputs()).fileInput(task, bytes, job);
  return { source, options: optionsAt(task.url, job), url: task.url };
}

async function convertPage({ file, record, kept }: Origin, input: Input, job: Job): Promise<Outcome> {
  const { url, isTruncated = false } = input;
  const isPart = record !== undefined;
  const { lines, print, ...notes } = await commandOf(job).convert(input, job);
  const origin = { file: shownName(file), url, ...kept, truncated: isTruncated || undefined };
  const output =
    print && job.format !== 'json'
      ? print(isPart ? (url ?? origin.file) : origin.file)
      : lines.map((fields) => jsonLine({ ...origin, ...fields })).join('');
  return { output, file, isPart, isTruncated, ...notes };
}

/** Null if the input proves to be more than `mostBytes` when it is unpacked. */
export async function runTask(task: Task, given: Job, mostBytes: number): Promise<Outcome | null> {
  if (task.kind === 'settled') return task.outcome;
  const job = task.options === undefined ? given : { ...given, options: task.options };
  try {
    if (task.kind === 'record') return await (await loadRecords()).convertRecord(task, job);
    const input = await readPage(task, job, mostBytes);
    return input && (await convertPage(task, input, job));
  } catch (error) {
    return failedTask(task, error, job);
  }
}

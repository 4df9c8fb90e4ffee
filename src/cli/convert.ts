// Turns tasks into outcomes, on a worker thread or on the main one.
import { once } from '../core/text/memoize.js';
import { quickPage } from '../node/utf8.js';
import { commandOf } from './commands.js';
import { failedCapture, failedFile } from './failures.js';
import { shownName } from './file-names.js';
import { mostInputBytes, readBytes, tooLong } from './input/bytes.js';
import { type CaptureTask, type FileTask, type Input, type Job, type Outcome, optionsAt, type Task } from './job.js';
import { jsonLine } from './printable.js';

// An ordinary page in UTF-8 needs none of these.
const loadInputs = once(() => import('./input/read-input.js'));
const loadHttp = once(() => import('./input/http.js'));
const loadRecords = once(() => import('./records.js'));

export async function failedTask(task: Task, error: unknown, job: Job): Promise<Outcome> {
  switch (task.kind) {
    case 'file':
      return failedFile(task, error, job);
    case 'record':
      return (await loadRecords()).crashedRecord(task, error, job);
    case 'capture':
      return failedCapture(task, error, job);
    case 'settled':
      return task.outcome;
  }
}

/** `name` is what plain output calls the input, and `origin` is what each line of JSON starts with. */
async function convert(input: Input, name: string, origin: object, job: Job): Promise<Outcome> {
  const { lines, print, ...notes } = await commandOf(job).convert(input, job);
  const output =
    print && job.format !== 'json' ? print(name) : lines.map((fields) => jsonLine({ ...origin, ...fields })).join('');
  return { output, ...notes };
}

async function convertFile(task: FileTask, job: Job, mostBytes: number): Promise<Outcome | null> {
  const { file, url, target, problem } = task;
  if (problem !== undefined) throw new Error(problem);
  const bytes = await readBytes(task, job);
  if (bytes.length > mostBytes) return null;
  const source = job.encoding === undefined && !commandOf(job).isFilter ? quickPage(bytes) : null;
  const input =
    source === null
      ? await (await loadInputs()).fileInput(task, bytes, job)
      : { source, options: optionsAt(url, job), url };
  const name = shownName(file);
  return { ...(await convert(input, name, { file: name, url: input.url }, job)), saveAs: target && { file, target } };
}

async function convertCapture(task: CaptureTask, job: Job, mostBytes: number): Promise<Outcome | null> {
  const { file, target, url, kept } = task;
  const unpacked = await (await loadHttp()).unpackBody(task, mostInputBytes(job));
  if (unpacked === null) throw tooLong(job);
  const { body, isTruncated } = unpacked;
  if (body.length > mostBytes) return null;
  const origin = { file: shownName(file), url, ...kept, truncated: isTruncated || undefined };
  const input = (await loadInputs()).captureInput({ ...task, isTruncated }, body, job);
  const outcome = await convert(input, url ?? origin.file, origin, job);
  return { ...outcome, isTruncated, saveAs: target && { file, target, isPart: true } };
}

/** Null if the input proves to be more than `mostBytes` when it is unpacked. */
export async function runTask(task: Task, given: Job, mostBytes: number): Promise<Outcome | null> {
  const job = task.options === undefined ? given : { ...given, options: task.options };
  try {
    switch (task.kind) {
      case 'file':
        return await convertFile(task, job, mostBytes);
      case 'record':
        return await (await loadRecords()).convertRecord(task, job);
      case 'capture':
        return await convertCapture(task, job, mostBytes);
      case 'settled':
        return task.outcome;
    }
  } catch (error) {
    return failedTask(task, error, job);
  }
}

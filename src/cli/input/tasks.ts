// The work of a run, in order. Streams are read here, on the main thread. A page's own file is left to its task.
import { invalidInput } from '../../core/errors.js';
import { commandOf } from '../commands.js';
import { failedFile } from '../failures.js';
import type { FileTask, Job, Task } from '../job.js';
import type { ByteReader } from './byte-reader.js';
import { isAtRecord, openBytes, readRest } from './bytes.js';
import { PAGE_EXTENSION, WARC_EXTENSION } from './list-files.js';

async function* tasksOfStream(
  file: string,
  job: Job,
  read: (reader: ByteReader) => AsyncIterable<Task>,
): AsyncGenerator<Task> {
  let reader: ByteReader | undefined;
  try {
    reader = await openBytes(file);
    yield* read(reader);
  } catch (error) {
    yield { kind: 'settled', outcome: failedFile({ file }, error, job) };
  } finally {
    await reader?.close();
  }
}

async function* tasksOfFile(reader: ByteReader, task: FileTask, job: Job): AsyncGenerator<Task> {
  if (commandOf(job).isFilter || !(WARC_EXTENSION.test(task.file) || (await isAtRecord(reader)))) {
    yield task.size > 0 ? task : { ...task, bytes: await readRest(reader, job) };
  } else if (job.format === 'html') {
    throw invalidInput('--html writes a report on one page, and this is a WARC file.');
  } else {
    yield* (await import('./warc.js')).readWarc(reader, task, job);
  }
}

export async function* fileTasks(files: FileTask[], job: Job): AsyncGenerator<Task> {
  for (const task of files) {
    if (task.problem !== undefined || (task.size > 0 && PAGE_EXTENSION.test(task.file))) yield task;
    else yield* tasksOfStream(task.file, job, (reader) => tasksOfFile(reader, task, job));
  }
}

async function* tasksOfLines(reader: ByteReader, job: Job): AsyncGenerator<Task> {
  if (await isAtRecord(reader))
    throw invalidInput('The input is a WARC file, not JSON Lines. Give --json in place of --jsonl.');
  yield* (await import('./lines.js')).readLines(reader, job);
}

export async function* recordTasks(files: string[], job: Job): AsyncGenerator<Task> {
  // Each line of the output answers a record, so a failure of the whole file goes to standard error alone.
  for (const file of files)
    yield* tasksOfStream(file, { ...job, format: 'plain' }, (reader) => tasksOfLines(reader, job));
}

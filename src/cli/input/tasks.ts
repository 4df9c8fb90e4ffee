// The work of a run, in order. Streams are read here, on the main thread. A page's own file is left to its task.
import { invalidInput } from '../../core/errors.js';
import { commandOf } from '../commands.js';
import type { FileTask, Job, Task } from '../job.js';
import { failedPage } from '../printable.js';
import type { ByteReader } from './byte-reader.js';
import { isAtRecord, openBytes, readRest } from './bytes.js';
import { PAGE_EXTENSION, WARC_EXTENSION } from './list-files.js';

async function* tasksOfFile(task: FileTask, job: Job): AsyncGenerator<Task> {
  let reader: ByteReader | undefined;
  try {
    reader = await openBytes(task.file);
    if (job.jsonl) {
      if (await isAtRecord(reader))
        throw invalidInput('The input is a WARC file, not JSON Lines. Give --json in place of --jsonl.');
      yield* (await import('./lines.js')).readLines(reader, job);
    } else if (commandOf(job).isFilter || !(WARC_EXTENSION.test(task.file) || (await isAtRecord(reader)))) {
      yield task.size > 0 ? task : { ...task, bytes: await readRest(reader, job) };
    } else {
      if (job.format === 'html') throw invalidInput('--html writes a report on one page, and this is a WARC file.');
      yield* (await import('./warc.js')).readWarc(reader, task.file, job);
    }
  } catch (error) {
    // Each line of the output answers a record, so a failure of a whole file of them goes to standard error alone.
    yield { kind: 'settled', outcome: failedPage(task, error, job.jsonl ? { ...job, format: 'plain' } : job) };
  } finally {
    await reader?.close();
  }
}

/** It stops reading a file once that is among the `abandoned`. */
export async function* tasksOf(files: FileTask[], job: Job, abandoned?: Set<string>): AsyncGenerator<Task> {
  for (const task of files) {
    const isPage = task.size > 0 && !job.jsonl && PAGE_EXTENSION.test(task.file);
    for await (const found of isPage || task.problem !== undefined ? [task] : tasksOfFile(task, job)) {
      yield found;
      if (abandoned?.has(task.file)) break;
    }
  }
}

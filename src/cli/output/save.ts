// Saves outputs whole or not at all. Only the main thread does, so that no signal is handled halfway through a file.
import { chmodSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { onDisk, shownName } from '../file-names.js';
import type { Job, Outcome, Target } from '../job.js';
import { reasonOf } from '../system-error.js';
import { failedTask } from '../worker.js';

// write-file-atomic follows links, takes a short write for a whole one, and can swallow a signal.
function replaceFile(path: string, text: string, old: Stats | undefined): void {
  mkdirSync(onDisk(dirname(path)), { recursive: true });
  const draft = onDisk(join(dirname(path), `.plaintree-${crypto.randomUUID()}`));
  try {
    writeFileSync(draft, text, { flag: 'wx' });
    if (old?.isFile()) chmodSync(draft, old.mode);
    renameSync(draft, onDisk(path));
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

function save({ path, replaces }: Target, text: string): void {
  const old = lstatSync(onDisk(path), { throwIfNoEntry: false });
  if (old?.isSymbolicLink() && replaces !== 'a file or link')
    throw new Error('it is a link; --force replaces the link');
  if (old?.isFile() && replaces === 'nothing') {
    if (old.size === Buffer.byteLength(text) && readFileSync(onDisk(path)).equals(Buffer.from(text))) return;
    throw new Error('it exists, in a folder that holds pages; --force replaces it');
  }
  replaceFile(path, text, old);
}

function saved(outcome: Outcome, job: Job): Outcome {
  const { output, saveAs: task } = outcome;
  if (task === undefined) return outcome;
  try {
    save(task.target, output);
    return { output: '' };
  } catch (error) {
    return failedTask(task, job, new Error(`cannot write ${shownName(task.target.path)}: ${reasonOf(error)}`));
  }
}

export async function* saveOutcomes(outcomes: AsyncIterable<Outcome>, job: Job): AsyncGenerator<Outcome> {
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.kill(process.pid, signal));
  for await (const outcome of outcomes) {
    yield saved(outcome, job);
    // Signals are handled only when the event loop turns.
    await setImmediate();
  }
}

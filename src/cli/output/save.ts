// Saves outputs whole or not at all. Only the main thread does, so that no signal is handled halfway through a write.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { separatorOf } from '../commands.js';
import { onDisk, shownName } from '../file-names.js';
import type { FileTask, Job, Outcome, Target } from '../job.js';
import { failedPage, reasonOf } from '../printable.js';

async function digestOf(path: string | Buffer): Promise<string> {
  const hash = (await import('node:crypto')).createHash('sha256');
  for await (const chunk of fs.createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

/**
 * A file that takes its target's place when it is complete.
 * write-file-atomic follows links, takes a short write for a whole one, and can swallow a signal.
 */
class DraftFile {
  private readonly path: string | Buffer;
  private isStarted = false;
  /** Whether the input has proved damaged, so that an earlier output may hold more. */
  mayLackPages = false;

  constructor(
    private readonly target: Target,
    private readonly separator: string,
  ) {
    this.path = onDisk(join(dirname(target.path), `.plaintree-${crypto.randomUUID()}`));
  }

  add(text: string): void {
    if (text === '') return;
    if (this.isStarted) fs.appendFileSync(this.path, this.separator + text);
    else this.start(text);
  }

  private start(text: string): void {
    this.earlierFile();
    fs.mkdirSync(onDisk(dirname(this.target.path)), { recursive: true });
    this.isStarted = true;
    fs.writeFileSync(this.path, text, { flag: 'wx' });
  }

  /** The file that is there, if any. It throws for what may not be replaced whatever it holds. */
  private earlierFile(): fs.Stats | undefined {
    const old = fs.lstatSync(onDisk(this.target.path), { throwIfNoEntry: false });
    if (old?.isDirectory()) throw new Error('it is a folder');
    if (old?.isSymbolicLink() && this.target.replaces !== 'a file or link')
      throw new Error('it is a link; --force replaces the link');
    return old?.isFile() ? old : undefined;
  }

  async finish(): Promise<void> {
    if (!this.isStarted) this.start('');
    const { replaces } = this.target;
    const path = onDisk(this.target.path);
    const old = this.earlierFile();
    if (old && (replaces === 'nothing' || (replaces === 'a file' && this.mayLackPages))) {
      if ((await digestOf(path)) === (await digestOf(this.path))) return;
      const cause = this.mayLackPages ? 'and the input is damaged' : 'in a folder that holds pages';
      throw new Error(`it exists, ${cause}; --force replaces it`);
    }
    if (old) fs.chmodSync(this.path, old.mode);
    fs.renameSync(this.path, path);
    this.isStarted = false;
  }

  discard(): void {
    if (this.isStarted) fs.rmSync(this.path, { force: true });
  }
}

/** It adds each file whose output cannot be written to `abandoned`, so that no more of it is read. */
export async function* saveOutcomes(
  outcomes: AsyncIterable<Outcome>,
  files: FileTask[],
  job: Job,
  abandoned: Set<string>,
): AsyncGenerator<Outcome> {
  const targets = new Map(files.map(({ file, target }) => [file, target]));
  let draft: DraftFile | null = null;
  process.once('exit', () => draft?.discard());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => {
      draft?.discard();
      process.kill(process.pid, signal);
    });
  }

  async function saved(outcome: Outcome): Promise<Outcome> {
    const { output, file = '', isPart, ...notes } = outcome;
    const target = targets.get(file);
    // An input that fails before it has given anything leaves the earlier output alone.
    if (target === undefined || (notes.failure !== undefined && !isPart && draft === null)) return outcome;
    if (abandoned.has(file)) return { output: '', isSummary: true };
    draft ??= new DraftFile(target, separatorOf(job));
    draft.mayLackPages ||= notes.isDamage === true;
    try {
      draft.add(output);
      if (!isPart) await draft.finish();
      return { output: '', ...notes };
    } catch (error) {
      abandoned.add(file);
      const cause = new Error(`cannot write ${shownName(target.path)}: ${reasonOf(error)}`);
      return { ...failedPage({ file }, cause, job), note: notes.failure };
    } finally {
      if (!isPart || abandoned.has(file)) {
        draft.discard();
        draft = null;
      }
    }
  }

  for await (const outcome of outcomes) {
    yield await saved(outcome);
    // Signals are handled only when the event loop turns.
    await setImmediate();
  }
}

// Saves outputs whole or not at all. Only the main thread does, so that no signal is handled halfway through a write.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { separatorOf } from '../commands.js';
import { failedFile } from '../failures.js';
import { onDisk, shownName } from '../file-names.js';
import type { Job, Outcome, Target } from '../job.js';
import { reasonOf } from '../printable.js';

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
  /** The first one, which is thrown at the end. */
  private error: unknown = null;

  constructor(
    private readonly target: Target,
    private readonly separator: string,
  ) {
    this.path = onDisk(join(dirname(target.path), `.plaintree-${crypto.randomUUID()}`));
  }

  add(text: string): void {
    if (this.error !== null || text === '') return;
    try {
      if (this.isStarted) fs.appendFileSync(this.path, this.separator + text);
      else this.start(text);
    } catch (error) {
      this.error = error;
    }
  }

  private start(text: string): void {
    fs.mkdirSync(onDisk(dirname(this.target.path)), { recursive: true });
    this.isStarted = true;
    fs.writeFileSync(this.path, text, { flag: 'wx' });
  }

  async finish(): Promise<void> {
    if (this.error !== null) throw this.error;
    if (!this.isStarted) this.start('');
    const { replaces } = this.target;
    const path = onDisk(this.target.path);
    const old = fs.lstatSync(path, { throwIfNoEntry: false });
    if (old?.isSymbolicLink() && replaces !== 'a file or link')
      throw new Error('it is a link; --force replaces the link');
    if (old?.isFile() && replaces === 'nothing') {
      if ((await digestOf(path)) === (await digestOf(this.path))) return;
      throw new Error('it exists, in a folder that holds pages; --force replaces it');
    }
    if (old?.isFile()) fs.chmodSync(this.path, old.mode);
    fs.renameSync(this.path, path);
    this.isStarted = false;
  }

  discard(): void {
    if (this.isStarted) fs.rmSync(this.path, { force: true });
  }
}

export async function* saveOutcomes(outcomes: AsyncIterable<Outcome>, job: Job): AsyncGenerator<Outcome> {
  let draft: DraftFile | null = null;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      draft?.discard();
      process.kill(process.pid, signal);
    });
  }

  async function saved(outcome: Outcome): Promise<Outcome> {
    const { output, saveAs, tally: _tally, hasFindings: _findings, ...notes } = outcome;
    // An input that fails before it has given anything leaves the earlier output alone.
    if (saveAs === undefined || (notes.failure !== undefined && !saveAs.isPart && draft === null)) return outcome;
    draft ??= new DraftFile(saveAs.target, separatorOf(job));
    draft.add(output);
    if (saveAs.isPart) return { output: '', ...notes };
    try {
      await draft.finish();
      return { output: '', ...notes };
    } catch (error) {
      return failedFile(saveAs, new Error(`cannot write ${shownName(saveAs.target.path)}: ${reasonOf(error)}`), job);
    } finally {
      draft.discard();
      draft = null;
    }
  }

  for await (const outcome of outcomes) {
    yield await saved(outcome);
    // Signals are handled only when the event loop turns.
    await setImmediate();
  }
}

// Standard output and standard error.
import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { printableLine, reasonOf } from '../printable.js';

const LARGEST_WRITE = 1 << 16;

export function warn(message: string): void {
  process.stderr.write(`plaintree: ${printableLine(message)}\n`);
}

export function stopWriting(error: unknown): never {
  // A reader such as `head` has seen enough.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
  warn(`cannot write the output: ${reasonOf(error)}`);
  process.exit(1);
}

/** Standard output, in few writes and no faster than it is read. */
export class Output {
  private pending = '';
  private readonly isFile = fstatSync(process.stdout.fd).isFile();

  /** A promise to wait for when the reader has fallen behind. */
  write(text: string): Promise<unknown> | undefined {
    if (this.pending.length + text.length > LARGEST_WRITE) this.flush();
    // What is held goes out as soon as the program has to wait for anything.
    if (this.pending === '' && text !== '') setImmediate(() => this.flush());
    this.pending += text;
    return process.stdout.writableNeedDrain ? once(process.stdout, 'drain') : undefined;
  }

  flush(): void {
    const text = this.pending;
    if (text === '') return;
    this.pending = '';
    try {
      // On a file, process.stdout takes a short write for a whole one.
      if (this.isFile) writeFileSync(process.stdout.fd, text);
      else process.stdout.write(text);
    } catch (error) {
      stopWriting(error);
    }
  }
}

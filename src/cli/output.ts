import { once } from 'node:events';
import { printableLine } from './printable.js';

const LARGEST_WRITE = 1 << 16;

export function warn(message: string): void {
  process.stderr.write(`plaintree: ${printableLine(message)}\n`);
}

/** Standard output, in few writes and no faster than it is read. */
export class Output {
  private pending = '';

  /** A promise to wait for when the reader has fallen behind. */
  write(text: string): Promise<unknown> | undefined {
    // What is held goes out as soon as the program has to wait for anything.
    if (this.pending === '' && text !== '') setImmediate(() => this.flush());
    this.pending += text;
    if (this.pending.length >= LARGEST_WRITE) this.flush();
    return process.stdout.writableNeedDrain ? once(process.stdout, 'drain') : undefined;
  }

  flush(): void {
    if (this.pending !== '') process.stdout.write(this.pending);
    this.pending = '';
  }
}

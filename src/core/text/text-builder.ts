import { detach } from './char.js';

/** Each piece costs the engine an object until the string is flattened. */
const PIECES_PER_BATCH = 4096;

/** Joins any number of short strings in little more memory than the result takes. */
export class TextBuilder {
  private done = '';
  private batch = '';
  private pieces = 0;

  get isEmpty(): boolean {
    return this.pieces === 0;
  }

  add(text: string): void {
    this.batch += text;
    if (++this.pieces % PIECES_PER_BATCH !== 0) return;
    this.done += detach(this.batch);
    this.batch = '';
  }

  /** The whole text, which keeps none of its sources alive. */
  finish(): string {
    return this.done + detach(this.batch);
  }
}

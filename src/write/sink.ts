import type { Text } from '../parse/tree.js';
import { detach } from '../text/detach.js';

/** Where output comes from: a text node, or the position of a tag. */
export type Origin = Text | number;

/** Takes finished text. `index` is where in the origin's text the piece starts. */
export interface Sink {
  /** Visible characters and single spaces between them. */
  write(text: string, origin: Origin, index: number, isUnbreakable: boolean): void;
  /** Whitespace or cell separators. Visible characters always follow. */
  separate(text: string, origin: Origin, index: number, isUnbreakable: boolean): void;
  breakLine(count: number, origin: Origin, index: number): void;
}

/** Each piece costs the engine an object until the string is flattened. */
const PIECES_PER_CHUNK = 4096;

/** Collects the output as one string. */
export class StringSink implements Sink {
  length = 0;
  private done = '';
  private chunk = '';
  private pieces = 0;

  write(text: string, origin: Origin, index: number): void {
    this.append(text, origin, index);
  }

  separate(text: string, origin: Origin, index: number): void {
    this.append(text, origin, index);
  }

  breakLine(count: number, origin: Origin, index: number): void {
    this.append(count === 2 ? '\n\n' : count === 1 ? '\n' : '\n'.repeat(count), origin, index);
  }

  toString(): string {
    return this.done + detach(this.chunk);
  }

  protected append(text: string, _origin: Origin, _index: number): void {
    this.chunk += text;
    this.length += text.length;
    if (++this.pieces < PIECES_PER_CHUNK) return;
    this.done = this.toString();
    this.chunk = '';
    this.pieces = 0;
  }
}

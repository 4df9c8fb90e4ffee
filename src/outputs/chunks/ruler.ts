// Finds what fits by `measure`, which may be a slow tokenizer. It is asked a few times for each chunk, and never about
// much more text than a chunk holds.
import type { Range } from '../../core/layout/layout.js';
import { invalidOption } from '../../core/options/check.js';
import { countWhile } from '../../core/text/binary-search.js';
import { codePointEnd } from '../../core/text/char.js';

/** About what a token holds. It only serves until something has been measured. */
const FIRST_CHARACTERS_PER_UNIT = 4;
/** How many guesses a search takes at their word, before it makes sure of longer and longer strides. */
const FREE_GUESSES = 3;

export class Ruler {
  private charactersPerUnit = FIRST_CHARACTERS_PER_UNIT;

  constructor(
    private readonly text: string,
    private readonly textOf: (range: Range) => string,
    private readonly measure: (text: string) => number,
    private readonly size: number,
  ) {}

  /** A range far longer than expected is measured in doubling parts, up to the first that is too large. */
  fits({ start, end }: Range): boolean {
    for (let length = 2 * this.expectedLength + 1; ; length *= 2) {
      const partEnd = start + length < end ? codePointEnd(this.text, start + length) : end;
      const size = measured(this.measure, this.textOf({ start, end: partEnd }));
      this.charactersPerUnit = (partEnd - start) / Math.max(size, 1);
      if (size > this.size) return false;
      if (partEnd === end) return true;
    }
  }

  /** The longest that fits of `count` ranges, each of which holds the one before it. */
  longestFitting<Item extends Range>(count: number, rangeAt: (index: number) => Item): Item | null {
    const seemsToFit = ({ start, end }: Range): boolean => end - start <= this.expectedLength;
    let fitting = -1;
    let tooLarge = count;
    for (let guesses = 1; tooLarge - fitting > 1; guesses++) {
      const guess = countWhile(count, (index) => seemsToFit(rangeAt(index))) - 1;
      const stride = Math.min(2 ** Math.max(0, guesses - FREE_GUESSES), (tooLarge - fitting) >>> 1);
      const index = Math.min(Math.max(guess, fitting + stride), tooLarge - stride);
      if (this.fits(rangeAt(index))) fitting = index;
      else tooLarge = index;
    }
    return fitting === -1 ? null : rangeAt(fitting);
  }

  private get expectedLength(): number {
    return Math.ceil(this.size * this.charactersPerUnit);
  }
}

export function measured(measure: (text: string) => number, text: string): number {
  const size: unknown = measure(text);
  if (typeof size === 'number' && Number.isFinite(size) && size >= 0) return size;
  const rule = 'The option measure must return a finite number of 0 or more';
  if (size instanceof Promise) throw invalidOption(`${rule}, not a promise. It cannot be async.`);
  if (Array.isArray(size) || ArrayBuffer.isView(size)) throw invalidOption(`${rule}, not a list. Return its length.`);
  throw invalidOption(`${rule}, not ${typeof size === 'number' || size == null ? size : `this ${typeof size}`}.`);
}

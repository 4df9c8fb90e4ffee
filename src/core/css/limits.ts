// Rules times elements is quadratic, so a document's own CSS gets a budget in proportion to the document's length.
// Passing a limit is an error: to skip a rule could show hidden text, or hide text that another rule shows.
import { PlaintreeError } from '../errors.js';
import type { Spend } from './relations.js';

const FREE_STEPS = 1_000_000;
const STEPS_PER_CHARACTER = 8;
const MOST_LEVELS = 16;
const MOST_PARTS = 128;
const MOST_STEPS_TO_READ = 2_000_000;

function tooComplex(cause: string): PlaintreeError {
  return new PlaintreeError(
    'TOO_COMPLEX',
    `The document's stylesheets ${cause}. Set the stylesheets option to false to read it without them.`,
  );
}

export function budgetFor(length: number): Spend {
  const limit = FREE_STEPS + STEPS_PER_CHARACTER * length;
  let spent = 0;
  return (steps) => {
    spent += steps;
    if (spent > limit) throw tooComplex(`take more than ${limit} steps to match, the limit for its length`);
  };
}

/** Selectors and conditions are followed by recursion, which this and `checkParts` keep shallow. */
export function checkLevel(level: number): void {
  if (level > MOST_LEVELS) throw tooComplex(`nest a selector or condition more than ${MOST_LEVELS} levels deep`);
}

export function checkParts(parts: number): void {
  if (parts > MOST_PARTS) throw tooComplex(`have a selector of more than ${MOST_PARTS} parts`);
}

/** What is read takes a hundred times the memory of its text, so this limit does not grow with the document. */
export function checkReading(steps: number): void {
  if (steps > MOST_STEPS_TO_READ) throw tooComplex(`take more than ${MOST_STEPS_TO_READ} steps to read`);
}

/** Null where a selector cannot be read. A limit that is passed stays an error. */
export function unlessUnreadable<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof PlaintreeError) throw error;
    return null;
  }
}

export function unlessTooComplex<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof PlaintreeError && error.code === 'TOO_COMPLEX') return null;
    throw error;
  }
}

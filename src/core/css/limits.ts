// Rules times elements is quadratic, so a document's own CSS gets a budget in proportion to the document's length.
// Passing a limit is an error: to skip a rule could show hidden text, or hide text that another rule shows.
import { PlaintreeError } from '../errors.js';
import type { Spend } from './relations.js';

const FREE_STEPS = 1_000_000;
const STEPS_PER_CHARACTER = 8;

/** Selectors and conditions are followed by recursion, which the first two keep shallow. */
const LIMITS = {
  levels: { most: 16, cause: 'nest a selector or condition more than # levels deep' },
  parts: { most: 128, cause: 'have a selector of more than # parts' },
  // What is read takes a hundred times the memory of its text, so this limit does not grow with the document.
  reading: { most: 2_000_000, cause: 'take more than # steps to read' },
};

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

export function checkLimit(kind: keyof typeof LIMITS, count: number): void {
  const { most, cause } = LIMITS[kind];
  if (count > most) throw tooComplex(cause.replace('#', String(most)));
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

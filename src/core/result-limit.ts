import { PlaintreeError } from './errors.js';

const FREE_CHARACTERS = 1_000_000;
/** Real pages give less than their own length. */
const CHARACTERS_PER_INPUT_CHARACTER = 16;

/** Bounds a result that repeats some of the page's text, since a small page could otherwise give a huge one. */
export class ResultLimit {
  private charactersLeft: number;

  /** `what` names the result, as in "The tables", and `advice` says how to get by. */
  constructor(
    html: string,
    private readonly what: string,
    private readonly advice: string,
  ) {
    this.charactersLeft = FREE_CHARACTERS + CHARACTERS_PER_INPUT_CHARACTER * html.length;
  }

  /** Counts so many more characters of the result, and throws once there are too many. */
  add(length: number): void {
    this.charactersLeft -= length;
    if (this.charactersLeft >= 0) return;
    throw new PlaintreeError(
      'RESULT_TOO_LARGE',
      `${this.what} would be over ${CHARACTERS_PER_INPUT_CHARACTER} times as long as the page. ${this.advice}`,
    );
  }
}

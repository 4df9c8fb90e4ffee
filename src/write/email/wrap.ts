import { Char, codeAt } from '../../text/char.js';
import { hasTrait, Trait } from '../../text/traits.js';
import { columnsOf, displayWidth } from '../../text/width.js';
import { MAY_BE_UNSPACED, withoutMarks, withoutTrailingSpaces } from './unbreakable.js';
import { unspacedBreaks } from './unspaced-breaks.js';

export interface WrapRules {
  firstWidth: number;
  width: number;
  /** For `format=flowed`: break only at spaces, and leave them at the end of the line. */
  isSoft: boolean;
}

/** https://www.rfc-editor.org/rfc/rfc3676#section-4.4 */
export function needsStuffing(line: string): boolean {
  return /^(?:[ >]|From )/.test(withoutMarks(line.slice(0, 16)));
}

/** Finds where the lines of one paragraph start. */
class Breaker {
  private readonly length: number;
  private readonly columns: Uint32Array | null;
  private readonly unspaced: Uint8Array | null;

  constructor(
    private readonly text: string,
    private readonly isSoft: boolean,
  ) {
    this.length = text.length;
    this.columns = columnsOf(text);
    const hasUnspaced = this.columns !== null && MAY_BE_UNSPACED.test(text) && hasTrait(text, Trait.Unspaced);
    this.unspaced = hasUnspaced && !isSoft ? unspacedBreaks(text) : null;
  }

  /** Where the line after the one at `start` starts. What is too wide for any line gets one to itself. */
  next(start: number, room: number): number {
    const first = this.skipSpaces(start);
    // A soft line of just "-- " would read as the signature separator.
    const earliest = this.isSoft && this.text.startsWith('-- ', start) ? this.skipSpaces(start + 2) + 1 : first + 1;
    const fitting = this.endOfFit(start, room);
    const limit = this.isSoft ? fitting : this.skipSpaces(fitting);
    if (limit >= this.length) return this.length;
    for (let index = limit; index >= earliest; index--) if (this.canStartLine(index)) return index;
    for (let index = Math.max(limit, earliest); index < this.length; index++)
      if (this.canStartLine(index)) return index;
    return this.length;
  }

  private endOfFit(start: number, room: number): number {
    const { columns, length } = this;
    if (columns === null) return Math.min(start + Math.floor(room), length);
    let end = start;
    while (end < length && (columns[end + 1] as number) - (columns[start] as number) <= room) end++;
    return end;
  }

  private skipSpaces(start: number): number {
    let index = start;
    while (index < this.length && codeAt(this.text, index) === Char.Space) index++;
    return index;
  }

  private canStartLine(index: number): boolean {
    if (codeAt(this.text, index) === Char.Space) return false;
    return codeAt(this.text, index - 1) === Char.Space || this.unspaced?.[index] === 1;
  }
}

export function fits(text: string, room: number): boolean {
  // No character is wider than two columns.
  return 2 * text.length <= room || (text.length <= room && displayWidth(text) <= room);
}

/** Fills lines greedily. The marks stay in them. */
export function wrap(text: string, { firstWidth, width, isSoft }: WrapRules): string[] {
  const breaker = new Breaker(text, isSoft);
  const lines: string[] = [];
  for (let start = 0; start < text.length; ) {
    const stuffing = isSoft && needsStuffing(text.slice(start)) ? 1 : 0;
    const end = breaker.next(start, start === 0 ? firstWidth : width - stuffing);
    const line = text.slice(start, end);
    const kept = isSoft || end === text.length ? line : withoutTrailingSpaces(line);
    if (kept !== '') lines.push(kept);
    start = end;
  }
  return lines;
}

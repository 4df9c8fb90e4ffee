import { Char, codeAt } from '../../text/char.js';
import { hasTrait, Trait } from '../../text/traits.js';
import { columnsOf, displayWidth } from '../../text/width.js';
import { MAY_BE_UNSPACED, withoutMarks } from './unbreakable.js';
import { unspacedBreaks } from './unspaced-breaks.js';

export interface WrapRules {
  firstWidth: number;
  width: number;
  /** For `format=flowed`: break only at spaces, and leave them at the end of the line. */
  isSoft: boolean;
}

/** https://www.rfc-editor.org/rfc/rfc3676#section-4.4 */
export function needsStuffing(line: string): boolean {
  return line[0] === ' ' || line[0] === '>' || line.startsWith('From ');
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
    for (let index = Math.max(limit, earliest); index < this.length; index++) if (this.canStartLine(index)) return index;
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

/** Fills lines greedily. */
export function wrap(text: string, { firstWidth, width, isSoft }: WrapRules): string[] {
  if (text.length <= firstWidth && displayWidth(text) <= firstWidth) return [withoutMarks(text)];
  const breaker = new Breaker(text, isSoft);
  const lines: string[] = [];
  for (let start = 0; start < text.length; ) {
    const stuffing = isSoft && needsStuffing(withoutMarks(text.slice(start, start + 'From '.length))) ? 1 : 0;
    const end = breaker.next(start, start === 0 ? firstWidth : width - stuffing);
    const line = text.slice(start, end);
    lines.push(withoutMarks(isSoft || end === text.length ? line : line.trimEnd()));
    start = end;
  }
  return lines;
}

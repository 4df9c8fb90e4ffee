import type { Range } from '../layout/layout.js';
import { Char, endOfMatch } from '../text/char.js';
import { countWhile } from './ranges.js';
import { forEachSentenceEnd } from './sentences.js';

const WHITESPACE = /\s*/y;
const LINE_BREAK = /\n\s*/g;

/** The first character from `index` on that is not whitespace. */
export function inkFrom(text: string, index: number): number {
  return endOfMatch(WHITESPACE, text, index);
}

/** `index`, or the next one if it lies inside a surrogate pair. */
export function codePointEnd(text: string, index: number): number {
  return (text.codePointAt(index - 1) ?? 0) > Char.LastSingleUnit ? index + 1 : index;
}

/** Takes in the indentation or empty cells between the start of a line and `ink`. */
export function withIndent(text: string, ink: number): number {
  let start = ink;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return start === 0 || text[start - 1] === '\n' ? start : ink;
}

/** The places where the units of one kind end, in order. */
export class Ends {
  readonly all: number[] = [];

  at(index: number): number {
    return this.all[index] as number;
  }

  /** Where the unit before this one ends, or 0. */
  before(index: number): number {
    return this.all[index - 1] ?? 0;
  }

  get last(): number {
    return this.before(this.all.length);
  }

  /** The index of the first that lies after `position`. */
  indexAfter(position: number): number {
    return countWhile(this.all.length, (index) => this.at(index) <= position);
  }
}

/** The end of a block is also that of a line, and the end of a line that of a sentence. */
export interface Boundaries {
  blocks: Ends;
  lines: Ends;
  sentences: Ends;
}

export function boundariesOf(text: string, { start, end }: Range): Boundaries {
  const [blocks, lines, sentences] = [new Ends(), new Ends(), new Ends()];
  const part = text.slice(start, end);
  for (let lineStart = inkFrom(part, 0); lineStart < part.length; ) {
    LINE_BREAK.lastIndex = lineStart;
    const lineBreak = LINE_BREAK.exec(part);
    const line = part.slice(lineStart, lineBreak?.index).trimEnd();
    const offset = start + lineStart;
    lineStart = lineBreak === null ? part.length : LINE_BREAK.lastIndex;
    forEachSentenceEnd(line, (sentenceEnd) => sentences.all.push(offset + sentenceEnd));
    sentences.all.push(offset + line.length);
    lines.all.push(offset + line.length);
    if (lineStart === part.length || lineBreak?.[0].includes('\n', 1)) blocks.all.push(offset + line.length);
  }
  return { blocks, lines, sentences };
}

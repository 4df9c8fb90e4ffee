import type { Range } from '../../core/layout/layout.js';
import { countWhile } from '../../core/text/binary-search.js';
import { nextNonSpace } from '../../core/text/char.js';
import { forEachSentenceEnd } from '../../core/text/sentences.js';

const LINE_BREAK = /\n\s*/g;

/** Takes in the indentation or empty cells between the start of a line and `first`. */
export function withIndent(text: string, first: number): number {
  let start = first;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return start === 0 || text[start - 1] === '\n' ? start : first;
}

/** The places where the units of one kind end, in order. */
export type Ends = readonly number[];

/** The index of the first that lies after `position`. */
export function indexAfter(ends: Ends, position: number): number {
  return countWhile(ends.length, (index) => (ends[index] as number) <= position);
}

/** The end of a block is also that of a line, and the end of a line that of a sentence. */
export type Boundaries = Record<'blocks' | 'lines' | 'sentences', Ends>;

export function boundariesOf(text: string, { start, end }: Range): Boundaries {
  const [blocks, lines, sentences]: [number[], number[], number[]] = [[], [], []];
  const part = text.slice(start, end);
  for (let lineStart = nextNonSpace(part, 0); lineStart < part.length; ) {
    LINE_BREAK.lastIndex = lineStart;
    const lineBreak = LINE_BREAK.exec(part);
    const line = part.slice(lineStart, lineBreak?.index).trimEnd();
    const offset = start + lineStart;
    lineStart = lineBreak === null ? part.length : LINE_BREAK.lastIndex;
    forEachSentenceEnd(line, (sentenceEnd) => sentences.push(offset + sentenceEnd));
    sentences.push(offset + line.length);
    lines.push(offset + line.length);
    if (lineStart === part.length || lineBreak?.[0].includes('\n', 1)) blocks.push(offset + line.length);
  }
  return { blocks, lines, sentences };
}

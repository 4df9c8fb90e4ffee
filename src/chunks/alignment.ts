import type { Layout, Range } from '../layout/layout.js';
import { countWhile } from '../layout/ranges.js';
import { STAND_IN } from '../markdown/page-markdown.js';
import { Role } from '../style/box.js';
import { Char, codeAt } from '../text/char.js';

const OTHER_BLANKS = new RegExp(String.raw`[^\S\t-\r ]|${STAND_IN}`, 'g');
/** The marks of an exponent and an index, which depend on what stands before them. */
const SCRIPT_MARKS = ['^', '_'].map((mark) => mark.charCodeAt(0));

/** The position of each character that the page itself has put in the text. */
function ownCharactersOf({ text, spans, breaks }: Layout): Uint32Array {
  const isSkipped = new Uint8Array(text.length);
  for (const { start, end } of breaks) isSkipped.fill(1, start, end);
  for (const span of spans) if (span.is(Role.Url)) isSkipped.fill(1, span.start, span.end);
  for (const { index } of text.matchAll(OTHER_BLANKS)) isSkipped[index] = 1;
  const positions = new Uint32Array(text.length);
  let count = 0;
  for (let position = 0; position < isSkipped.length; position++) {
    positions[count] = position;
    // Without a branch, which every space would make the processor guess wrong.
    count += Number(codeAt(text, position) > Char.Space) & ~(isSkipped[position] as number);
  }
  return positions.subarray(0, count);
}

/** Pairs the characters of Markdown's layout with those of the plain text. Both must have recorded their breaks. */
export class Alignment {
  private readonly inMarkdown: Uint32Array;
  private readonly inPlain: Uint32Array;
  private count = 0;

  constructor(markdown: Layout, plain: Layout) {
    const [inMarkdown, inPlain] = [ownCharactersOf(markdown), ownCharactersOf(plain)];
    for (let m = 0, p = 0; m < inMarkdown.length && p < inPlain.length; ) {
      const ours = codeAt(markdown.text, inMarkdown[m] as number);
      const theirs = codeAt(plain.text, inPlain[p] as number);
      if (ours !== theirs && SCRIPT_MARKS.includes(theirs)) p++;
      else if (ours !== theirs && SCRIPT_MARKS.includes(ours)) m++;
      else {
        inMarkdown[this.count] = inMarkdown[m++] as number;
        inPlain[this.count++] = inPlain[p++] as number;
      }
    }
    this.inMarkdown = inMarkdown;
    this.inPlain = inPlain;
  }

  /** A range that has only pictures is empty, and stands at the end of the text before it. */
  toPlain(range: Range): Range {
    const [first, after] = [this.countBefore(range.start), this.countBefore(range.end)];
    const end = (this.inPlain[after - 1] ?? -1) + 1;
    return { start: first < after ? (this.inPlain[first] as number) : end, end };
  }

  private countBefore(position: number): number {
    return countWhile(this.count, (index) => (this.inMarkdown[index] as number) < position);
  }
}

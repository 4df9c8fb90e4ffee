import type { Layout, Range } from '../../core/layout/layout.js';
import { Role } from '../../core/style/box.js';
import { Char, codeAt } from '../../core/text/char.js';
import { STAND_IN } from '../markdown/stand-ins.js';

/** The marks of an exponent and an index, which depend on what stands before them. */
const SCRIPT_MARKS = '^_';

/** Marks what the page itself has not put in the text. */
function skippedIn({ text, spans, breaks }: Layout): Uint8Array {
  const isSkipped = new Uint8Array(text.length);
  for (const { start, end } of breaks) for (let index = start; index < end; index++) isSkipped[index] = 1;
  for (const span of spans) if (span.is(Role.Url)) isSkipped.fill(1, span.start, span.end);
  return isSkipped;
}

/** The two layouts can differ in any whitespace, and only Markdown's has stand-ins. */
function isSpace(text: string, index: number): boolean {
  const code = codeAt(text, index);
  return code <= Char.Space || (code > Char.LastAscii && (text[index] === STAND_IN || text[index]?.trim() === ''));
}

function isSpaceOrMark(text: string, index: number): boolean {
  return isSpace(text, index) || SCRIPT_MARKS.includes(text[index] as string);
}

/** For each position in Markdown's layout, where the last character before it that both texts have ends in the plain one. */
function plainEndsOf(markdown: Layout, plain: Layout): Uint32Array {
  const [ours, theirs] = [markdown.text, plain.text];
  const [weSkip, theySkip] = [skippedIn(markdown), skippedIn(plain)];
  const ends = new Uint32Array(ours.length + 1);
  for (let m = 0, p = 0, end = 0; m < weSkip.length; ends[++m] = end) {
    if (weSkip[m] || isSpace(ours, m)) continue;
    const code = codeAt(ours, m);
    while (p < theySkip.length && (theySkip[p] || (codeAt(theirs, p) !== code && isSpaceOrMark(theirs, p)))) p++;
    if (p < theySkip.length && (codeAt(theirs, p) === code || !isSpaceOrMark(ours, m))) end = ++p;
  }
  return ends;
}

/**
 * Makes the function that finds a range of Markdown's layout in the plain text. Both must have recorded their breaks.
 * A range that has only pictures becomes empty, and stands at the end of the text before it.
 */
export function align(markdown: Layout, plain: Layout): (range: Range) => Range {
  const ends = plainEndsOf(markdown, plain);
  return (range) => {
    const [before, end] = [ends[range.start] as number, ends[range.end] as number];
    const firstEnd = ends.subarray(range.start, range.end + 1).find((each) => each > before);
    return { start: firstEnd === undefined ? end : firstEnd - 1, end };
  };
}

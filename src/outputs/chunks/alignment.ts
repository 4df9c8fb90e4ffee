import type { Layout, Range } from '../../core/layout/layout.js';
import { lastStartingBefore } from '../../core/layout/ranges.js';
import { Role } from '../../core/style/box.js';
import { countWhile } from '../../core/text/binary-search.js';
import { Char, codeAt } from '../../core/text/char.js';
import { STAND_IN } from '../markdown/stand-ins.js';

/** The marks of an exponent and an index, which depend on what stands before them. */
const SCRIPT_MARKS = '^_';

/** A stretch of Markdown's layout that the plain text has too, `shift` further on. No space starts or ends it. */
interface Run extends Range {
  shift: number;
}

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

function withoutLastSpaces(text: string, end: number): number {
  let trimmed = end;
  while (isSpace(text, trimmed - 1)) trimmed--;
  return trimmed;
}

function runsOf(markdown: Layout, plain: Layout): Run[] {
  const [ours, theirs] = [markdown.text, plain.text];
  const [weSkip, theySkip] = [skippedIn(markdown), skippedIn(plain)];
  const runs: Run[] = [];
  // A run goes on over line breaks, or a page of short lines would need an object for each.
  const goesOn = (m: number, p: number): boolean =>
    codeAt(ours, m) === codeAt(theirs, p) && ((weSkip[m] === 0 && theySkip[p] === 0) || isSpace(ours, m));
  for (let m = 0, p = 0; m < weSkip.length && p < theySkip.length; ) {
    const differs = codeAt(ours, m) !== codeAt(theirs, p);
    if (weSkip[m] || isSpace(ours, m)) m++;
    else if (theySkip[p] || isSpace(theirs, p) || (differs && SCRIPT_MARKS.includes(theirs[p] as string))) p++;
    else if (differs && SCRIPT_MARKS.includes(ours[m] as string)) m++;
    else {
      const start = m;
      do {
        m++;
        p++;
      } while (m < weSkip.length && p < theySkip.length && goesOn(m, p));
      runs.push({ start, end: withoutLastSpaces(ours, m), shift: p - m });
    }
  }
  return runs;
}

/**
 * Makes the function that finds a range of Markdown's layout in the plain text. Both must have recorded their breaks.
 * A range that has only pictures becomes empty, and stands at the end of the text before it.
 */
export function align(markdown: Layout, plain: Layout): (range: Range) => Range {
  const { text } = markdown;
  const runs = runsOf(markdown, plain);
  return (range) => {
    const last = lastStartingBefore(runs, range.end);
    if (last === undefined) return { start: 0, end: 0 };
    const end = withoutLastSpaces(text, Math.min(range.end, last.end));
    if (end <= range.start) return { start: end + last.shift, end: end + last.shift };
    const first = runs[countWhile(runs.length, (index) => (runs[index] as Run).end <= range.start)] as Run;
    let start = Math.max(range.start, first.start);
    while (isSpace(text, start)) start++;
    return { start: start + first.shift, end: end + last.shift };
  };
}

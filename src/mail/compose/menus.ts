// A line of nothing but links would wrap between a link's words and its URL, and so put each URL before the wrong words.
import type { Range, Span } from '../../core/layout/layout.js';
import { Role } from '../../core/style/box.js';
import { PAGE_WIDTH } from './line.js';
import { isAtBreak, OMITTED } from './tidy.js';

export const BETWEEN_LINKS = /^[ \u00a0]?(?:[|•·/–—-][ \u00a0]?)?$/;
const LONGEST_GAP = 3;

/** Gives each link a line, where such a line is too long. The text keeps its length. */
export function breakMenus(text: string, spans: readonly Span[]): string {
  let result = '';
  let gaps: Range[] = [];
  /** Of the links since the start of a line, or -1 after other text. */
  let start = -1;
  let end = 0;
  let endsInUrl = false;
  for (const span of spans) {
    if (!span.is(Role.Link | Role.Url) || span.start < end) continue;
    if (isAtBreak(text, span.start - 1)) {
      start = span.start;
      gaps = [];
    } else if (span.start - end > LONGEST_GAP || !BETWEEN_LINKS.test(text.slice(end, span.start))) {
      start = -1;
    } else if (span.start > end && endsInUrl) {
      gaps.push({ start: end, end: span.start });
    }
    end = span.end;
    endsInUrl = span.is(Role.Url);
    if (start === -1 || end - start <= PAGE_WIDTH || !isAtBreak(text, end)) continue;
    for (const gap of gaps)
      result += text.slice(result.length, gap.start) + '\n'.padStart(gap.end - gap.start, OMITTED);
  }
  return result + text.slice(result.length);
}

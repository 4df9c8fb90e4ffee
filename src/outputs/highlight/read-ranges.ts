import { invalidInput } from '../../core/errors.js';
import type { Range } from '../../core/layout/layout.js';

/** In order, with those that overlap or touch made one. */
export function merged(ranges: readonly Range[]): Range[] {
  const result: Range[] = [];
  for (const { start, end } of [...ranges].sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last !== undefined && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

function faultOf(range: Range | undefined, textLength: number): string | null {
  if (!range || !Number.isInteger(range.start) || !Number.isInteger(range.end) || range.start < 0) {
    return 'must be { start, end }, with whole numbers of 0 or more';
  }
  if (range.end < range.start) return `ends at ${range.end}, before its start at ${range.start}`;
  if (range.end <= textLength) return null;
  return `ends at ${range.end}, but the text has ${textLength} characters. Give highlight the HTML and the options that the text came from`;
}

/** Checks a caller's ranges, and merges them. */
export function readRanges(ranges: readonly Range[], textLength: number): Range[] {
  if (!Array.isArray(ranges)) throw invalidInput('The ranges must be an array of { start, end }.');
  for (const [index, range] of ranges.entries()) {
    const fault = faultOf(range, textLength);
    if (fault !== null) throw invalidInput(`The range at index ${index} ${fault}.`);
  }
  return merged(ranges);
}

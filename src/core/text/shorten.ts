import { detach } from './char.js';
import { graphemeStart, segmentsOf } from './segments.js';
import { hasTrait, Trait } from './traits.js';

/** How far past a cut the dictionary reads, to know whether a word goes on. */
export const WORD_CONTEXT = 32;

/** The last place at or before `limit` where a word ends; 0 if the first word is still going. */
export function lastWordBoundary(text: string, limit: number): number {
  let runStart = limit;
  while (runStart > 0 && !hasTrait(text, Trait.EndsWord, runStart, runStart + 1)) runStart--;
  let boundary = runStart;
  const run = text.slice(runStart, limit + WORD_CONTEXT);
  if (!hasTrait(run, Trait.Unspaced)) return boundary;
  for (const { end } of segmentsOf(run, 'word')) {
    if (runStart + end > limit) break;
    if (hasTrait(run, Trait.Unspaced, end - 1, end + 1)) boundary = runStart + end;
  }
  return boundary;
}

/** The text before `index`, in whole graphemes and without the whitespace at its end. */
export function cutAt(text: string, index: number): string {
  const trimmed = text.slice(0, graphemeStart(text, index)).trimEnd();
  return text.slice(0, graphemeStart(text, trimmed.length));
}

export function shorten(text: string, length: number, ellipsis: string): string {
  if (text.length <= length) return detach(text);
  const mark = ellipsis.length <= length ? ellipsis : '';
  const room = length - mark.length;
  return detach((cutAt(text, lastWordBoundary(text, room)) || cutAt(text, room)) + mark);
}

const WHITESPACE_TO_REPLACE = /[\t\n ]{2,}|[\t\n]/g;

export function onOneLine(text: string): string {
  return text.replace(WHITESPACE_TO_REPLACE, ' ').trim();
}

import { Char, codeAt, codePointEnd } from '../../core/text/char.js';
import { graphemeStart } from '../../core/text/segments.js';
import { hasTrait, Trait } from '../../core/text/traits.js';
import { columnsOf, displayWidth } from '../../core/text/width.js';
import type { Wrappable } from './line.js';
import { unspacedBreaks } from './unspaced-breaks.js';

export interface WrapRules {
  /** In columns. */
  room: number;
  /** What even a word or preformatted text must fit in. Only a URL may be longer. */
  bytes?: number;
  /** For `format=flowed`: break only at spaces, and leave them at the end of the line. */
  isSoft?: boolean;
  cutsWords?: boolean;
}

const MOST_BYTES_PER_UNIT = 3;
/** Room for the longest emoji. Without a bound, each part could search all of a long run of spaces. */
const MOST_BYTES_PER_COLUMN = 64;
/** A written URL is taken to run to the next space or full-width punctuation. */
const WRITTEN_URL = /\[?(?:https?:\/\/|www\.)[^\s\u3000-\u3011\uff01-\uff1f]*/g;
/** Template syntax that is too much like ordinary text for the parser to leave it as written. */
const OTHER_PLACEHOLDER = /%%\w[^%]{0,200}%%|\[\[[^[\]]{1,200}\]\]|\[%[^%]{1,200}%\]/g;

/** What the place before a character lies inside. */
enum Inside {
  Nothing,
  Kept,
  Url,
}

/** https://www.rfc-editor.org/rfc/rfc3676#section-4.4 */
export function needsStuffing(text: string, start = 0): boolean {
  return /^(?:[\s>]|From\s)/.test(text.slice(start, start + 'From '.length));
}

/** In UTF-8. The first half of a surrogate pair counts for both. Jest's jsdom has no `TextEncoder` to ask. */
function bytesAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  if (code >= 0xd800 && code <= 0xdfff) return code < 0xdc00 ? 4 : 0;
  return code < 0x80 ? 1 : code < 0x800 ? 2 : 3;
}

/** Whether some space is no place to break. */
function keepsSpaces({ text, kept }: Wrappable): boolean {
  return kept.some(({ start, end }) => text.slice(start, end).includes(' ')) || text.search(OTHER_PLACEHOLDER) !== -1;
}

function findInsides({ text, kept }: Wrappable): Uint8Array {
  const insides = new Uint8Array(text.length + 1);
  for (const { start, end, kind } of kept) insides.fill(kind === 'url' ? Inside.Url : Inside.Kept, start + 1, end);
  for (const { 0: match, index } of text.matchAll(OTHER_PLACEHOLDER))
    insides.fill(Inside.Kept, index + 1, index + match.length);
  for (const { 0: url, index } of text.matchAll(WRITTEN_URL)) insides.fill(Inside.Url, index + 1, index + url.length);
  return insides;
}

/** Fills lines greedily. The parts keep the spaces that end them, and joined they are the line again. */
function partsOf(line: Wrappable, { room: fullRoom, bytes = Infinity, isSoft, cutsWords }: WrapRules): string[] {
  const { text } = line;
  const columns = columnsOf(text);
  const hasUnspaced = columns !== null && hasTrait(text, Trait.Unspaced);
  const unspaced = hasUnspaced && !isSoft ? unspacedBreaks(text) : null;
  let insides = hasUnspaced || keepsSpaces(line) ? findInsides(line) : null;

  /** Where the part after the one at `start` starts. What is too wide for the room gets a line to itself. */
  function next(start: number, room: number): number {
    const fitting = withinBytes(start, endOfFit(start, room));
    const limit = isSoft ? fitting : skipSpaces(fitting);
    if (limit >= text.length) return text.length;
    // A soft line of just "-- " would read as the signature separator.
    const earliest = skipSpaces(isSoft && text.startsWith('-- ', start) ? start + 2 : start) + 1;
    for (let index = limit; index >= earliest; index--) if (canStartLine(index)) return index;
    if (cutsWords) return cutBefore(start, fitting);
    let end = Math.max(limit, earliest);
    while (end < text.length && end - start <= bytes && !canStartLine(end)) end++;
    const most = withinBytes(start, end);
    return most === end ? end : forcedBreak(start, most);
  }

  /** At any space, or else between two characters. */
  function forcedBreak(start: number, most: number): number {
    insides ??= findInsides(line);
    for (let index = most; index > start + 1; index--) {
      if (insides[index] !== Inside.Url && /\s[^\s>]/.test(text.slice(index - 1, index + 1))) return index;
    }
    let index = most;
    while (insides[index] === Inside.Url) index--;
    if (index > start) return cutBefore(start, index);
    for (index = most; insides[index] === Inside.Url; ) index++;
    return skipSpaces(index);
  }

  /** Between two characters as the reader sees them, unless the first of them reaches past `end`. */
  function cutBefore(start: number, end: number): number {
    const first = codePointEnd(text, start + 1) - start;
    return start + (graphemeStart(text.slice(start, end + 2), end - start) || Math.max(end - start, first));
  }

  function withinBytes(start: number, end: number): number {
    if ((end - start) * MOST_BYTES_PER_UNIT <= bytes) return end;
    let index = start;
    for (let used = bytesAt(text, index); index < end && used <= bytes; ) used += bytesAt(text, ++index);
    return index;
  }

  function endOfFit(start: number, room: number): number {
    const last = Math.min(text.length, start + bytes);
    if (columns === null) return Math.min(start + Math.floor(room), last);
    let end = start;
    while (end < last && (columns[end + 1] as number) - (columns[start] as number) <= room) end++;
    return end;
  }

  function skipSpaces(start: number): number {
    const last = Math.min(text.length, start + bytes);
    let index = start;
    while (index < last && codeAt(text, index) === Char.Space) index++;
    return index;
  }

  /** A line that started with ">" would read as a quote. */
  function canStartLine(index: number): boolean {
    if (codeAt(text, index - 1) !== Char.Space && unspaced?.[index] !== 1) return false;
    const code = codeAt(text, index);
    return code !== Char.Space && code !== Char.GreaterThan && !insides?.[index];
  }

  const parts: string[] = [];
  for (let start = 0; start < text.length; start += (parts.at(-1) as string).length) {
    const stuffing = isSoft && needsStuffing(text, start) ? 1 : 0;
    parts.push(text.slice(start, next(start, fullRoom - stuffing)));
  }
  return parts;
}

export function wrap(line: Wrappable, rules: WrapRules): string[] {
  const { room, bytes = Infinity, isSoft } = rules;
  const [{ text }, width] = [line, isSoft ? room - 1 : room];
  // No character is wider than two columns.
  const fits = 2 * text.length <= width || (text.length <= width && displayWidth(text) <= width);
  if (fits && text.length * MOST_BYTES_PER_UNIT <= bytes) return [text];
  const parts = partsOf(line, rules);
  if (isSoft) return parts;
  const trimmed = parts.map((part, index) => (index < parts.length - 1 ? part.trimEnd() : part)).filter(Boolean);
  // Only a forced break can come before a ">".
  return trimmed.map((part, index) => (index > 0 && part.startsWith('>') ? ` ${part}` : part));
}

/** Wraps one line of any text for a column that nothing may overhang, so a word that is too wide is cut. */
export function wrapText(text: string, room: number): string[] {
  const rules = { room, bytes: room * MOST_BYTES_PER_COLUMN, cutsWords: true };
  return text === '' ? [''] : partsOf({ text, kept: [] }, rules);
}

import { eastAsianWidth } from 'get-east-asian-width';
import { Char } from './char.js';
import { forEachGrapheme } from './segments.js';

/** Outside Latin, Greek, Cyrillic and common punctuation, a character may not take exactly one column. */
const MAY_BE_UNEVEN = /[^\t -\u02ff\u0370-\u0482\u2010-\u2027\u2030-\u205e\u20a0-\u20bf\u2122\u2190-\u21ff]/;
const ZERO_WIDTH = /^[\p{Mn}\p{Me}\p{Cf}]+$/u;
const EMOJI = /\ufe0f|\p{Regional_Indicator}|\p{Emoji_Modifier}/u;

function graphemeWidth(first: number, cluster: string): number {
  if (cluster === '' && first >= Char.Space) return eastAsianWidth(first);
  const grapheme = cluster || String.fromCharCode(first);
  return ZERO_WIDTH.test(grapheme) ? 0 : EMOJI.test(grapheme) ? 2 : eastAsianWidth(first);
}

/** For each index, the column that it starts in, in a fixed-width font. Null where that is the index itself. */
export function columnsOf(text: string): Uint32Array | null {
  if (!MAY_BE_UNEVEN.test(text)) return null;
  const columns = new Uint32Array(text.length + 1);
  let index = 0;
  let column = 0;
  forEachGrapheme(text, (first, cluster) => {
    column += graphemeWidth(first, cluster);
    const end = index + (cluster.length || (first > Char.LastSingleUnit ? 2 : 1));
    while (index < end) columns[++index] = column;
  });
  return columns;
}

export function displayWidth(text: string): number {
  return columnsOf(text)?.[text.length] ?? text.length;
}

import { eastAsianWidth } from 'get-east-asian-width';
import { forEachGrapheme } from './segments.js';

const BEYOND_LATIN = /[^ -\u02ff]/;
const ZERO_WIDTH = /^[\p{Mn}\p{Me}\p{Cf}\p{Cc}]+$/u;
const EMOJI = /\ufe0f|\p{Regional_Indicator}|\p{Emoji_Modifier}/u;

/** How many columns a line takes in a fixed-width font. */
export function displayWidth(text: string): number {
  if (!BEYOND_LATIN.test(text)) return text.length;
  let width = 0;
  forEachGrapheme(text, (first, cluster) => {
    if (cluster === '' || !ZERO_WIDTH.test(cluster)) width += EMOJI.test(cluster) ? 2 : eastAsianWidth(first);
  });
  return width;
}

// Lengths and font sizes in pixels, roughly. What cannot be worked out, such as `auto` or `calc()`, is NaN.
import { Room, type Style } from './style.js';

const PIXELS_PER_EM = 15;
const LEAST_PIXELS = { narrow: 3, wide: 12 };

const ZERO = /^(?:0+(?:\.0*)?|\.0+)[a-z%]*$/;
const TINY = /^(?:0?\.\d+|1)p[xt]$/;
/** A factor of five or more would make even a tiny size legible. */
const RELATIVE_SIZE = /^(?:[0-4]?(?:\.\d+)?(?:em|ex|ch)|[0-4]?\d?\d(?:\.\d+)?%|inherit|unset|smaller|larger)$/;

export function isZero(length: string): boolean {
  return ZERO.test(length);
}

/** Any unit but `px` and `pt` is taken for a large one. */
export function pixelsOf(length: string): number {
  return Number.parseFloat(length) * (/(?:p[xt]|\d)$/.test(length) ? 1 : PIXELS_PER_EM);
}

/** For a width or height, of which a percentage tells nothing. */
export function sizeOf(length: string): number {
  return length.endsWith('%') ? Number.NaN : pixelsOf(length);
}

export function roomOf(length: string): Room {
  const pixels = pixelsOf(length);
  return pixels >= LEAST_PIXELS.wide ? Room.Wide : pixels >= LEAST_PIXELS.narrow ? Room.Narrow : Room.None;
}

export function readFontSize(size: string): Style['fontSize'] {
  if (isZero(size)) return 'zero';
  return TINY.test(size) ? 'tiny' : RELATIVE_SIZE.test(size) ? 'relative' : 'absolute';
}

// Lengths and font sizes in pixels, roughly. What cannot be worked out, such as `auto` or `calc()`, is NaN.
import { Room, type Style } from './style.js';

const PIXELS_PER_EM = 15;
const LEAST_PIXELS = { narrow: 3, wide: 12 };

const ZERO = /^(?:0+(?:\.0*)?|\.0+)[a-z%]*$/;
const TINY = /^(?:0?\.\d+|1)p[xt]$/;
/** A factor of five or more would make even a tiny size legible. */
const RELATIVE_SIZE = /^(?:[0-4]?(?:\.\d+)?(?:em|ex|ch)|[0-4]?\d?\d(?:\.\d+)?%|inherit|unset|smaller|larger)$/;
/** In the `font` shorthand, the size follows up to four keywords or weights. */
const SIZE_IN_FONT = /^(?:[a-z-]+ |[1-9]\d* ){0,4}(0|[\d.]+[a-z%]+)(?:\/| (?![\d.]))/;
const NAMED_SIZES = new Map([
  ['xx-small', '9px'],
  ['x-small', '10px'],
  ['small', '13px'],
  ['medium', '16px'],
  ['large', '18px'],
  ['x-large', '24px'],
  ['xx-large', '32px'],
  ['smaller', '83%'],
  ['larger', '120%'],
]);

export function sizeInFont(font: string): string {
  return SIZE_IN_FONT.exec(font)?.[1] ?? font;
}

/** A length or a font size, more exactly than `pixelsOf` gives it. `em` is the font size that it may be relative to. */
export function pixelsAt(em: number, length: string): number {
  const [, number, unit] = /^([+-]?[\d.]+)(px|pt|r?em|%|)$/.exec(NAMED_SIZES.get(length) ?? length) ?? [];
  return Number(number) * ({ pt: 4 / 3, rem: 16, em, '%': em / 100 }[unit as string] ?? 1);
}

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

// The bullets and numbers of list items.
import { BULLET } from '../../core/css/style.js';
import type { Span } from '../../core/layout/layout.js';
import { NUMERALS } from '../../core/layout/ordinals.js';

const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };
const LARGEST_ROMAN = 3999;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

function roman(number: number): string {
  const [letters, value] = Object.entries(ROMAN).find((entry) => entry[1] <= number) ?? ['', 0];
  return value === 0 ? '' : letters + roman(number - value);
}

function alphabetic(number: number): string {
  const last = (number - 1) % ALPHABET.length;
  return number === 0 ? '' : alphabetic((number - 1 - last) / ALPHABET.length) + ALPHABET[last];
}

/** `type` is that of an `ol` element. */
export function numeral(number: number, type: string): string {
  const isRoman = (type === 'i' || type === 'I') && number <= LARGEST_ROMAN;
  if (number < 1 || !(isRoman || type === 'a' || type === 'A')) return String(number);
  const letters = isRoman ? roman(number) : alphabetic(number);
  return type === 'A' || type === 'I' ? letters.toUpperCase() : letters;
}

export function typeOf({ element }: Span): string | undefined {
  return element.attributes.get('type')?.match(NUMERALS)?.[0];
}

/** A style outranks the `type` attribute, and an item its list. */
export function kindOfMarker(item: Span, list: Span | null, typeOfList: string | undefined): string {
  if (!list?.box.isOrdered) return item.box.marker ?? list?.box.marker ?? BULLET;
  return item.box.marker ?? typeOf(item) ?? list.box.marker ?? typeOfList ?? '1';
}

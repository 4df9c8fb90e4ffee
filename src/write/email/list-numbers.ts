// https://html.spec.whatwg.org/multipage/grouping-content.html#ordinal-value
import type { Element } from '../../parse/tree.js';

const ROMAN_ONES = ['i', 'x', 'c', 'm'];
const ROMAN_FIVES = ['v', 'l', 'd'];
const ROMAN_DIGITS = ['', '1', '11', '111', '15', '5', '51', '511', '5111', '1T'];
const LARGEST_ROMAN = 3999;
const LARGEST_NUMBER = 2 ** 31;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

function roman(number: number): string {
  const digits = [...String(number)].reverse().map((digit, place) => {
    const letters = { '1': ROMAN_ONES[place], '5': ROMAN_FIVES[place], T: ROMAN_ONES[place + 1] };
    return Array.from(ROMAN_DIGITS[Number(digit)] ?? '', (part) => letters[part as keyof typeof letters]).join('');
  });
  return digits.reverse().join('');
}

function alphabetic(number: number): string {
  let letters = '';
  for (let rest = number; rest > 0; rest = Math.floor((rest - 1) / ALPHABET.length)) {
    letters = ALPHABET[(rest - 1) % ALPHABET.length] + letters;
  }
  return letters;
}

function numeral(number: number, type: string): string {
  const isRoman = (type === 'i' || type === 'I') && number <= LARGEST_ROMAN;
  if (number < 1 || !(isRoman || type === 'a' || type === 'A')) return String(number);
  const letters = isRoman ? roman(number) : alphabetic(number);
  return type === 'A' || type === 'I' ? letters.toUpperCase() : letters;
}

function integer({ attributes }: Element, name: string): number | undefined {
  const value = Number.parseInt(attributes.get(name) ?? '', 10);
  return Math.abs(value) < LARGEST_NUMBER ? value : undefined;
}

/** Gives the items of one list their bullets or numbers. */
export class ListMarkers {
  private readonly isOrdered: boolean;
  private readonly step: number;
  private readonly type: string;
  private next: number;

  constructor(list: Element, isShown: (item: Element) => boolean) {
    const isReversed = list.attributes.has('reversed');
    const itemCount = (): number =>
      list.children().filter((node) => node.isElement && node.name === 'li' && isShown(node)).length;
    this.isOrdered = list.name === 'ol';
    this.step = isReversed ? -1 : 1;
    this.type = list.attributes.get('type') ?? '1';
    this.next = integer(list, 'start') ?? (isReversed ? itemCount() : 1);
  }

  markerFor(item: Element): string {
    if (!this.isOrdered) return BULLET;
    const number = integer(item, 'value') ?? this.next;
    this.next = number + this.step;
    return `${numeral(number, item.attributes.get('type') ?? this.type)}. `;
  }
}

export const BULLET = '- ';

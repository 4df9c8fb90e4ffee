import { BULLET } from '../../core/css/style.js';
import type { Span } from '../../core/layout/layout.js';
import { NUMERALS, ordinalsOf } from '../../core/layout/ordinals.js';
import type { Margins } from './margins.js';

const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };
const LARGEST_ROMAN = 3999;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

function roman(number: number): string {
  const [letters, value] = Object.entries(ROMAN).find((entry) => entry[1] <= number) ?? ['', 0];
  return value === 0 ? '' : letters + roman(number - value);
}

function alphabetic(number: number): string {
  let letters = '';
  for (let rest = number; rest > 0; rest = Math.floor((rest - 1) / ALPHABET.length)) {
    letters = ALPHABET[(rest - 1) % ALPHABET.length] + letters;
  }
  return letters;
}

/** `type` is that of an `ol` element. */
function numeral(number: number, type: string): string {
  const isRoman = (type === 'i' || type === 'I') && number <= LARGEST_ROMAN;
  if (number < 1 || !(isRoman || type === 'a' || type === 'A')) return String(number);
  const letters = isRoman ? roman(number) : alphabetic(number);
  return type === 'A' || type === 'I' ? letters.toUpperCase() : letters;
}

interface OpenList {
  /** Null for the items that stand in no list. */
  span: Span | null;
  /** The number of the last item, and the width of its marker. Both are zero at first. */
  number: number;
  width: number;
  /** Editors put a sublist after its item, or in an item of its own that has no marker. */
  isBesideItem: boolean;
  /** The list's `type`. */
  type: string | undefined;
  /** The open item. */
  item: Span | null;
}

function typeOf({ element }: Span): string | undefined {
  return element.attributes.get('type')?.match(NUMERALS)?.[0];
}

/** A style outranks the `type` attribute, and an item its list. */
function kindOfMarker(item: Span, { span: list, type }: OpenList): string {
  if (list === null) return item.box.marker ?? BULLET;
  if (!list.box.isOrdered) return item.box.marker ?? list.box.marker ?? BULLET;
  return item.box.marker ?? typeOf(item) ?? list.box.marker ?? type ?? '1';
}

/** Gives list items their bullets, numbers and indents. */
export class Lists {
  private readonly open: OpenList[] = [
    { span: null, number: 0, width: 0, isBesideItem: false, type: undefined, item: null },
  ];
  private ordinals: Map<Span, number> | undefined;

  constructor(
    private readonly spans: readonly Span[],
    private readonly margins: Margins,
    private readonly bullet: string,
  ) {}

  openList(span: Span): void {
    const outer = this.open.at(-1) as OpenList;
    const isInUnmarkedItem = outer.item?.box.marker === '' && outer.item.start === span.start;
    const isBesideItem = isInUnmarkedItem || (outer.span !== null && outer.span === span.parent);
    if (isBesideItem) this.margins.openItem(' '.repeat(outer.width || this.bullet.length));
    this.open.push({ span, number: 0, width: 0, isBesideItem, type: typeOf(span), item: null });
  }

  closeList(): void {
    if (this.open.pop()?.isBesideItem) this.margins.close();
  }

  openItem(item: Span): void {
    const list = this.open.at(-1) as OpenList;
    let marker = kindOfMarker(item, list);
    if (NUMERALS.test(marker)) {
      this.ordinals ??= ordinalsOf(this.spans);
      list.number = this.ordinals.get(item) ?? list.number + 1;
      marker = `${numeral(list.number, marker)}. `;
    } else if (marker.startsWith(BULLET)) {
      marker = this.bullet + marker.slice(BULLET.length);
    }
    const { isTicked } = item.box;
    if (isTicked !== null) marker += isTicked ? '[x] ' : '[ ] ';
    list.width = marker.length || list.width;
    list.item = item;
    this.margins.openItem(marker);
  }

  closeItem(): void {
    (this.open.at(-1) as OpenList).item = null;
    this.margins.close();
  }

  /** Whether the span is the first text of the open item. */
  opensWith(span: Span): boolean {
    return this.open.at(-1)?.item?.start === span.start;
  }
}

// https://html.spec.whatwg.org/multipage/grouping-content.html#ordinal-value
import { openingChild } from '../parse/nearby.js';
import type { Element } from '../parse/tree.js';
import { Role } from '../style/box.js';
import type { Span } from './layout.js';

/** How far above an item its list is looked for. */
const MOST_LEVELS_UP = 8;
const LARGEST_NUMBER = 2 ** 31;
/** The values of an `ol`'s `type`. Any other marker is written as it stands. */
export const NUMERALS = /^[1aAiI]$/;

/** The number in a marker such as `3.` or `(3)`. One such as `b)` or `4.1` has none that a list could give. */
export function typedNumber(marker: string | null): number | undefined {
  const digits = /^\(?(\d{1,9})[.)] ?$/.exec(marker ?? '')?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function integer({ attributes }: Element, name: string): number | undefined {
  const value = Number.parseInt(attributes.get(name) ?? '', 10);
  return Math.abs(value) < LARGEST_NUMBER ? value : undefined;
}

/** The number that an item has whatever comes before it. Each piece of a flat list has its own `start`. */
function ownNumber({ element, box }: Span, list: Span): number | undefined {
  const piece = list.box.isFlat && openingChild(element.parent as Element) === element ? element.parent : null;
  return typedNumber(box.marker) ?? integer(element, 'value') ?? (piece ? (integer(piece, 'start') ?? 1) : undefined);
}

/** The number of each item of an ordered list, by `start`, `value` and `reversed`. An item with a bullet has none. */
export function ordinalsOf(spans: readonly Span[]): Map<Span, number> {
  const itemsByList = new Map<Span, Span[]>();
  for (const span of spans) {
    if (span.is(Role.List) && span.box.isOrdered) itemsByList.set(span, []);
    if (!span.is(Role.ListItem) || itemsByList.size === 0) continue;
    const { marker } = span.box;
    if (!marker || NUMERALS.test(marker) || typedNumber(marker) !== undefined)
      itemsByList.get(span.closest(Role.List, MOST_LEVELS_UP) as Span)?.push(span);
  }
  const ordinals = new Map<Span, number>();
  for (const [list, items] of itemsByList) {
    const isReversed = list.element.attributes.has('reversed');
    let next = integer(list.element, 'start') ?? (isReversed ? items.length : 1);
    for (const item of items) {
      const number = ownNumber(item, list) ?? next;
      ordinals.set(item, number);
      next = number + (isReversed ? -1 : 1);
    }
  }
  return ordinals;
}

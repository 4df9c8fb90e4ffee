// https://html.spec.whatwg.org/multipage/grouping-content.html#ordinal-value

import { Role } from '../style/box.js';
import type { Span } from './layout.js';

/** How far above an item its list is looked for. */
const MOST_LEVELS_UP = 8;
const LARGEST_NUMBER = 2 ** 31;

function integer({ element }: Span, name: string): number | undefined {
  const value = Number.parseInt(element.attributes.get(name) ?? '', 10);
  return Math.abs(value) < LARGEST_NUMBER ? value : undefined;
}

/** The number of each item of an ordered list, by `start`, `value` and `reversed`. */
export function ordinalsOf(spans: readonly Span[]): Map<Span, number> {
  const itemsByList = new Map<Span, Span[]>();
  for (const span of spans) {
    if (span.is(Role.List) && span.box.isOrdered) itemsByList.set(span, []);
    if (span.is(Role.ListItem) && itemsByList.size > 0)
      itemsByList.get(span.closest(Role.List, MOST_LEVELS_UP) as Span)?.push(span);
  }
  const ordinals = new Map<Span, number>();
  for (const [list, items] of itemsByList) {
    const isReversed = list.element.attributes.has('reversed');
    let next = integer(list, 'start') ?? (isReversed ? items.length : 1);
    for (const item of items) {
      const number = integer(item, 'value') ?? next;
      ordinals.set(item, number);
      next = number + (isReversed ? -1 : 1);
    }
  }
  return ordinals;
}

import { countWhile } from '../text/binary-search.js';
import type { Range } from './layout.js';

/** Of ranges in the order of their starts. */
export function countStartingBefore(ranges: readonly Range[], position: number): number {
  return countWhile(ranges.length, (index) => (ranges[index] as Range).start < position);
}

export function lastStartingBefore<Item extends Range>(ranges: readonly Item[], position: number): Item | undefined {
  return ranges[countStartingBefore(ranges, position) - 1];
}

/** Finds the innermost of some nested ranges at each of a rising series of positions. */
export class NestedRanges<Item extends Range> {
  private readonly items: Item[];
  private readonly open: Item[] = [];
  private next = 0;

  /** Of ranges that start together, the outer must come first. */
  constructor(items: readonly Item[]) {
    this.items = [...items].sort((a, b) => a.start - b.start);
  }

  at(position: number): Item | undefined {
    const { items, open } = this;
    while (this.next < items.length && (items[this.next] as Item).start <= position)
      open.push(items[this.next++] as Item);
    while (open.length > 0 && (open.at(-1) as Item).end <= position) open.pop();
    return open.at(-1);
  }
}

// https://html.spec.whatwg.org/multipage/grouping-content.html#ordinal-value
import type { Element } from '../parse/tree.js';
import { isRead, type Page } from '../walk/walk.js';

const LARGEST_NUMBER = 2 ** 31;

function integer({ attributes }: Element, name: string): number | undefined {
  const value = Number.parseInt(attributes.get(name) ?? '', 10);
  return Math.abs(value) < LARGEST_NUMBER ? value : undefined;
}

/** Numbers the items of one list. */
export class ListNumbers {
  private readonly step: number;
  private number: number;

  constructor(list: Element, page: Page) {
    const isReversed = list.attributes.has('reversed');
    const itemCount = (): number =>
      list.children().filter((node) => node.isElement && node.name === 'li' && isRead(node, page)).length;
    this.step = isReversed ? -1 : 1;
    this.number = (integer(list, 'start') ?? (isReversed ? itemCount() : 1)) - this.step;
  }

  next(item: Element): number {
    this.number = integer(item, 'value') ?? this.number + this.step;
    return this.number;
  }
}

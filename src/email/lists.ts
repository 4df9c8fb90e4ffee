// https://html.spec.whatwg.org/multipage/grouping-content.html#ordinal-value
import type { Span } from '../layout/layout.js';
import type { Element } from '../parse/tree.js';
import { isRead, type Page } from '../walk/walk.js';
import type { Margins } from './margins.js';
import { numeral } from './numerals.js';

const BULLET = '- ';
const LARGEST_NUMBER = 2 ** 31;

function integer({ attributes }: Element, name: string): number | undefined {
  const value = Number.parseInt(attributes.get(name) ?? '', 10);
  return Math.abs(value) < LARGEST_NUMBER ? value : undefined;
}

interface OpenList {
  span: Span;
  step: number;
  next: number;
  markerWidth: number;
  /** Editors put a sublist after its item, not inside it. */
  isBesideItem: boolean;
}

/** Gives list items their bullets, numbers and indents. */
export class Lists {
  private readonly open: OpenList[] = [];

  constructor(
    private readonly page: Page,
    private readonly margins: Margins,
  ) {}

  openList(span: Span): void {
    const { element } = span;
    const outer = this.open.at(-1);
    const isBesideItem = outer?.span === span.parent;
    if (isBesideItem) this.margins.openItem(' '.repeat(outer.markerWidth));
    const isReversed = element.attributes.has('reversed');
    const next = integer(element, 'start') ?? (isReversed ? this.itemCount(element) : 1);
    this.open.push({ span, step: isReversed ? -1 : 1, next, markerWidth: BULLET.length, isBesideItem });
  }

  closeList(): void {
    if (this.open.pop()?.isBesideItem) this.margins.close();
  }

  openItem({ element }: Span): void {
    const list = this.open.at(-1);
    let marker = BULLET;
    if (list?.span.element.name === 'ol') {
      const number = integer(element, 'value') ?? list.next;
      list.next = number + list.step;
      marker = `${numeral(number, element.attributes.get('type') ?? list.span.element.attributes.get('type') ?? '1')}. `;
      list.markerWidth = marker.length;
    }
    this.margins.openItem(marker);
  }

  closeItem(): void {
    this.margins.close();
  }

  private itemCount(list: Element): number {
    return list.children().filter((node) => node.isElement && node.name === 'li' && isRead(node, this.page)).length;
  }
}

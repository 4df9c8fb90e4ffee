import type { Span } from '../layout/layout.js';
import { ordinalsOf } from '../layout/ordinals.js';
import { BULLET, Role } from '../style/box.js';
import type { Margins } from './margins.js';
import { numeral } from './numerals.js';

const NUMERALS = /^[1aAiI]$/;

interface OpenList {
  /** Null for the items that stand in no list. */
  span: Span | null;
  /** The last item of each level. Only a list that an editor has written flat has more than one. */
  levels: { number: number; width: number }[];
  /** Editors put a sublist after its item, not inside it. */
  isBesideItem: boolean;
}

/** A style outranks the `type` attribute, and an item its list. */
function kindOfMarker(item: Span, list: Span | null): string {
  const typeOf = (span: Span): string | undefined => span.element.attributes.get('type')?.match(NUMERALS)?.[0];
  if (list === null) return item.box.marker ?? BULLET;
  if (!list.box.isOrdered) return item.box.marker ?? list.box.marker ?? BULLET;
  return item.box.marker ?? typeOf(item) ?? list.box.marker ?? typeOf(list) ?? '1';
}

function isCounted({ box }: Span): boolean {
  return (box.role & Role.ListItem) !== 0 && box.level === 0 && NUMERALS.test(box.marker || '1');
}

/** Gives list items their bullets, numbers and indents. */
export class Lists {
  private readonly open: OpenList[] = [{ span: null, levels: [], isBesideItem: false }];
  private readonly ordinals: Map<Span, number>;

  constructor(
    spans: readonly Span[],
    private readonly margins: Margins,
  ) {
    this.ordinals = ordinalsOf(spans.filter((span) => span.is(Role.List) || isCounted(span)));
  }

  openList(span: Span): void {
    const outer = this.open.at(-1) as OpenList;
    const isBesideItem = outer.span !== null && outer.span === span.parent;
    if (isBesideItem) this.margins.openItem(' '.repeat(outer.levels[0]?.width ?? BULLET.length));
    this.open.push({ span, levels: [], isBesideItem });
  }

  closeList(): void {
    if (this.open.pop()?.isBesideItem) this.margins.close();
  }

  openItem(item: Span): void {
    const { span, levels } = this.open.at(-1) as OpenList;
    const { level } = item.box;
    let marker = kindOfMarker(item, span);
    let number = levels[level]?.number ?? 0;
    if (NUMERALS.test(marker)) {
      number = this.ordinals.get(item) ?? number + 1;
      marker = `${numeral(number, marker)}. `;
    }
    levels.length = level;
    const indent = Array.from(levels, (above) => ' '.repeat(above?.width ?? BULLET.length)).join('');
    levels.push({ number, width: marker.length });
    this.margins.openItem(indent + marker);
  }

  closeItem(): void {
    this.margins.close();
  }
}

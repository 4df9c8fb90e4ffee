import { BULLET } from '../../core/css/style.js';
import type { Span } from '../../core/layout/layout.js';
import { NUMERALS, ordinalsOf } from '../../core/layout/ordinals.js';
import { Display, Role } from '../../core/style/box.js';
import { displayWidth } from '../../core/text/width.js';
import { Line } from './line.js';

const DEEPEST = 16;
const QUOTE_MARK = '> ';
const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };
const LARGEST_ROMAN = 3999;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** Only its first line gets its `lead`, so it notes how many lines there were when it opened. */
type Level = { span: Span | null; lead: string; indent: string; linesBefore: number };
/** With the number of its last item, and the width of that item's marker. */
type OpenList = { span: Span | null; type: string | undefined; number: number; width: number };

function roman(number: number): string {
  const [letters, value] = Object.entries(ROMAN).find((entry) => entry[1] <= number) ?? ['', 0];
  return value === 0 ? '' : letters + roman(number - value);
}

function alphabetic(number: number): string {
  const last = (number - 1) % ALPHABET.length;
  return number === 0 ? '' : alphabetic((number - 1 - last) / ALPHABET.length) + ALPHABET[last];
}

/** `type` is that of an `ol` element. */
function numeral(number: number, type: string): string {
  const isRoman = (type === 'i' || type === 'I') && number <= LARGEST_ROMAN;
  if (number < 1 || !(isRoman || type === 'a' || type === 'A')) return String(number);
  const letters = isRoman ? roman(number) : alphabetic(number);
  return type === 'A' || type === 'I' ? letters.toUpperCase() : letters;
}

function typeOf({ element }: Span): string | undefined {
  return element.attributes.get('type')?.match(NUMERALS)?.[0];
}

/** The open quotes, lists and items, and what they put ahead of each line. */
export class Margins {
  private readonly levels: Level[] = [{ span: null, lead: '', indent: '', linesBefore: 0 }];
  /** The first is for the items that stand in no list. */
  private readonly lists: OpenList[] = [{ span: null, type: undefined, number: 0, width: 0 }];
  private ordinals: Map<Span, number> | undefined;
  private lines = 0;
  /** The fewest levels that were open at any point since the last line. */
  private shared = 1;

  constructor(
    private readonly spans: readonly Span[],
    private readonly bullet: string,
  ) {}

  get innermost(): Level {
    return this.levels.at(-1) as Level;
  }

  nextLine(start: number): Line {
    // A blank line above it lies in the levels that it shares with the last line.
    const blank = (this.levels[this.shared - 1] as Level).indent.trimEnd();
    const line = new Line(start, this.leadOf(this.innermost), this.innermost.indent, blank);
    this.lines++;
    this.shared = this.levels.length;
    return line;
  }

  open(span: Span): void {
    if (span.is(Role.Quote) && span.is(Role.Block)) this.addLevel(span, QUOTE_MARK, QUOTE_MARK);
    if (span.is(Role.List)) this.openList(span);
    if (span.is(Role.ListItem) && span.box.display === Display.Item) this.addLevel(span, this.markerOf(span));
  }

  close(span: Span): void {
    while (this.innermost.span === span) this.levels.pop();
    if (this.lists.at(-1)?.span === span) this.lists.pop();
    this.shared = Math.min(this.shared, this.levels.length);
  }

  private openList(span: Span): void {
    const [outer, item] = [this.lists.at(-1) as OpenList, this.innermost.span];
    // Editors put a sublist after its item, or in an item of its own that has no marker.
    const isBesideItem = (item?.box.marker === '' && item.start === span.start) || span.parent?.is(Role.List);
    if (isBesideItem) this.addLevel(span, ' '.repeat(outer.width || this.bullet.length));
    this.lists.push({ span, type: typeOf(span), number: 0, width: 0 });
  }

  private markerOf(item: Span): string {
    const list = this.lists.at(-1) as OpenList;
    // A style outranks the `type` attribute, and an item its list.
    const [ownType, usual] = list.span?.box.isOrdered ? [typeOf(item), list.type ?? '1'] : [undefined, BULLET];
    let marker = item.box.marker ?? ownType ?? list.span?.box.marker ?? usual;
    if (NUMERALS.test(marker)) {
      this.ordinals ??= ordinalsOf(this.spans);
      list.number = this.ordinals.get(item) ?? list.number + 1;
      marker = `${numeral(list.number, marker)}. `;
    } else if (marker.startsWith(BULLET)) {
      marker = this.bullet + marker.slice(BULLET.length);
    }
    if (item.box.isTicked !== null) marker += item.box.isTicked ? '[x] ' : '[ ] ';
    list.width = marker.length || list.width;
    return marker;
  }

  /** Past the deepest level, a new one takes the place of the last. */
  private addLevel(span: Span, marker: string, hanging = ' '.repeat(displayWidth(marker))): void {
    const outer = this.levels[Math.min(this.levels.length, DEEPEST) - 1] as Level;
    // The marks of nested quotes touch: ">> ".
    const end = hanging === QUOTE_MARK && outer.indent.endsWith(QUOTE_MARK) ? -1 : undefined;
    const [lead, indent] = [this.leadOf(outer).slice(0, end) + marker, outer.indent.slice(0, end) + hanging];
    this.levels.push({ span, lead, indent, linesBefore: this.lines });
  }

  private leadOf(level: Level): string {
    return level.linesBefore === this.lines ? level.lead : level.indent;
  }
}

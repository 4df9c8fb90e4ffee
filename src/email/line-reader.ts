import type { Span } from '../layout/layout.js';
import type { Reader } from '../layout/replay.js';
import { Display, Role, WhiteSpace } from '../style/box.js';
import { type Kept, Line } from './line.js';
import { Lists } from './lists.js';
import { Margins } from './margins.js';
import { TableFinder } from './table-finder.js';

export const RULE = '-'.repeat(10);
const STRIKE = '~';

export const LINE_ROLES =
  Role.Block |
  Role.Quote |
  Role.List |
  Role.Table |
  Role.TableRow |
  Role.Rule |
  Role.Struck |
  Role.Aside |
  Role.Url |
  Role.Placeholder;

function isQuote(span: Span): boolean {
  return span.is(Role.Quote) && span.is(Role.Block);
}

function isItem(span: Span): boolean {
  return span.is(Role.ListItem) && span.box.display === Display.Item;
}

function keptKind(span: Span | null): Kept['kind'] | undefined {
  if (span?.is(Role.Url)) return 'url';
  if (span?.is(Role.Placeholder)) return 'placeholder';
  return span?.box.whiteSpace === WhiteSpace.Pre ? 'preformatted' : undefined;
}

/** Turns a layout into lines with list markers, quote marks and rules. Every cell is a block so far. */
export class LineReader implements Reader {
  readonly lines: Line[] = [];
  readonly tables = new TableFinder();
  private readonly margins = new Margins();
  private readonly lists: Lists;
  private innermost: Span | null = null;
  private position = 0;
  /** Owed before the next text. */
  private newlines = 1;
  private isAfterCell = false;
  private struck: Span | null = null;

  constructor(spans: readonly Span[]) {
    this.lists = new Lists(spans, this.margins);
  }

  open(span: Span): void {
    this.innermost = span;
    this.tables.openSpan(span, this.lines.length, this.margins.indent);
    if (isQuote(span)) this.margins.openQuote();
    if (span.is(Role.List)) this.lists.openList(span);
    if (isItem(span)) this.lists.openItem(span);
    if (span.is(Role.Rule)) this.drawRule();
    if (span.isEmpty) return;
    if (span.is(Role.Cell) && this.lines.at(-1)?.text.trim() !== '') this.newlines ||= 1;
    // A loop or condition between rows stays close to them.
    if (span.is(Role.Placeholder) && span.parent?.is(Role.Table)) this.isAfterCell = false;
    if (span.is(Role.Struck)) this.struck ??= span;
  }

  close(span: Span): void {
    this.innermost = span.parent;
    if (span === this.struck) {
      this.lines.at(-1)?.append(STRIKE);
      this.struck = null;
    }
    if (isItem(span)) this.lists.closeItem();
    if (span.is(Role.List)) this.lists.closeList();
    if (isQuote(span)) this.margins.close();
    if (span.is(Role.Cell) && !span.isEmpty) this.isAfterCell = true;
    this.tables.closeSpan(span, this.lines.length);
  }

  text(text: string): void {
    const kind = keptKind(this.innermost);
    // A URL or placeholder may still belong to the cell before it.
    if (this.isAfterCell && kind === undefined && text !== ' ') this.newlines ||= 1;
    const hasSpace = text.startsWith(' ') && (kind === 'url' || (this.isAfterCell && kind === undefined));
    if (hasSpace && this.newlines === 0) this.currentLine().append(' ');
    if (text !== ' ' || !hasSpace) {
      const line = this.currentLine();
      if (this.position === this.struck?.start) line.append(STRIKE);
      line.append(hasSpace ? text.slice(1) : text, kind);
    }
    this.position += text.length;
  }

  break(text: string): void {
    this.newlines = Math.max(this.newlines, text.lastIndexOf('\n') + 1, 1);
    this.position += text.length;
  }

  private drawRule(): void {
    if (this.lines.at(-1)?.text === RULE) return;
    this.newlines = 2;
    this.currentLine().append(RULE);
    this.newlines = 2;
  }

  private currentLine(): Line {
    if (this.newlines === 0) return this.lines.at(-1) as Line;
    const { blank } = this.margins;
    const line = new Line(this.position, this.margins.nextLine());
    line.blank = blank;
    line.blanksBefore = Math.max(this.newlines - 1, this.isAfterCell ? 1 : 0);
    this.lines.push(line);
    this.newlines = 0;
    this.isAfterCell = false;
    return line;
  }
}

import { WhiteSpace } from '../../core/css/style.js';
import type { Span } from '../../core/layout/layout.js';
import type { Reader } from '../../core/layout/replay.js';
import { Display, Role } from '../../core/style/box.js';
import { Char, codeAt, endOfMatch, indexOf, sliceOf } from '../../core/text/char.js';
import { type Kept, type Line, RULE } from './line.js';
import { Lists } from './lists.js';
import { Margins } from './margins.js';
import { isBetweenRows } from './screen.js';
import { TableFinder } from './tables/finder.js';
import { CELL_BREAK, OMITTED, REST_OF_LINE } from './tidy.js';

const STRIKE = '~';
const CELL_BREAK_CODE = CELL_BREAK.charCodeAt(0);

export const LINE_ROLES =
  Role.Block |
  Role.Quote |
  Role.List |
  Role.Table |
  Role.TableRow |
  Role.Rule |
  Role.Struck |
  Role.Checkbox |
  Role.Aside |
  Role.Url |
  Role.Placeholder;

const TABLE_PARTS = Role.Table | Role.TableRow | Role.Cell;
/** Most spans of a template have none of these. */
const MARKED = Role.Quote | Role.List | Role.ListItem | Role.Rule | Role.Struck | Role.Checkbox | Role.Placeholder;
const STARTS_ITS_OWN_LINE = Role.Quote | Role.List | Role.Table | Role.Cell | Role.Rule;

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
  private isStrikeOpen = false;
  /** Editors put the text of a task in a paragraph after its checkbox. */
  private awaitsTask = false;

  constructor(spans: readonly Span[], bullet: string) {
    this.lists = new Lists(spans, this.margins, bullet);
  }

  open(span: Span): void {
    this.innermost = span;
    if (this.awaitsTask && span.is(STARTS_ITS_OWN_LINE)) this.awaitsTask = false;
    if (span.is(TABLE_PARTS)) this.tables.openSpan(span, this.lines.length);
    if (span.is(MARKED)) this.openMarks(span);
    const startsCell = this.newlines === 0 && span.is(Role.Cell) && !span.isEmpty;
    if (startsCell && this.currentLine().text.trim() !== '') this.newlines = 1;
  }

  close(span: Span): void {
    this.innermost = span.parent;
    if (span.is(MARKED)) this.closeMarks(span);
    if (span.is(Role.Cell) && !span.isEmpty) this.isAfterCell = true;
    this.tables.closeSpan(span, this.lines.length, this.margins.indent);
  }

  text(text: string): void {
    const { length } = text;
    let newlines = 0;
    for (let index = 0; index < length; ) {
      const code = codeAt(text, index);
      let end = index + 1;
      if (code === Char.LineFeed || code === CELL_BREAK_CODE) {
        if (code === Char.LineFeed) newlines++;
        this.newlines = Math.max(this.newlines, newlines, 1);
      } else {
        end = endOfMatch(REST_OF_LINE, text, index);
        const piece = sliceOf(text, index, end);
        this.write(indexOf(piece, OMITTED, 0) === -1 ? piece : piece.replaceAll(OMITTED, ''));
        newlines = 0;
      }
      this.position += end - index;
      index = end;
    }
  }

  /** As a paragraph after all the text. */
  addUrl(url: string): void {
    this.newlines = 2;
    this.currentLine().append(url, 'url');
  }

  private openMarks(span: Span): void {
    if (isQuote(span)) this.margins.openQuote();
    if (span.is(Role.List)) this.lists.openList(span);
    if (isItem(span)) this.lists.openItem(span);
    if (span.is(Role.Rule)) this.drawRule();
    if (span.isEmpty) return;
    if (isBetweenRows(span)) this.isAfterCell = false;
    if (span.is(Role.Struck)) this.struck ??= span;
  }

  private closeMarks(span: Span): void {
    if (span === this.struck) {
      if (this.isStrikeOpen) this.lines.at(-1)?.append(STRIKE);
      this.struck = null;
      this.isStrikeOpen = false;
    }
    if (span.is(Role.Checkbox) && !span.isEmpty) this.awaitsTask = this.lists.opensWith(span);
    if (isItem(span)) {
      this.lists.closeItem();
      this.awaitsTask = false;
    }
    if (span.is(Role.List)) this.lists.closeList();
    if (isQuote(span)) this.margins.close();
  }

  private write(text: string): void {
    if (text === '') return;
    if (this.awaitsTask && this.newlines > 0) {
      this.newlines = 0;
      this.currentLine().append(' ');
    }
    this.awaitsTask = false;
    const kind = keptKind(this.innermost);
    // A URL or placeholder may still belong to the cell before it.
    if (this.isAfterCell && kind === undefined && text !== ' ') this.newlines ||= 1;
    const hasSpace = (kind === 'url' || (this.isAfterCell && kind === undefined)) && codeAt(text, 0) === Char.Space;
    if (hasSpace && this.newlines === 0) this.currentLine().append(' ');
    if (hasSpace && text === ' ') return;
    const line = this.currentLine();
    if (this.struck !== null && !this.isStrikeOpen) line.append(STRIKE);
    this.isStrikeOpen = this.struck !== null;
    line.append(hasSpace ? text.slice(1) : text, kind);
  }

  private drawRule(): void {
    if (this.lines.at(-1)?.text === RULE) return;
    this.newlines = 2;
    this.currentLine().append(RULE);
    this.newlines = 2;
  }

  private currentLine(): Line {
    if (this.newlines === 0) return this.lines.at(-1) as Line;
    const line = this.margins.nextLine(this.position);
    line.blanksBefore = Math.max(this.newlines - 1, this.isAfterCell ? 1 : 0);
    this.lines.push(line);
    this.newlines = 0;
    this.isAfterCell = false;
    return line;
  }
}

import { WhiteSpace } from '../../core/css/style.js';
import type { Span } from '../../core/layout/layout.js';
import type { Reader } from '../../core/layout/replay.js';
import { Role } from '../../core/style/box.js';
import { Char, codeAt, endOfMatch, indexOf, sliceOf } from '../../core/text/char.js';
import { type Kept, type Line, RULE } from './line.js';
import type { Margins } from './margins.js';
import { CELL_BREAK, REST_OF_LINE } from './phrases.js';
import { isBetweenRows } from './screen.js';
import { addCell, type FoundTables } from './tables/finder.js';
import { OMITTED } from './tidy.js';

const STRIKE = '~';
const CELL_BREAK_CODE = CELL_BREAK.charCodeAt(0);

/** Most spans of a template have none of these. */
const MARKED = Role.Quote | Role.List | Role.ListItem | Role.Rule | Role.Struck | Role.Placeholder;
export const LINE_ROLES = MARKED | Role.Block | Role.Table | Role.TableRow | Role.Checkbox | Role.Aside | Role.Url;
const CHECKBOX = /^(?:\[[x\u00a0]\]|\([x\u00a0]\))$/;

function keptKind(span: Span | null): Kept['kind'] | undefined {
  if (span?.is(Role.Url)) return 'url';
  if (span?.is(Role.Placeholder)) return 'placeholder';
  return span?.box.whiteSpace === WhiteSpace.Pre ? 'preformatted' : undefined;
}

/** Turns a layout into lines with list markers, quote marks and rules. Every cell is a block so far. */
export class LineReader implements Reader {
  readonly lines: Line[] = [];
  readonly tables: FoundTables = new Map();
  /** For each open cell, how many lines there were before it. */
  private readonly cellStarts: number[] = [];
  private innermost: Span | null = null;
  private position = 0;
  /** Owed before the next text. */
  private newlines = 1;
  private isAfterCell = false;
  private struck: Span | null = null;
  private isStrikeOpen = false;

  constructor(private readonly margins: Margins) {}

  open(span: Span): void {
    this.innermost = span;
    if (span.is(Role.Cell)) this.cellStarts.push(this.lines.length);
    if (span.is(MARKED)) this.openMarks(span);
    if (this.newlines === 0 && span.is(Role.Cell) && !span.isEmpty && this.currentLine().text.trim()) this.newlines = 1;
  }

  close(span: Span): void {
    this.innermost = span.parent;
    if (span === this.struck) {
      if (this.isStrikeOpen) this.lines.at(-1)?.append(STRIKE);
      this.struck = null;
      this.isStrikeOpen = false;
    }
    if (span.is(MARKED)) this.margins.close(span);
    if (!span.is(Role.Cell)) return;
    this.isAfterCell ||= !span.isEmpty;
    addCell(this.tables, span, this.cellStarts.pop() as number, this.lines.length, this.margins.innermost.indent);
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

  addParagraph(text: string, kind?: Kept['kind']): void {
    this.newlines = 2;
    this.currentLine().append(text, kind);
    this.newlines = 2;
  }

  private openMarks(span: Span): void {
    this.margins.open(span);
    if (span.is(Role.Rule) && this.lines.at(-1)?.text !== RULE) this.addParagraph(RULE);
    if (span.isEmpty) return;
    if (isBetweenRows(span)) this.isAfterCell = false;
    if (span.is(Role.Struck)) this.struck ??= span;
  }

  /** Editors put the text of a task in a paragraph after the checkbox that opens its item. */
  private awaitsTask(): boolean {
    const { span, linesBefore } = this.margins.innermost;
    if (!span?.is(Role.ListItem) || linesBefore !== this.lines.length - 1) return false;
    return (this.cellStarts.at(-1) ?? 0) <= linesBefore && CHECKBOX.test((this.lines.at(-1) as Line).text);
  }

  private write(text: string): void {
    if (text === '') return;
    if (this.newlines > 0 && this.awaitsTask()) {
      this.newlines = 0;
      this.currentLine().append(' ');
    }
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

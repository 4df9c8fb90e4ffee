import type { Settings } from '../../core/options/types.js';
import type { Styles } from '../../core/style/styles.js';
import { detach } from '../../core/text/detach.js';
import { displayWidth } from '../../core/text/width.js';
import { type AlignedRows, type Cell, Line } from './line.js';
import { type ColumnEdges, columnEdges } from './tables/column-edges.js';
import { drawRow } from './tables/draw-row.js';
import { headingsOf, wideRow } from './tables/wide-row.js';
import type { EmailOptions } from './types.js';
import { needsStuffing, wrap } from './wrap.js';

/** https://www.rfc-editor.org/rfc/rfc5322#section-2.1.1 */
const LONGEST_LINE = 998;
/** Deep indents leave at least this much for the text. */
const NARROWEST = 20;
/** Padding multiplies the size of a table, so columns have a limit even where lines have none. */
const WIDEST_TABLE = 120;
const QUOTE_MARKS = /^>+(?: |$)/;
const NO_BREAK_SPACES = /\u00a0/g;
/** https://www.rfc-editor.org/rfc/rfc3676#section-4.3 */
const SIGNATURE_DASHES = '--';

/** One byte is left for a space that keeps a line from reading as a quote. */
function bytesAfter(prefix: string): number {
  const widerCharacters = prefix === '' ? 0 : prefix.replace(/[ -~]+/g, '').length;
  return LONGEST_LINE - 1 - prefix.length - 2 * widerCharacters;
}

function roomAfter(prefix: string, width: number): number {
  return Math.max(width - prefix.length, Math.min(NARROWEST, width / 2));
}

class Printer {
  readonly output: string[] = [];
  /** A table's columns, or its headings if it is too wide to have any. */
  private readonly tables = new Map<AlignedRows, ColumnEdges | { headings: Map<number, string> | null }>();

  constructor(
    private readonly settings: Settings<EmailOptions>,
    private readonly styles: Styles,
  ) {}

  print(line: Line): void {
    const { output, settings } = this;
    const blank = settings.flowed && line.blank.startsWith(' ') ? ` ${line.blank}` : line.blank;
    const count = output.length > 0 ? line.blanksBefore : 0;
    if (count > 0) output.push(count === 1 ? blank : `${blank}\n`.repeat(count - 1) + blank);
    if (line.row !== null) this.printRow(line, line.row.cells, line.row.grid as AlignedRows);
    else if (line.text === SIGNATURE_DASHES && /^[> ]*$/.test(line.lead)) output.push(`${line.lead}-- `);
    else this.printText(line, settings.wrap || Infinity);
  }

  private printRow(line: Line, cells: Cell[], grid: AlignedRows): void {
    const { start, lead, indent } = line;
    const gap = this.settings.cellSeparator;
    const room = Math.min(this.settings.wrap || Infinity, WIDEST_TABLE) - indent.length;
    const table = this.tables.get(grid) ?? columnEdges(grid, room, displayWidth(gap)) ?? { headings: headingsOf(grid) };
    this.tables.set(grid, table);
    if ('headings' in table) {
      for (const part of wideRow(line, cells, grid, table.headings)) this.print(part);
      return;
    }
    for (const [index, text] of drawRow(cells, table, gap, this.styles).entries()) {
      const margin = index === 0 ? lead : indent;
      this.printText(Object.assign(new Line(start, text ? margin : margin.trimEnd(), indent), { text }), Infinity);
    }
  }

  private printText(line: Line, width: number): void {
    const { lead, indent } = line;
    const rules = { room: roomAfter(lead, width), bytes: bytesAfter(lead) };
    if (this.settings.flowed) this.printFlowed(line, width);
    else this.output.push(lead + wrap(line, rules).join(`\n${indent}`));
  }

  /** A flowed line has no hanging indent, so its marker is part of the text. */
  private printFlowed(line: Line, width: number): void {
    const quote = QUOTE_MARKS.exec(line.lead)?.[0] ?? '';
    const whole = new Line(line.start);
    whole.keep({ start: 0, end: line.lead.length - quote.length + 1, kind: 'preformatted' });
    whole.appendLines([{ ...line, lead: line.lead.slice(quote.length) }], '');
    const parts = wrap(whole, { room: roomAfter(quote, width), bytes: bytesAfter(quote), isSoft: true });
    // The space after quote marks is the stuffing of a quoted line.
    for (const part of parts) this.output.push((quote || (needsStuffing(part) ? ' ' : '')) + part);
  }
}

/** Pads the rows, wraps the rest, and puts the margins ahead of both. */
export function print(lines: readonly Line[], settings: Settings<EmailOptions>, styles: Styles): string {
  const printer = new Printer(settings, styles);
  for (const line of lines) printer.print(line);
  const text = printer.output.join('\n');
  return detach(settings.nbsp === 'keep' ? text : text.replace(NO_BREAK_SPACES, ' '));
}

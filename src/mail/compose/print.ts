import type { Settings } from '../../core/options/types.js';
import type { Styles } from '../../core/style/styles.js';
import { detach } from '../../core/text/detach.js';
import { displayWidth } from '../../core/text/width.js';
import { type AlignedRows, type Cell, Line } from './line.js';
import { columnEdges } from './tables/column-edges.js';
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

type RowPrinter = (line: Line, cells: Cell[]) => void;

class Printer {
  readonly output: string[] = [];
  private readonly width: number;
  private readonly rowPrinters = new Map<AlignedRows, RowPrinter>();

  constructor(
    private readonly settings: Settings<EmailOptions>,
    private readonly styles: Styles,
  ) {
    this.width = settings.wrap === false ? Infinity : settings.wrap;
  }

  print(line: Line): void {
    const { output, settings } = this;
    const blank = settings.flowed && line.blank.startsWith(' ') ? ` ${line.blank}` : line.blank;
    const count = output.length > 0 ? line.blanksBefore : 0;
    if (count > 0) output.push(count === 1 ? blank : `${blank}\n`.repeat(count - 1) + blank);
    if (line.row !== null) this.printRow(line, line.row.cells, line.row.grid as AlignedRows);
    else if (line.text === SIGNATURE_DASHES && /^[> ]*$/.test(line.lead)) output.push(`${line.lead}-- `);
    else this.printText(line, this.width);
  }

  private printRow(line: Line, cells: Cell[], grid: AlignedRows): void {
    const printer = this.rowPrinters.get(grid) ?? this.rowPrinterFor(grid, line.indent);
    this.rowPrinters.set(grid, printer);
    printer(line, cells);
  }

  private rowPrinterFor(grid: AlignedRows, indent: string): RowPrinter {
    const gap = this.settings.cellSeparator;
    const edges = columnEdges(grid, Math.min(this.width, WIDEST_TABLE) - indent.length, displayWidth(gap));
    if (edges !== null)
      return (line, cells) => this.printDrawn(line, drawRow(cells, { edges, gap, styles: this.styles }));
    const headings = headingsOf(grid);
    return (line, cells) => {
      for (const part of wideRow(line, cells, grid, headings)) this.print(part);
    };
  }

  private printDrawn({ start, lead, indent }: Line, texts: string[]): void {
    for (const [index, text] of texts.entries()) {
      const margin = index === 0 ? lead : indent;
      const part = new Line(start, text === '' ? margin.trimEnd() : margin, indent);
      part.append(text);
      this.printText(part, Infinity);
    }
  }

  private printText(line: Line, width: number): void {
    if (this.settings.flowed) {
      this.printFlowed(line, width);
      return;
    }
    const { lead, indent } = line;
    this.output.push(lead + wrap(line, { room: roomAfter(lead, width), bytes: bytesAfter(lead) }).join(`\n${indent}`));
  }

  /** A flowed line has no hanging indent, so its marker is part of the text. */
  private printFlowed(line: Line, width: number): void {
    const quote = QUOTE_MARKS.exec(line.lead)?.[0] ?? '';
    const whole = new Line(line.start);
    whole.append(line.lead.slice(quote.length));
    whole.keep({ start: 0, end: whole.text.length + 1, kind: 'preformatted' });
    whole.appendLine(line);
    // The space after quote marks is the stuffing of a quoted line.
    const leadOf = (text: string): string => quote || (needsStuffing(text) ? ' ' : '');
    const firstRoom = roomAfter(leadOf(whole.text), width);
    const rules = { firstRoom, room: roomAfter(quote, width), bytes: bytesAfter(quote), isSoft: true };
    for (const part of wrap(whole, rules)) this.output.push(leadOf(part) + part);
  }
}

/** Pads the rows, wraps the rest, and puts the margins ahead of both. */
export function print(lines: readonly Line[], settings: Settings<EmailOptions>, styles: Styles): string {
  const printer = new Printer(settings, styles);
  for (const line of lines) printer.print(line);
  const text = printer.output.join('\n');
  return detach(settings.nbsp === 'keep' ? text : text.replace(NO_BREAK_SPACES, ' '));
}

import type { Styles } from '../../core/style/styles.js';
import { detach } from '../../core/text/char.js';
import { displayWidth } from '../../core/text/width.js';
import { type AlignedRows, Line, type Row } from './line.js';
import { type ColumnEdges, columnEdges } from './tables/column-edges.js';
import { drawRow, headingsOf, wideRow } from './tables/draw-row.js';
import type { EmailSettings } from './types.js';
import { needsStuffing, type WrapRules, wrap } from './wrap.js';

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
function rulesAfter(prefix: string, width: number, isSoft: boolean): WrapRules {
  const widerCharacters = prefix === '' ? 0 : prefix.replace(/[ -~]+/g, '').length;
  const bytes = LONGEST_LINE - 1 - prefix.length - 2 * widerCharacters;
  return { room: Math.max(width - prefix.length, Math.min(NARROWEST, width / 2)), bytes, isSoft };
}

function wrapped(line: Line, width: number, isFlowed: boolean): string {
  if (!isFlowed) return line.lead + wrap(line, rulesAfter(line.lead, width, false)).join(`\n${line.indent}`);
  // A flowed line has no hanging indent, so its marker is part of the text.
  const quote = QUOTE_MARKS.exec(line.lead)?.[0] ?? '';
  const whole = new Line(line.start);
  whole.keep({ start: 0, end: line.lead.length - quote.length + 1, kind: 'preformatted' });
  whole.appendLines([{ ...line, lead: line.lead.slice(quote.length) }], '');
  const parts = wrap(whole, rulesAfter(quote, width, true));
  // The space after quote marks is the stuffing of a quoted line.
  return parts.map((part) => (quote || (needsStuffing(part) ? ' ' : '')) + part).join('\n');
}

/** Pads the rows, wraps the rest, and puts the margins ahead of both. */
export function print(lines: readonly Line[], settings: EmailSettings, styles: Styles): string {
  const { flowed, cellSeparator: gap } = settings;
  const width = settings.wrap || Infinity;
  const output: string[] = [];
  /** A table's columns, or its headings if it is too wide to have any. */
  const tables = new Map<AlignedRows, ColumnEdges | { headings: Map<number, string> | null }>();

  function printLine(line: Line): void {
    const blank = flowed && line.blank.startsWith(' ') ? ` ${line.blank}` : line.blank;
    const count = output.length > 0 ? line.blanksBefore : 0;
    if (count > 0) output.push(count === 1 ? blank : `${blank}\n`.repeat(count - 1) + blank);
    if (line.row !== null) printRow(line, line.row);
    else if (line.text === SIGNATURE_DASHES && /^[> ]*$/.test(line.lead)) output.push(`${line.lead}-- `);
    else output.push(wrapped(line, width, flowed));
  }

  function printRow(line: Line, { cells, grid }: Row): void {
    const { start, lead, indent } = line;
    const room = Math.min(width, WIDEST_TABLE) - indent.length;
    const table = tables.get(grid) ?? columnEdges(grid, room, displayWidth(gap)) ?? { headings: headingsOf(grid) };
    tables.set(grid, table);
    if ('headings' in table) {
      wideRow(line, cells, grid, table.headings).forEach(printLine);
      return;
    }
    for (const [index, text] of drawRow(cells, table, gap, styles).entries()) {
      const margin = index === 0 ? lead : indent;
      const drawn = Object.assign(new Line(start, text ? margin : margin.trimEnd(), indent), { text });
      output.push(wrapped(drawn, Infinity, flowed));
    }
  }

  lines.forEach(printLine);
  const text = output.join('\n');
  return detach(settings.nbsp === 'keep' ? text : text.replace(NO_BREAK_SPACES, ' '));
}

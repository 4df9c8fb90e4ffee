import { detach } from '../../text/detach.js';
import type { Line } from './lines.js';
import { unbreakable, withoutMarks } from './unbreakable.js';
import { fits, needsStuffing, wrap } from './wrap.js';

export interface PageWidth {
  wrap: number | false;
  flowed: boolean;
}

/** Deep indents leave at least this much for the text. */
const NARROWEST = 20;
const WIDEST_UNWRAPPED_GRID = 120;
/** A row stays on one line unless that could pass the 998 bytes that mail allows. */
const LONGEST_ROW = 320;
const QUOTE_MARKS = /^>+(?: |$)/;

export function roomForColumns({ wrap }: PageWidth): number {
  return wrap === false ? WIDEST_UNWRAPPED_GRID : Math.min(wrap, WIDEST_UNWRAPPED_GRID);
}

function contentOf({ row, text, prefix }: Line, page: PageWidth): string {
  if (row === null) return text;
  const cells = row.grid.aligned(row.cells, roomForColumns(page) - prefix.length) ?? row.grid.unaligned(row.cells);
  return (cells.length > LONGEST_ROW ? cells : unbreakable(withoutMarks(cells))) + text;
}

function roomAfter(prefix: string, { wrap }: PageWidth): number {
  return wrap === false ? Number.POSITIVE_INFINITY : Math.max(wrap - prefix.length, Math.min(NARROWEST, wrap / 2));
}

function fixedLines(line: Line, page: PageWidth): string {
  const { prefix, frame, text } = line;
  if (line.row === null && fits(text, roomAfter(prefix, page))) return prefix + text;
  const rules = { firstWidth: roomAfter(prefix, page), width: roomAfter(frame.indent, page), isSoft: false };
  return prefix + wrap(contentOf(line, page), rules).join(`\n${frame.indent}`);
}

/** https://www.rfc-editor.org/rfc/rfc3676#section-4 */
function flowedLines(line: Line, page: PageWidth): string {
  const quote = QUOTE_MARKS.exec(line.prefix)?.[0] ?? '';
  const marker = line.prefix.slice(quote.length);
  const content = (marker && unbreakable(marker)) + contentOf(line, page);
  const whole = withoutMarks(content);
  if (whole === '--') return `${quote}-- `;
  // The space after quote marks is the stuffing of a quoted line.
  const lead = (text: string): string => quote || (needsStuffing(text) ? ' ' : '');
  const lines = wrap(content, {
    firstWidth: roomAfter(lead(whole), page),
    width: roomAfter(quote, page),
    isSoft: true,
  });
  return lines.map((text) => lead(text) + text).join('\n');
}

export function render(first: Line | null, page: PageWidth): string {
  const output: string[] = [];
  for (let line = first; line !== null; line = line.next) {
    const blank = page.flowed && line.blankText.startsWith(' ') ? ` ${line.blankText}` : line.blankText;
    for (let count = 0; count < line.blanksBefore; count++) output.push(blank);
    output.push(page.flowed ? flowedLines(line, page) : fixedLines(line, page));
  }
  return detach(withoutMarks(output.join('\n')));
}

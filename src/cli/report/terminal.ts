import { forEachGrapheme } from '../../core/text/segments.js';
import { displayWidth } from '../../core/text/width.js';
import type { Dropped } from '../../outputs/compare/findings.js';
import type { Job } from '../job.js';
import { printableLine } from '../printable.js';
import { explain, LEFT_OUT, NO_FINDINGS, omissionsOf, type Report, type Side, sidesOf } from './content.js';

const NARROWEST_FOR_COLUMNS = 80;
const GUTTER = ' │ ';
const TAB = '    ';

type Paint = (text: string) => string;

interface Palette {
  heading: Paint;
  fault: Paint;
  faint: Paint;
}

function colour(code: number): Paint {
  return (text) => `\u001b[${code}m${text}\u001b[0m`;
}

export const COLOURED: Palette = { heading: colour(1), fault: colour(31), faint: colour(2) };
export const PLAIN: Palette = { heading: (text) => text, fault: (text) => text, faint: (text) => text };

function heading({ title, counts }: Side): string {
  return `${title}: ${counts}`;
}

function stacked(side: Side, palette: Palette): string {
  const text = side.spans.map((span) => (span.fault === null ? span.text : palette.fault(span.text))).join('');
  return `${palette.heading(heading(side))}\n\n${text}\n`;
}

/** Fills one column with words, and pads each line to its width. */
class Column {
  readonly lines: string[] = [];
  private line = '';
  private used = 0;

  constructor(private readonly width: number) {}

  add(text: string, paint: Paint): void {
    for (const [word] of text.replaceAll('\t', TAB).matchAll(/\n| |[^\n ]+/g)) {
      if (word === '\n') this.endLine();
      else if (displayWidth(word) <= this.width) this.addWhole(word, paint);
      else forEachGrapheme(word, (first, cluster) => this.addWhole(cluster || String.fromCodePoint(first), paint));
    }
  }

  endLine(): void {
    this.lines.push(this.line + ' '.repeat(Math.max(this.width - this.used, 0)));
    this.line = '';
    this.used = 0;
  }

  private addWhole(text: string, paint: Paint): void {
    const width = displayWidth(text);
    if (this.used + width > this.width) {
      this.endLine();
      if (text === ' ') return;
    }
    this.line += text === ' ' ? text : paint(text);
    this.used += width;
  }
}

function sideBySide(sides: Side[], columns: number, palette: Palette): string {
  const width = Math.floor((columns - GUTTER.length) / 2);
  const [left = [], right = []] = sides.map((side) => {
    const column = new Column(width);
    column.add(`${heading(side)}\n${'─'.repeat(width)}\n`, palette.heading);
    for (const { text, fault } of side.spans) column.add(text, fault === null ? PLAIN.fault : palette.fault);
    column.endLine();
    return column.lines;
  });
  const row = (_: unknown, index: number): string =>
    `${`${left[index] ?? ' '.repeat(width)}${GUTTER}${right[index] ?? ''}`.trimEnd()}\n`;
  return Array.from({ length: Math.max(left.length, right.length) }, row).join('');
}

/** The text is whole and on one line, so that a search for a missing word finds its cause. */
export function terminalOmissions(dropped: Dropped[], { heading, faint }: Palette): string {
  const lines = omissionsOf(dropped).map(
    ({ cause, text, places }) => `- ${faint(`[${cause}]`)} ${`${text} ${places}`.trimEnd()}\n`,
  );
  return lines.length === 0 ? '' : `\n${heading(LEFT_OUT)}\n\n${lines.join('')}`;
}

export function terminalReport(report: Report, { terminal, hasColors }: Job): string {
  const palette = hasColors ? COLOURED : PLAIN;
  const sides = sidesOf(report);
  const texts =
    terminal !== null && terminal.columns >= NARROWEST_FOR_COLUMNS
      ? sideBySide(sides, terminal.columns, palette)
      : sides.map((side) => stacked(side, palette)).join('\n');
  const findings = report.findings.flatMap((finding) => [
    `- ${explain(finding)}`,
    ...finding.samples.map((sample) => `    ${palette.fault(printableLine(sample))}`),
  ]);
  const verdict = findings.length === 0 ? NO_FINDINGS : `${palette.heading('What the regex got wrong')}\n`;
  return `${palette.heading(printableLine(report.file))}\n\n${texts}\n${[verdict, ...findings].join('\n')}\n${terminalOmissions(report.dropped, palette)}`;
}

import { displayWidth } from '../../core/text/width.js';
import { wrapText } from '../../mail/compose/wrap.js';
import type { Job } from '../job.js';
import { printableLine } from '../printable.js';
import { explain, LEFT_OUT, NO_FINDINGS, omissionRows, type Report, type Side, sidesOf } from './content.js';

const NARROWEST_FOR_COLUMNS = 80;
const GUTTER = ' │ ';
const TAB = '    ';

type Palette = Record<'heading' | 'fault' | 'faint', (text: string) => string>;

export function paletteOf({ hasColors }: Job): Palette {
  const colour = (code: number) => (text: string) => (hasColors ? `\u001b[${code}m${text}\u001b[0m` : text);
  return { heading: colour(1), fault: colour(31), faint: colour(2) };
}

function heading({ title, counts }: Side): string {
  return `${title}: ${counts}`;
}

function stacked(side: Side, palette: Palette): string {
  const text = side.pieces.map(({ text, fault }) => (fault === null ? text : palette.fault(text))).join('');
  return `${palette.heading(heading(side))}\n\n${text}\n`;
}

/** The rows of one side, each padded to the width. */
function columnOf(side: Side, width: number, palette: Palette): string[] {
  const padding = (row: string): string => ' '.repeat(Math.max(width - displayWidth(row), 0));
  const titles = wrapText(heading(side), width).map((row) => row.trimEnd());
  const rows = [...titles, '─'.repeat(width)].map((row) => palette.heading(row) + padding(row));
  const texts = side.pieces.map(({ text }) => text.replaceAll('\t', TAB));
  // One digit for each character: 1 where it belongs to a fault.
  const faults = texts.map((text, index) => (side.pieces[index]?.fault ? '1' : '0').repeat(text.length)).join('');
  let start = 0;
  for (const line of texts.join('').split('\n')) {
    for (const part of wrapText(line, width)) {
      const row = part.trimEnd();
      const paint = (run: string, at: number): string =>
        (run[0] === '1' ? palette.fault : String)(row.slice(at, at + run.length));
      rows.push(faults.slice(start, start + row.length).replace(/0+|1+/g, paint) + padding(row));
      start += part.length;
    }
    start++;
  }
  return rows;
}

function sideBySide(sides: Side[], columns: number, palette: Palette): string {
  const width = Math.floor((columns - GUTTER.length) / 2);
  const [left = [], right = []] = sides.map((side) => columnOf(side, width, palette));
  const row = (_: unknown, index: number): string =>
    `${`${left[index] ?? ' '.repeat(width)}${GUTTER}${right[index] ?? ''}`.trimEnd()}\n`;
  return Array.from({ length: Math.max(left.length, right.length) }, row).join('');
}

/** What is left out is whole and on one line, so that a search for a missing word finds its cause. */
export function terminalPage(title: string, { dropped }: Report, body: string, { heading, faint }: Palette): string {
  const rows = omissionRows(dropped, (cause, text, places) => `- ${faint(`[${cause}]`)} ${text} ${places}`.trimEnd());
  return `${heading(printableLine(title))}\n\n${body}${rows && `\n${heading(LEFT_OUT)}\n\n${rows}\n`}`;
}

export function terminalReport(report: Report, job: Job): string {
  const { terminal } = job;
  const palette = paletteOf(job);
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
  return terminalPage(report.file, report, `${texts}\n${[verdict, ...findings].join('\n')}\n`, palette);
}

// The view of what `--content main` keeps and drops.
import { countText } from '../../api/count-text.js';
import { onOneLine, shorten } from '../../core/text/shorten.js';
import { displayWidth } from '../../core/text/width.js';
import { escapeHtml } from '../../helpers/entities/escape.js';
import type { JudgedBlock } from '../../page/content/explain.js';
import type { Job } from '../job.js';
import { printableLine } from '../printable.js';
import type { Report } from './content.js';
import { reportPage } from './html.js';
import { paletteOf, terminalPage } from './terminal.js';

const COLUMNS_OF_A_PIPE = 80;
const LONGEST_ROW = 400;

const STYLE = `
table { border-collapse: collapse; width: 100%; font-size: 0.875rem; }
th { text-align: left; }
th, td { padding: 0.2rem 0.6rem; vertical-align: top; white-space: nowrap; font-variant-numeric: tabular-nums; }
td:last-child { width: 100%; white-space: normal; overflow-wrap: anywhere; }
meter { width: 4rem; margin-right: 0.5rem; }
.kept { background: #30a46c26; }
.kept td:first-child { font-weight: bold; }
.dropped td { opacity: 0.7; }`;

function summaryOf(blocks: JudgedBlock[]): string {
  const kept = blocks.filter((block) => block.kept);
  const wordsIn = (some: JudgedBlock[]) => some.reduce((sum, { text }) => sum + countText(text).words, 0);
  return `${kept.length} of ${blocks.length} blocks kept, with ${wordsIn(kept)} of ${wordsIn(blocks)} words`;
}

function verdictOf({ kept }: JudgedBlock): string {
  return kept ? 'kept' : 'dropped';
}

function openingOf({ text }: JudgedBlock, columns: number): string {
  const line = printableLine(onOneLine(text));
  let opening = shorten(line, columns, '…');
  // Wide characters take two columns each.
  for (let length = columns - 1; displayWidth(opening) > columns; length--) opening = shorten(line, length, '…');
  return opening;
}

export function terminalBlocks(report: Report, blocks: JudgedBlock[], job: Job): string {
  const palette = paletteOf(job);
  const lines = blocks.map((block) => {
    const label = `${verdictOf(block).padEnd('dropped'.length)}  ${block.score.toFixed(2)}  `;
    const room = Math.max((job.terminal?.columns ?? COLUMNS_OF_A_PIPE) - label.length, label.length);
    const line = label + openingOf(block, room);
    return `${block.kept ? line : palette.faint(line)}\n`;
  });
  return terminalPage(`${report.file}: ${summaryOf(blocks)}`, report, lines.join(''), palette);
}

function rowHtml(block: JudgedBlock): string {
  const [verdict, score] = [verdictOf(block), block.score.toFixed(2)];
  const text = escapeHtml(openingOf(block, LONGEST_ROW));
  return `<tr class="${verdict}"><td>${verdict}<td><meter value="${score}"></meter>${score}<td dir="auto">${text}`;
}

export function htmlBlocks(report: Report, blocks: JudgedBlock[]): string {
  const rows = ['<tr><th>Verdict<th>Score<th>Block', ...blocks.map(rowHtml)].join('\n');
  return reportPage('Main content of', report, `<p>${summaryOf(blocks)}</p>\n<table>\n${rows}\n</table>`, STYLE);
}

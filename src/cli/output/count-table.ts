import { tallyHtml } from '../../api/count.js';
import { COUNT_TEXT_RULES } from '../../api/count-text.js';
import { type Counts, readingMinutes } from '../../core/text/tally.js';
import type { Conversion, Input, Job, Outcome } from '../job.js';
import { counted, printableLine } from '../printable.js';

/** With their headings. */
const COLUMNS = {
  words: 'words',
  characters: 'characters',
  charactersWithoutSpaces: 'no spaces',
  paragraphs: 'paragraphs',
  readingMinutes: 'minutes',
};

/** Rows are printed as they come, so the width cannot depend on the numbers. */
function row(cells: (string | number)[], name: string): string {
  return `${cells.map((cell) => String(cell).padStart(10)).join('  ')}  ${printableLine(name)}\n`;
}

/** Most texts have no CJK characters, so they follow the name and move no column. */
function countRow(counts: Counts, name: string): string {
  const cjk = counts.cjkCharacters > 0 ? `  (${counted(counts.cjkCharacters, 'CJK character')})` : '';
  const cells = Object.keys(COLUMNS).map((key) => counts[key as keyof Counts]);
  return row(cells, name + cjk);
}

export function count({ source, options }: Input): Conversion {
  const tally = tallyHtml(source, options);
  return { tally, lines: [tally.counts], print: (file) => countRow(tally.counts, file) };
}

/** Puts the heading and the total around the rows of `plaintree count`. */
export async function* asTable(outcomes: AsyncIterable<Outcome>, { options }: Job): AsyncGenerator<Outcome> {
  const total = {} as Counts;
  /** Minutes are rounded up, so their total comes from this. */
  let readingLength = 0;
  let rows = 0;
  for await (const outcome of outcomes) {
    if (outcome.tally !== undefined) {
      const { counts } = outcome.tally;
      if (rows++ === 0) outcome.output = row(Object.values(COLUMNS), 'file') + outcome.output;
      for (const key of Object.keys(counts) as (keyof Counts)[]) total[key] = (total[key] ?? 0) + counts[key];
      readingLength += outcome.tally.readingLength;
    }
    yield outcome;
  }
  const wordsPerMinute = Number(options.wordsPerMinute ?? COUNT_TEXT_RULES.wordsPerMinute.fallback);
  total.readingMinutes = readingMinutes(readingLength, wordsPerMinute);
  if (rows > 1) yield { output: countRow(total, 'total'), isSummary: true };
}

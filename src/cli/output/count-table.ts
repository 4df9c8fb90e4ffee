import { tallyHtml } from '../../api/count.js';
import { COUNT_TEXT_RULES } from '../../api/count-text.js';
import { type Counts, readingMinutes, type Tally } from '../../core/text/tally.js';
import type { Conversion, Input, Job } from '../job.js';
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

/** The heading and the total around the rows of `plaintree count`. */
export class CountTable {
  private total: Counts | null = null;
  /** Minutes are rounded up, so their total comes from this. */
  private readingLength = 0;
  private rows = 0;

  /** Returns what goes before this row. */
  add({ counts, readingLength }: Tally): string {
    this.rows++;
    this.readingLength += readingLength;
    if (this.total === null) {
      this.total = { ...counts };
      return row(Object.values(COLUMNS), 'file');
    }
    for (const key of Object.keys(counts) as (keyof Counts)[]) this.total[key] += counts[key];
    return '';
  }

  totalRow({ options }: Job): string {
    if (this.total === null || this.rows < 2) return '';
    const wordsPerMinute = Number(options.wordsPerMinute ?? COUNT_TEXT_RULES.wordsPerMinute.fallback);
    return countRow({ ...this.total, readingMinutes: readingMinutes(this.readingLength, wordsPerMinute) }, 'total');
  }
}

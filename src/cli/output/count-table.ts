import { COUNT_TEXT_RULES } from '../../count.js';
import { type Counts, readingMinutes } from '../../text/tally.js';
import type { Job } from '../job.js';
import { printableLine } from '../printable.js';

const COLUMNS: [keyof Counts, string][] = [
  ['words', 'words'],
  ['characters', 'characters'],
  ['charactersWithoutSpaces', 'no spaces'],
  ['paragraphs', 'paragraphs'],
  ['readingMinutes', 'minutes'],
];

/** Rows are printed as they come, so the width cannot depend on the numbers. */
function row(cells: (string | number)[], name: string): string {
  return `${cells.map((cell) => String(cell).padStart(10)).join('  ')}  ${printableLine(name)}\n`;
}

export function countRow(counts: Counts, name: string): string {
  return row(
    COLUMNS.map(([key]) => counts[key]),
    name,
  );
}

/** The heading and the total around the rows of `plaintree count`. */
export class CountTable {
  private readonly total: Counts = {
    words: 0,
    characters: 0,
    charactersWithoutSpaces: 0,
    paragraphs: 0,
    readingMinutes: 0,
  };
  private rows = 0;

  /** Returns what goes before this row. */
  add(counts: Counts): string {
    for (const [key] of COLUMNS) this.total[key] += counts[key];
    const headings = COLUMNS.map(([, heading]) => heading);
    return this.rows++ === 0 ? row(headings, 'file') : '';
  }

  totalRow({ options }: Job): string {
    if (this.rows < 2) return '';
    const wordsPerMinute = Number(options.wordsPerMinute ?? COUNT_TEXT_RULES.wordsPerMinute.fallback);
    return countRow({ ...this.total, readingMinutes: readingMinutes(this.total.words, wordsPerMinute) }, 'total');
  }
}

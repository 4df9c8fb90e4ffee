import type { Range } from '../layout/layout.js';
import type { Row } from './grid.js';

/** A stretch of a line that wrapping leaves whole. */
export interface Kept extends Range {
  kind: 'url' | 'placeholder' | 'preformatted';
}

/** What quotes and list items put ahead of a line. */
export interface Margin {
  /** Ahead of its first part. */
  lead: string;
  /** Ahead of the parts that wrap. */
  indent: string;
}

export interface Wrappable {
  readonly text: string;
  readonly kept: readonly Kept[];
}

/** One line of a message before it is wrapped, or one row of a table. */
export class Line implements Margin, Wrappable {
  text = '';
  readonly kept: Kept[] = [];
  lead: string;
  indent: string;
  blanksBefore = 0;
  /** Blank lines inside a quote keep its mark. */
  blank = '';
  /** Of a row, whose `text` is then that of all its cells. */
  row: Row | null = null;

  constructor(
    /** Where it starts in the layout's text. */
    readonly start: number,
    { lead, indent }: Margin,
  ) {
    this.lead = lead;
    this.indent = indent;
  }

  append(text: string, kind?: Kept['kind']): void {
    const start = this.text.length;
    this.text += text;
    if (kind === undefined) return;
    const last = this.kept.at(-1);
    if (last?.kind === kind && last.end === start) last.end = this.text.length;
    else this.kept.push({ start, end: this.text.length, kind });
  }

  appendLine({ text, kept }: Wrappable): void {
    const shift = this.text.length;
    this.text += text;
    for (const { start, end, kind } of kept) this.kept.push({ start: start + shift, end: end + shift, kind });
  }

  has(kind: Kept['kind']): boolean {
    return this.kept.some((range) => range.kind === kind);
  }

  /** The length of its printed URLs, with the space before each. */
  get urlLength(): number {
    return this.kept.reduce((sum, { start, end, kind }) => (kind === 'url' ? sum + end - start + 1 : sum), 0);
  }
}

// A message is a list of lines. A row of data is one line too, whose cells hold lines of their own.
import type { Range, Span } from '../../core/layout/layout.js';
import type { Element } from '../../core/parse/tree.js';

/** A stretch of a line that wrapping leaves whole. */
export interface Kept extends Range {
  kind: 'url' | 'placeholder' | 'preformatted';
}

export type Wrappable = Pick<Line, 'text' | 'kept'>;

/** Its range is that of its columns. */
export interface Cell extends Range {
  element: Element;
  /** Where its lines stand in the message. It has no `lines` until the tables inside it have been arranged. */
  firstLine: number;
  endLine: number;
  lines: Line[];
}

/** The rows that share their columns. */
export type AlignedRows = Cell[][];

/** Its range is that of its lines. */
export interface Row extends Range {
  span: Span | null;
  /** Those that have text. */
  cells: Cell[];
  /** Empty ones included. */
  columnCount: number;
  /** The margin around it. */
  indent: string;
  canBeJoined: boolean;
  /** Empty unless it is data. */
  grid: AlignedRows;
}

/** Shapes are judged at this width, so that `wrap` does not change what is a table or a menu. */
export const PAGE_WIDTH = 72;

export const RULE = '-'.repeat(10);

const NOTHING_KEPT: Kept[] = [];

/** One line of a message before it is wrapped, or one row of a table. */
export class Line {
  text = '';
  /** Only `keep` may add to it, since lines share the empty one. */
  kept = NOTHING_KEPT;
  blanksBefore = 0;
  /** Of a row, whose `text` is then that of all its cells. */
  row: Row | null = null;

  constructor(
    /** Where it starts in the layout's text. */
    readonly start: number,
    /** What quotes and list items put ahead of its first part, and ahead of the parts that wrap. */
    public lead = '',
    public indent = '',
    /** Blank lines inside a quote keep its mark. */
    public blank = '',
  ) {}

  has(kind: Kept['kind']): boolean {
    return this.kept.some((range) => range.kind === kind);
  }

  append(text: string, kind?: Kept['kind']): void {
    const start = this.text.length;
    this.text += text;
    if (kind === undefined) return;
    const last = this.kept.at(-1);
    if (last?.kind === kind && last.end === start) last.end = this.text.length;
    else this.keep({ start, end: this.text.length, kind });
  }

  /** Each with its lead. */
  appendLines(lines: readonly Pick<Line, 'lead' | 'text' | 'kept'>[], separator: string): void {
    for (const [index, { lead, text, kept }] of lines.entries()) {
      this.text += index === 0 ? lead : separator + lead;
      const shift = this.text.length;
      this.text += text;
      for (const { start, end, kind } of kept) this.keep({ start: start + shift, end: end + shift, kind });
    }
  }

  keep(range: Kept): void {
    // Pushing onto an empty array would reserve room for many more.
    if (this.kept === NOTHING_KEPT) this.kept = [range];
    else this.kept.push(range);
  }
}

export function linesOf(cells: readonly Cell[]): Line[] {
  // `flatMap` would take a hundredth of the whole conversion.
  const all: Line[] = [];
  for (const { lines } of cells) for (const line of lines) all.push(line);
  return all;
}

export function runsOf<Item>(items: readonly Item[], belongs: (last: Item, next: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run !== undefined && belongs(run.at(-1) as Item, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

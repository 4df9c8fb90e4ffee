import type { Span } from '../layout/layout.js';

/** A table of data. Columns in which no cell starts are left out. */
export class Grid {
  private readonly texts = new Map<Span, string>();

  constructor(
    private readonly rows: readonly Span[][],
    private readonly columns: Map<number, number>,
    private readonly hasHeader: boolean,
  ) {
    for (const row of rows) for (const cell of row) this.texts.set(cell, '');
  }

  has(cell: Span): boolean {
    return this.texts.has(cell);
  }

  fill(cell: Span, markdown: string): void {
    this.texts.set(cell, markdown.replaceAll('|', '\\|'));
  }

  isLast(cell: Span): boolean {
    return cell === this.rows.at(-1)?.at(-1);
  }

  toString(): string {
    const rows = this.rows.map((cells) => {
      const slots = this.slots('');
      for (const [index, cell] of cells.entries()) {
        slots[this.columns.get(columnOf(cell, index)) as number] = this.texts.get(cell) as string;
      }
      return slots;
    });
    // Markdown has no table without a header row.
    if (!this.hasHeader) rows.unshift(this.slots(''));
    rows.splice(1, 0, this.slots('---'));
    return rows.map((slots) => `| ${slots.join(' | ')} |`).join('\n');
  }

  private slots(text: string): string[] {
    return new Array<string>(this.columns.size).fill(text);
  }
}

export function columnOf(cell: Span, index: number): number {
  return cell.columns?.start ?? index;
}

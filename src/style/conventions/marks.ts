// Finds the rows of the table that bear on an element.
import type { Style } from '../../css/declarations.js';
import type { Element } from '../../parse/tree.js';

export class MarkIndex<Row> {
  private readonly rows = new Map<string, Row[]>();
  private readonly facts: (keyof Style)[] = [];

  constructor(table: readonly Row[], marksOf: (row: Row) => string) {
    for (const row of table) {
      for (const mark of marksOf(row).split(/\s+/)) {
        this.rows.set(mark, [...(this.rows.get(mark) ?? []), row]);
        if (mark[0] === '{') this.facts.push(mark.slice(1, -1) as keyof Style);
      }
    }
  }

  get whenHidden(): readonly Row[] {
    return this.rows.get(':hidden') ?? [];
  }

  byTag({ name }: Element): readonly Row[] {
    return this.rows.get(name) ?? [];
  }

  /** By its tag, attributes and style. */
  rowsFor({ name, attributes }: Element, style: Style): readonly Row[] {
    const marks = [name, ...this.facts.filter((fact) => style[fact]).map((fact) => `{${fact}}`)];
    for (const [attribute, value] of attributes.all()) {
      marks.push(`[${attribute}]`);
      for (const word of value.split(/\s+/)) marks.push(attribute === 'class' ? `.${word}` : `[${attribute}=${word}]`);
    }
    return [...new Set(marks.flatMap((mark) => this.rows.get(mark) ?? []))];
  }
}

// What the rows of the table that bear on an element say together.
import type { Cascade, Style } from '../../css/declarations.js';
import type { Element } from '../../parse/tree.js';
import { type Box, DROPPED, Role } from '../box.js';
import type { Convention, Meaning } from './convention.js';
import { passesGate } from './gate.js';
import { MarkIndex } from './marks.js';

export class Conventions {
  private readonly index: MarkIndex<Convention>;

  constructor(table: readonly Convention[]) {
    this.index = new MarkIndex(table, ([, marks]) => marks);
  }

  /** Null if there are none. */
  meaningOf(element: Element, tag: Box, parent: Box, style: Style, css: Cascade): Meaning | null {
    // No class or role makes text of a script.
    const rows = tag === DROPPED ? this.index.byTag(element) : this.index.rowsFor(element, style);
    return rows.length === 0 ? null : combine(rows, element, parent, css);
  }

  /** Whether a hidden element is one that a reader can open. */
  opens(element: Element, parent: Box, css: Cascade): boolean {
    return combine(this.index.whenHidden, element, parent, css)?.opens === true;
  }
}

function combine(rows: readonly Convention[], element: Element, parent: Box, css: Cascade): Meaning | null {
  let all: Meaning | null = null;
  for (const [, , means] of rows) {
    const one = typeof means === 'function' ? means(element, parent, css) : means;
    if (one === null || !passesGate(element, one, parent)) continue;
    all = all === null ? one : merge(all, one);
  }
  return all;
}

function merge(earlier: Meaning, later: Meaning): Meaning {
  return { ...earlier, ...later, role: (earlier.role ?? Role.None) | (later.role ?? Role.None) };
}

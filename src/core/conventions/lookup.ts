// What the rows of the table that bear on an element say together.
import type { Cascade, Style } from '../css/style.js';
import type { Element } from '../parse/tree.js';
import { type Box, Role } from '../style/box.js';
import { once } from '../text/memoize.js';
import type { Convention, Meaning } from './convention.js';
import { losesText, passesGate } from './gate.js';
import { MarkIndex } from './marks.js';

export class Conventions {
  /** It is built at first use, since a program may never read this kind of document. */
  private readonly index = once(() => new MarkIndex(this.table));

  constructor(private readonly table: readonly Convention[]) {}

  /** Null if there are none. */
  meaningOf(element: Element, tag: Box, parent: Box, style: Style, css: Cascade): Meaning | null {
    const rows = this.index().rowsFor(element, style, tag);
    return rows === undefined ? null : combine(rows, element, parent, css);
  }

  /** The row that drops or replaces the element. A generator's row comes after a general one, and wins. */
  dropOf(element: Element, tag: Box, parent: Box, css: Cascade): { source: string; meaning: Meaning } | null {
    for (const row of this.index().rowsFor(element, css.styleOf(element), tag)?.toReversed() ?? []) {
      const meaning = meaningOfRow(row, element, parent, css);
      if (meaning !== null && losesText(meaning)) return { source: row[0], meaning };
    }
    return null;
  }

  /** Whether a hidden element is one that a reader can open. */
  opens(element: Element, parent: Box, css: Cascade): boolean {
    return combine(this.index().whenHidden, element, parent, css)?.opens === true;
  }
}

function meaningOfRow(row: Convention, element: Element, parent: Box, css: Cascade): Meaning | null {
  const means = row[2];
  const meaning = typeof means === 'function' ? means(element, parent, css) : means;
  return meaning === null || (losesText(meaning) && !passesGate(element, meaning, parent)) ? null : meaning;
}

function combine(rows: readonly Convention[], element: Element, parent: Box, css: Cascade): Meaning | null {
  let all: Meaning | null = null;
  for (const row of rows) {
    const one = meaningOfRow(row, element, parent, css);
    if (one !== null) all = all === null ? one : merge(all, one);
  }
  return all;
}

function merge(earlier: Meaning, later: Meaning): Meaning {
  return { ...earlier, ...later, roles: (earlier.roles ?? Role.None) | (later.roles ?? Role.None) };
}

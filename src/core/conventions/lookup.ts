// Finds the rows of the table whose marks an element has, and what they say together.
// Most elements have none, which is learnt without making a string.
import { type Cascade, NO_STYLE, type Style } from '../css/style.js';
import type { Attributes } from '../parse/attributes.js';
import { TagTable } from '../parse/tag-names.js';
import type { Element } from '../parse/tree.js';
import { ANY_VALUE, WordFilter } from '../parse/word-filter.js';
import { type Box, DROPPED, Role } from '../style/box.js';
import { once, remembered } from '../text/memoize.js';
import type { Convention, Meaning } from './convention.js';
import { losesText, passesGate } from './gate.js';

/** A class, an attribute with or without a word, or a fact of style. Any other mark is a tag, or `:hidden`. */
const MARK = /^(?:\.(.+)|\[([^=]+)(?:=(.+))?\]|\{(.+)\})$/;

/** Undefined for none, as on most elements. */
type Rows = readonly Convention[] | undefined;

/** The rows, followed by those of the others that they lack. */
function including(rows: Rows, others: readonly Convention[]): readonly Convention[] {
  return rows === undefined ? others : rows.concat(others.filter((row) => !rows.includes(row)));
}

export class MarkIndex {
  readonly whenHidden: Convention[];
  private readonly marksByKey = new Map<number, { name: string; word: string; rows: Convention[] }[]>();
  private readonly factRows: [fact: keyof Style, rows: Convention[]][] = [];
  private readonly tags: TagTable<Convention[]>;
  private readonly filter = new WordFilter();
  /** Elements that the parser has reopened share their attributes, which may be long. */
  private readonly shared = new WeakMap<Attributes, Rows>();
  private readonly inOrder: (a: Convention, b: Convention) => number;

  constructor(table: readonly Convention[]) {
    const tagRows = new Map<string, Convention[]>();
    for (const row of table) {
      for (const mark of row[1].split(/\s+/)) {
        const [, className, name = className && 'class', word = className ?? ANY_VALUE, fact] = MARK.exec(mark) ?? [];
        if (name) remembered(this.marksByKey, this.filter.add(name, word), () => []).push({ name, word, rows: [row] });
        else if (fact) this.factRows.push([fact as keyof Style, [row]]);
        else remembered(tagRows, mark, () => []).push(row);
      }
    }
    this.tags = new TagTable(tagRows);
    this.whenHidden = tagRows.get(':hidden') ?? [];
    this.inOrder = (a, b) => table.indexOf(a) - table.indexOf(b);
  }

  /** The rows for its tag, and then those for its attributes and style in the table's order. */
  rowsFor(element: Element, style: Style, tag: Box): Rows {
    const { attributes } = element;
    const own = this.tags.get(element.tag);
    // No class or role makes text of a script.
    if (tag === DROPPED) return own;
    const isKnown = attributes.isShared && this.shared.has(attributes);
    let others = isKnown ? this.shared.get(attributes) : this.byAttributes(attributes);
    if (attributes.isShared) this.shared.set(attributes, others);
    if (style !== NO_STYLE) for (const [fact, rows] of this.factRows) if (style[fact]) others = including(others, rows);
    return others === undefined ? own : including(own, others.toSorted(this.inOrder));
  }

  private byAttributes(attributes: Attributes): Rows {
    const keys = attributes.keysIn(this.filter);
    if (keys === null) return undefined;
    let found: Rows;
    for (const key of keys) {
      for (const { name, word, rows } of this.marksByKey.get(key) ?? []) {
        if (word === ANY_VALUE ? attributes.has(name) : attributes.hasWord(name, word)) found = including(found, rows);
      }
    }
    return found;
  }
}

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

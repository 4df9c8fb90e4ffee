// Finds the rows of the table that bear on an element. Most have none, which the parser's sieve has already established.
import { AttributeKind, type Attributes, type Sieve, sieveFor } from '../../parse/attributes.js';
import type { Element } from '../../parse/tree.js';
import { type Box, Role } from '../box.js';
import type { Convention, Meaning } from './convention.js';

/** Read by the standard's own rules, and so worth a look on any page. */
const STANDARD_ATTRIBUTES = ['hidden', 'popover', 'colspan', 'rowspan'];
const ATTRIBUTE_MARK = /^\[([^*=]+)(?:(\*?=)(.+))?\]$/;
const WORD = /\S+/g;
const NONE: readonly never[] = [];

type Means = Convention[2];

function file<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  lists.set(key, [...(lists.get(key) ?? NONE), item]);
}

export class Conventions {
  readonly sieve: Sieve;
  private readonly byTag = new Map<string, Means[]>();
  private readonly byAttribute = new Map<string, Means[]>();
  /** By `attribute=word`. */
  private readonly byWord = new Map<string, Means[]>();
  private readonly wordAttributes = new Set<string>();
  private readonly byPart = new Map<string, [part: string, means: Means][]>();
  /** Elements that the parser has reopened share their attributes, which may be many. */
  private readonly shared = new WeakMap<Attributes, readonly Means[]>();

  constructor(table: readonly Convention[]) {
    const classes: string[] = [];
    for (const [, marks, means] of table) {
      for (const mark of marks.split(/\s+/)) {
        const isClass = mark.startsWith('.');
        const [, name, operator, value = ''] = ATTRIBUTE_MARK.exec(isClass ? `[class=${mark.slice(1)}]` : mark) ?? [];
        if (isClass) classes.push(value);
        if (name === undefined) file(this.byTag, mark, means);
        else if (operator === undefined) file(this.byAttribute, name, means);
        else if (operator === '*=') file(this.byPart, name, [value, means]);
        else {
          file(this.byWord, `${name}=${value}`, means);
          this.wordAttributes.add(name);
        }
      }
    }
    const names = [...STANDARD_ATTRIBUTES, ...this.byAttribute.keys(), ...this.wordAttributes];
    this.sieve = sieveFor({
      names: names.filter((name) => name !== 'class'),
      classes,
      parts: [...this.byPart].flatMap(([name, rows]) => rows.map(([part]) => [name, part] as const)),
    });
  }

  /** What all its conventions say together. Null if there are none. */
  meaningOf(element: Element, parent: Box): Meaning | null {
    const byTag = this.byTag.get(element.name);
    const meaning = byTag === undefined ? null : combine(null, byTag, element, parent);
    const { attributes } = element;
    return attributes.kind === AttributeKind.Notable
      ? combine(meaning, this.rowsFor(attributes), element, parent)
      : meaning;
  }

  private rowsFor(attributes: Attributes): readonly Means[] {
    const known = attributes.isShared ? this.shared.get(attributes) : undefined;
    if (known !== undefined) return known;
    const rows: Means[] = [];
    for (const [name, value] of attributes.all()) {
      rows.push(...(this.byAttribute.get(name) ?? NONE));
      for (const [part, means] of this.byPart.get(name) ?? NONE) if (value.includes(part)) rows.push(means);
      if (!this.wordAttributes.has(name)) continue;
      for (const word of new Set(value.match(WORD))) rows.push(...(this.byWord.get(`${name}=${word}`) ?? NONE));
    }
    if (attributes.isShared) this.shared.set(attributes, rows);
    return rows;
  }
}

function combine(earlier: Meaning | null, rows: readonly Means[], element: Element, parent: Box): Meaning | null {
  let all = earlier;
  for (const means of rows) {
    const one = typeof means === 'function' ? means(element, parent) : means;
    if (one === null) continue;
    all = all === null ? one : { ...all, ...one, role: (all.role ?? Role.None) | (one.role ?? Role.None) };
  }
  return all;
}

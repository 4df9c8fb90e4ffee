// Finds the rows of the table that bear on an element. Most have none, which the parser's sieve has already established.
import { literal } from '../../parse/attribute-syntax.js';
import { AttributeKind, type Attributes } from '../../parse/attributes.js';
import { type Sieve, sieveFor } from '../../parse/sieve.js';
import { TagTable } from '../../parse/tag-table.js';
import type { Element } from '../../parse/tree.js';
import { type Box, DROPPED, Role } from '../box.js';
import type { Convention, Meaning } from './convention.js';

/** Read by the standard's own rules, and so worth a look on any page. */
const STANDARD_ATTRIBUTES = ['hidden', 'popover', 'colspan', 'rowspan'];
const ATTRIBUTE_MARK = /^\[([^*=]+)(?:(\*?=)(.+))?\]$/;
const WORD = /\S+/g;
const NONE: readonly never[] = [];

type Means = Convention[2];

function file(rows: Map<string, Means[]>, key: string, means: Means): Map<string, Means[]> {
  return rows.set(key, [...(rows.get(key) ?? NONE), means]);
}

export class Conventions {
  readonly sieve: Sieve;
  private readonly byTag: TagTable<Means[]>;
  private readonly whenHidden: readonly Means[];
  private readonly byAttribute = new Map<string, Means[]>();
  /** By attribute, and then by a word of its value. */
  private readonly byWord = new Map<string, Map<string, Means[]>>();
  private readonly byStylePart: [part: string, means: Means][] = [];
  private readonly anyStylePart: RegExp;
  private readonly anyAttribute: RegExp;
  /** Elements that the parser has reopened share their attributes, which may be many. */
  private readonly shared = new WeakMap<Attributes, readonly Means[]>();

  constructor(table: readonly Convention[]) {
    const byTag = new Map<string, Means[]>();
    for (const [, marks, means] of table) {
      for (const mark of marks.split(/\s+/)) {
        const isClass = mark.startsWith('.');
        const [, name, operator, value = ''] = ATTRIBUTE_MARK.exec(isClass ? `[class=${mark.slice(1)}]` : mark) ?? [];
        if (name === undefined) file(byTag, mark, means);
        else if (operator === undefined) file(this.byAttribute, name, means);
        else if (operator === '*=') this.byStylePart.push([value, means]);
        else this.byWord.set(name, file(this.byWord.get(name) ?? new Map(), value, means));
      }
    }
    const names = [...this.byAttribute.keys(), ...this.byWord.keys()].filter((name) => name !== 'class');
    const words = new Map(Array.from(this.byWord, ([name, rows]) => [name, [...rows.keys()]]));
    this.sieve = sieveFor([...STANDARD_ATTRIBUTES, ...this.byAttribute.keys()], words);
    this.byTag = new TagTable(byTag);
    this.whenHidden = byTag.get(':hidden') ?? NONE;
    this.anyAttribute = new RegExp(`\\s(?:${names.map(literal).join('|')})`, 'i');
    this.anyStylePart = new RegExp(this.byStylePart.map(([part]) => literal(part)).join('|'));
  }

  /** What all its conventions say together. Null if there are none. */
  meaningOf(element: Element, tag: Box, parent: Box): Meaning | null {
    const byTag = this.byTag.get(element);
    const meaning = byTag === undefined ? null : combine(null, byTag, element, parent);
    const { attributes } = element;
    // No class or role makes text of a script.
    if (attributes.kind === AttributeKind.Plain || tag === DROPPED) return meaning;
    return combine(meaning, this.rowsFor(attributes), element, parent);
  }

  /** Whether a hidden element is one that a reader can open. */
  opens(element: Element, parent: Box): boolean {
    return combine(null, this.whenHidden, element, parent)?.opens === true;
  }

  private rowsFor(attributes: Attributes): readonly Means[] {
    const known = attributes.isShared ? this.shared.get(attributes) : undefined;
    if (known !== undefined) return known;
    const rows: Means[] = [];
    const style = attributes.mayMention(this.anyStylePart) ? attributes.get('style') : undefined;
    if (style) for (const [part, means] of this.byStylePart) if (style.includes(part)) rows.push(means);
    if (attributes.kind === AttributeKind.Notable) {
      if (!attributes.mayMention(this.anyAttribute)) this.addRows(rows, 'class', attributes.get('class') ?? '');
      else for (const [name, value] of attributes.all()) this.addRows(rows, name, value);
    }
    if (attributes.isShared) this.shared.set(attributes, rows);
    return rows;
  }

  private addRows(rows: Means[], name: string, value: string): void {
    for (const means of this.byAttribute.get(name) ?? NONE) rows.push(means);
    const byWord = this.byWord.get(name);
    if (byWord === undefined) return;
    for (const word of value.match(WORD) ?? NONE) {
      for (const means of byWord.get(word) ?? NONE) if (!rows.includes(means)) rows.push(means);
    }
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

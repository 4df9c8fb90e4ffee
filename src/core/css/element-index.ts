// A document's elements by key, so that a selector is tried only on those that have its rightmost tag, class or id.
import { isTraversal, type Selector } from 'css-what';
import { type Attributes, maskOf } from '../parse/attributes.js';
import type { Element, Node } from '../parse/tree.js';
import { countWhile } from '../text/binary-search.js';
import { codeAt, isAsciiWhitespace, sliceOf } from '../text/char.js';
import { remembered } from '../text/memoize.js';
import type { ElementTest, Spend } from './relations.js';

export enum KeyKind {
  Tag,
  Class,
  Id,
}

/** A selector such as `td`, `.note`, `#top` or `*`. The name has no prefix, and that of a tag is in lower case. */
export interface Key {
  kind: KeyKind;
  name: string;
}

/** An element, with its place in document order and that of its last descendant. */
export interface Entry {
  element: Element;
  position: number;
  last: number;
}

type Entries = Map<string, Entry[]>;

const CLASS = maskOf('class');
const ID = maskOf('id');
const NO_ENTRIES: readonly Entry[] = [];

export function nameOf(element: Element): string {
  return element.isHtml ? element.name : element.name.toLowerCase();
}

/** Null for a simple selector that is no tag, `.class` or `#id`. */
export function keyOf(token: Selector): Key | null {
  if (token.type === 'tag') return { kind: KeyKind.Tag, name: token.name.toLowerCase() };
  // css-what marks the short forms this way, to tell them from `[class~=a]` and `[id=a]`.
  if (token.type !== 'attribute' || token.ignoreCase !== 'quirks') return null;
  return { kind: token.name === 'id' ? KeyKind.Id : KeyKind.Class, name: token.value };
}

/** How many of the entries are at or before a position. */
function countUpTo(entries: readonly Entry[], position: number): number {
  return countWhile(entries.length, (index) => (entries[index] as Entry).position <= position);
}

export function inside(ancestors: readonly Entry[], entries: readonly Entry[]): Entry[] {
  const found: Entry[] = [];
  let next = 0;
  for (const { position, last } of ancestors) {
    next = Math.max(next, countUpTo(entries, position));
    for (const end = countUpTo(entries, last); next < end; next++) found.push(entries[next] as Entry);
  }
  return found;
}

export function common(some: readonly Entry[], others: readonly Entry[]): Entry[] {
  return others.filter((entry) => some[Math.max(countUpTo(some, entry.position) - 1, 0)] === entry);
}

function file(entries: Entries, name: string, entry: Entry): void {
  const filed = entries.get(name);
  if (filed === undefined) entries.set(name, [entry]);
  else if (filed[filed.length - 1] !== entry) filed.push(entry);
}

export class ElementIndex {
  private readonly all: Entry[] = [];
  private readonly byTag: Entries = new Map([['*', this.all]]);
  private readonly byClass: Entries = new Map();
  private readonly byId: Entries = new Map();
  private readonly sets = new Map<readonly Entry[], Set<Element>>();

  constructor(
    readonly root: Element,
    /** Given where only some of the elements inside the root count. */
    private readonly isInScope: ElementTest | null,
    private readonly ignoresCase: boolean,
    private readonly spend: Spend,
  ) {
    const open: Entry[] = [];
    for (let node: Node | null = root.first; node !== null || open.length > 0; ) {
      if (node === null) {
        const entry = open.pop() as Entry;
        entry.last = this.all.length - 1;
        node = entry.element.next;
      } else if (node.isElement) {
        open.push(this.add(node));
        node = node.first;
      } else {
        node = node.next;
      }
    }
  }

  withKey({ kind, name }: Key): readonly Entry[] {
    if (kind === KeyKind.Tag) return this.byTag.get(name) ?? NO_ENTRIES;
    const entries = kind === KeyKind.Class ? this.byClass : this.byId;
    return entries.get(this.ignoresCase ? name.toLowerCase() : name) ?? NO_ENTRIES;
  }

  testForKey(key: Key): ElementTest {
    const elements = remembered(this.sets, this.withKey(key), (all) => new Set(all.map(({ element }) => element)));
    return (element) => elements.has(element);
  }

  /** The elements that could match: those with the subject's rarest key, inside those with its ancestors' rarest. */
  candidatesFor(tokens: Selector[]): readonly Entry[] {
    let compound: readonly Entry[] = this.all;
    let ancestors = compound;
    for (const token of tokens) {
      const key = keyOf(token);
      if (key !== null) {
        const entries = this.withKey(key);
        if (entries.length === 0) return NO_ENTRIES;
        if (entries.length < compound.length) compound = entries;
      } else if (isTraversal(token)) {
        const leadsDown = token.type === 'descendant' || token.type === 'child';
        if (leadsDown && compound.length < ancestors.length) ancestors = compound;
        if (token.type === 'parent') ancestors = this.all;
        compound = this.all;
      }
    }
    if (ancestors.length >= compound.length) return compound;
    this.spend(ancestors.length);
    return inside(ancestors, compound);
  }

  private add(element: Element): Entry {
    const entry = { element, position: this.all.length, last: 0 };
    if (this.isInScope !== null) {
      this.spend(1);
      if (!this.isInScope(element)) return entry;
    }
    this.all.push(entry);
    const { attributes } = element;
    file(this.byTag, nameOf(element), entry);
    if (attributes.mayHave(ID)) file(this.byId, this.namesIn(attributes, 'id'), entry);
    const classes = attributes.mayHave(CLASS) ? this.namesIn(attributes, 'class') : '';
    for (let start = 0, end = 0, { length } = classes; start < length; start = ++end) {
      while (end < length && !isAsciiWhitespace(codeAt(classes, end))) end++;
      if (end > start) file(this.byClass, sliceOf(classes, start, end), entry);
    }
    return entry;
  }

  private namesIn(attributes: Attributes, name: string): string {
    const value = attributes.get(name) ?? '';
    // Reopened elements repeat one attribute any number of times.
    if (attributes.isShared) this.spend(value.length);
    return this.ignoresCase ? value.toLowerCase() : value;
  }
}

import type { Element } from '../parse/tree.js';
import { type Box, Role } from '../style/box.js';
import { mix, readNames } from './words.js';

/** What a region is, or lies inside. */
export enum Mark {
  None = 0,
  Navigation = 1 << 0,
  Aside = 1 << 1,
  Footer = 1 << 2,
  Header = 1 << 3,
  Main = 1 << 4,
  Article = 1 << 5,
  Form = 1 << 6,
  Figure = 1 << 7,
}

export const SURROUNDS = Mark.Navigation | Mark.Aside | Mark.Footer;

/** By tag or ARIA role. */
const MARKS = new Map([
  ['nav', Mark.Navigation],
  ['navigation', Mark.Navigation],
  ['menu', Mark.Navigation],
  ['menubar', Mark.Navigation],
  ['search', Mark.Navigation],
  ['aside', Mark.Aside],
  ['complementary', Mark.Aside],
  ['dialog', Mark.Aside],
  ['footer', Mark.Footer],
  ['contentinfo', Mark.Footer],
  ['header', Mark.Header],
  ['banner', Mark.Header],
  ['main', Mark.Main],
  ['article', Mark.Article],
  ['form', Mark.Form],
  ['figure', Mark.Figure],
]);

/** In rising order of how often they hold running text. Any other tag counts as a `div`. */
const TAGS = ['option', 'summary', 'div', 'li', 'td', 'th', 'dd', 'dt', 'figcaption', 'blockquote', 'pre', 'p'];
const RANKS = new Map(TAGS.map((name, rank) => [name, rank]));
const DIVISION_RANK = 2;
const TOP_HEADING_RANK = 20;

/** Inline wrappers, such as custom elements, are looked at only this far up. */
const MOST_WRAPPERS = 2;
const LONG_TAG = 1000;
/** The id of a section, like that of a heading or an entry, gives its subject and not its purpose. */
const SECTION = /^sect(?:ion|\d)$/;

/** Adds the names of the inline elements from `inner` up to `outer`. Those of `body` describe the whole page. */
export function readWrappers(inner: Element | null, outer: Element, names: number[]): void {
  for (let left = MOST_WRAPPERS, at = inner; left > 0 && at !== outer && at !== null; left--, at = at.parent) {
    if (at.name === 'body') return;
    // One wrapper may hold many blocks, so a long tag is read once and remembered.
    if (at.first !== null && at.first.start - at.start > LONG_TAG) at.attributes.all();
    readNames(at.name, names);
    readNames(at.attributes.get('class') ?? '', names);
  }
}

/** A block-level element that holds text: the blocks from `first` up to `end`. */
export class Region {
  end = 0;
  readonly depth: number = 0;
  readonly marks: Mark = Mark.None;
  /** Its own, and those of the regions around it. */
  readonly roles: Role = Role.None;
  /** Of the heading that it is or lies in, or else 0. */
  readonly level: number = 0;
  /** Whether it is a term that can be linked to, as in an API's reference. */
  readonly isEntry: boolean = false;
  /** Its tag as a number. */
  readonly rank: number = 0;
  /** Equal for regions that are reached through the same tags and classes. */
  readonly path: number = 0;
  /** Hashes of the words of its tag, classes, id and role. */
  readonly names: number[] = [];

  constructor(
    readonly element: Element,
    readonly box: Box,
    readonly parent: Region | null,
    /** Its place among the page's regions, where parents come first. */
    readonly index: number,
    readonly first: number,
  ) {
    if (parent === null) return;
    const { name, attributes } = element;
    const { names } = this;
    this.depth = parent.depth + 1;
    this.marks = parent.marks | (MARKS.get(name) ?? Mark.None);
    this.roles = parent.roles | box.role;
    this.level = box.role & Role.Heading ? box.level : parent.level;
    this.rank = this.level > 0 ? TOP_HEADING_RANK - this.level : (RANKS.get(name) ?? DIVISION_RANK);
    const classes = attributes.get('class') ?? '';
    this.path = mix(mix(parent.path, readNames(name, names)), readNames(classes, names));
    const role = attributes.get('role') ?? '';
    this.marks |= MARKS.get(role) ?? Mark.None;
    const id = attributes.get('id') ?? '';
    this.isEntry = (box.role & Role.Term) !== 0 && id !== '';
    readNames(role, names);
    if (!this.isEntry && this.level === 0 && !SECTION.test(classes || name)) readNames(id, names);
    readNames(attributes.get('itemprop') ?? '', names);
    readWrappers(element.parent, parent.element, names);
  }

  /** In blocks. */
  get size(): number {
    return this.end - this.first;
  }

  holds(block: number): boolean {
    return block >= this.first && block < this.end;
  }
}

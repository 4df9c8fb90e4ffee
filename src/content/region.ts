import type { Element } from '../parse/tree.js';
import { mix, readNames } from './words.js';

/** What a region is, or lies inside. */
export enum Mark {
  None = 0,
  Navigation = 1,
  Aside = 2,
  Footer = 4,
  Header = 8,
  Main = 16,
  Article = 32,
  Form = 64,
  Figure = 128,
  List = 256,
  Table = 512,
  Quote = 1024,
  Code = 2048,
  Heading = 4096,
  Definitions = 8192,
}

export const SURROUNDS = Mark.Navigation | Mark.Aside | Mark.Footer;

/** By tag or ARIA role. */
const MARKS: Record<string, Mark> = {
  nav: Mark.Navigation,
  navigation: Mark.Navigation,
  menu: Mark.Navigation,
  menubar: Mark.Navigation,
  search: Mark.Navigation,
  aside: Mark.Aside,
  complementary: Mark.Aside,
  dialog: Mark.Aside,
  footer: Mark.Footer,
  contentinfo: Mark.Footer,
  header: Mark.Header,
  banner: Mark.Header,
  main: Mark.Main,
  article: Mark.Article,
  form: Mark.Form,
  figure: Mark.Figure,
  ul: Mark.List,
  ol: Mark.List,
  table: Mark.Table,
  blockquote: Mark.Quote,
  pre: Mark.Code,
  dl: Mark.Definitions,
  h1: Mark.Heading,
  h2: Mark.Heading,
  h3: Mark.Heading,
  h4: Mark.Heading,
  h5: Mark.Heading,
  h6: Mark.Heading,
};

/** Inline wrappers, such as custom elements, are looked at only this far up. */
const MOST_WRAPPERS = 3;
const MENTIONS_NAMES = /(?:id|role|itemprop)\s*=/i;

function marksOf(name: string | undefined): Mark {
  return name !== undefined && Object.hasOwn(MARKS, name) ? (MARKS[name] as Mark) : Mark.None;
}

/** Adds the names of the inline elements from `inner` up to `outer`. */
export function readWrappers(inner: Element | null, outer: Element, names: number[]): void {
  for (let left = MOST_WRAPPERS, at = inner; left > 0 && at !== outer && at !== null; left--, at = at.parent) {
    readNames(at.name, names);
    readNames(at.attributes.get('class') ?? '', names);
  }
}

/** A block-level element that holds text: the blocks from `first` up to `end`. */
export class Region {
  end = 0;
  readonly depth: number = 0;
  readonly marks: Mark = Mark.None;
  /** Equal for regions that are reached through the same tags and classes. */
  readonly path: number = 0;
  /** Hashes of the words of its tag, classes, id and role. */
  readonly names: number[] = [];

  constructor(
    readonly element: Element,
    readonly parent: Region | null,
    /** Its place among the page's regions, where parents come first. */
    readonly index: number,
    readonly first: number,
  ) {
    if (parent === null) return;
    const { name, attributes } = element;
    const { names } = this;
    this.depth = parent.depth + 1;
    this.marks = parent.marks | marksOf(name);
    this.path = mix(mix(parent.path, readNames(name, names)), readNames(attributes.get('class') ?? '', names));
    if (attributes.mayMention(MENTIONS_NAMES)) {
      const role = attributes.get('role');
      this.marks |= marksOf(role);
      for (const value of [role, attributes.get('id'), attributes.get('itemprop')]) if (value) readNames(value, names);
    }
    readWrappers(element.parent, parent.element, names);
  }

  holds(index: number): boolean {
    return index >= this.first && index < this.end;
  }
}

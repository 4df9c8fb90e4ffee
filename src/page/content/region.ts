// A page as the model sees it: a tree of regions, whose leaves are blocks.
import type { Element } from '../../core/parse/tree.js';
import { Role } from '../../core/style/box.js';
import { Named } from './kinds.js';
import { Category } from './words.js';

/** What a region is, or lies inside, by its tag or ARIA role. These are flags. */
export enum Landmark {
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

export const SURROUNDS = Landmark.Navigation | Landmark.Aside | Landmark.Footer;

/** What some blocks add up to. */
export class Totals {
  /** In blocks. */
  size = 0;

  // In letters.
  length = 0;
  linkLength = 0;
  /** Outside links, in blocks that have enough of that for a sentence. */
  prose = 0;
  /** In blocks that end as a sentence does. */
  sentences = 0;
  digits = 0;
  /** In blocks whose text has come before. */
  copies = 0;

  // Counts.
  links = 0;
  images = 0;
  headings = 0;
  controls = 0;
  /** Headings that are links, and texts that trail off. */
  teasers = 0;
  prices = 0;

  add(other: Totals): void {
    this.size += other.size;
    this.length += other.length;
    this.linkLength += other.linkLength;
    this.prose += other.prose;
    this.sentences += other.sentences;
    this.digits += other.digits;
    this.copies += other.copies;
    this.links += other.links;
    this.images += other.images;
    this.headings += other.headings;
    this.controls += other.controls;
    this.teasers += other.teasers;
    this.prices += other.prices;
  }
}

/** The blocks from `first` up to `end`. Nested elements that hold the same blocks are one region. */
export class Region extends Totals {
  /** The outermost of those elements. Text that stands beside other blocks in its element has none. */
  element: Element | null = null;
  /** The whole page is its own parent. */
  parent: Region = this;
  depth = 0;
  /** How many they are. */
  elements = 0;
  /** Where the survey's `names` has those of its elements. */
  namesEnd: number;
  /** The innermost element's tag as a number. */
  tag = 0;
  /** Whether it is a term that can be linked to, as in an API's reference. */
  isEntry = false;

  // These take in the regions around it.
  landmarks = Landmark.None;
  kinds = Named.None;
  roles = Role.None;
  /** Of a heading, or else 0. */
  level = 0;
  /** Equal for regions that are reached through the same tags and classes. */
  path = 0;
  /** How many regions have that path. */
  likes = 0;

  // The innermost region, from this one outward, that...
  /** holds a good share of the page's text. */
  part: Region = this;
  /** is one of several alike, such as a post or a card. */
  item: Region = this;
  /** holds the headline. */
  withHeadline: Region = this;

  constructor(
    /** Its place in the survey's `regions`. */
    readonly index: number,
    readonly first: number,
    readonly end: number,
    readonly namesStart: number,
  ) {
    super();
    this.namesEnd = namesStart;
  }

  holds(block: number): boolean {
    return block >= this.first && block < this.end;
  }
}

/** The text between two edges of block-level elements, or two empty lines. A block of code is one block. */
export class Block extends Region {
  /** The last link that holds any of its text. */
  link: Element | null = null;
  /** In buttons and other parts of a form. */
  controlLength = 0;
  /** Its length, if the page has its text more than once. */
  repeats = 0;
  ending = Category.Unknown;
  /** Whether it links to the previous or next page. */
  turnsPage = false;
  // Where the survey has its `words` and its `nodes`.
  wordsStart = 0;
  wordsEnd = 0;
  nodesStart = 0;
  nodesEnd = 0;

  /** The last heading before it, or else the first block. */
  heading: Block = this;
}

/** A number for each block, summed over any run of blocks in constant time. */
export class Sums {
  private readonly before: Float64Array;
  private count = 0;

  constructor(blocks: number) {
    this.before = new Float64Array(blocks + 1);
  }

  static of<Item>(items: readonly Item[], amountOf: (item: Item, index: number) => number): Sums {
    const sums = new Sums(items.length);
    for (let index = 0; index < items.length; index++) sums.add(amountOf(items[index] as Item, index));
    return sums;
  }

  get total(): number {
    return this.before[this.count] as number;
  }

  add(amount: number): void {
    const { total } = this;
    this.before[++this.count] = total + amount;
  }

  between(first: number, end: number): number {
    return (this.before[end] as number) - (this.before[first] as number);
  }

  over(region: Region): number {
    return this.between(region.first, region.end);
  }
}

// What is known about a surveyed page before any block has a score.
import type { Element } from '../parse/tree.js';
import type { Block } from './block.js';
import { Mark, type Region, SURROUNDS } from './region.js';
import { Sums } from './sums.js';
import type { Survey } from './survey.js';
import { Sort } from './words.js';

/** A region that holds this share of the page's text is one of the page's parts. */
const LEAST_PART = 0.12;
/** Text outside links counts as prose from this length on. */
const SHORTEST_PROSE = 50;
const LEAST_HEADLINE_FIT = 0.6;

function declaresArticle({ name, attributes }: Element): boolean {
  if (name !== 'meta') return false;
  return attributes.get('property') === 'og:type' && attributes.get('content') === 'article';
}

/** How well a block passes for the headline: its likeness to the title, more for a heading, less for a link or a menu. */
function headlineFitOf({ region, titleLikeness, linkLength }: Block): number {
  const rank = region.level === 1 ? 0.6 : region.level > 1 ? 0.2 : 0;
  return titleLikeness + rank - (region.marks & SURROUNDS ? 0.3 : 0) - (linkLength > 0 ? 0.15 : 0);
}

/** Finds the items that have equal keys. */
class Likes {
  private readonly firsts = new Map<number, number>();
  private readonly counts: number[] = [];
  /** By item: the first of its likes. */
  readonly first: number[] = [];

  add(key: number): void {
    const item = this.first.length;
    const first = this.firsts.get(key) ?? item;
    if (first === item) this.firsts.set(key, item);
    this.first.push(first);
    this.counts.push(0);
    (this.counts[first] as number)++;
  }

  countOf(item: number): number {
    return this.counts[this.first[item] as number] as number;
  }
}

export class Facts {
  readonly blocks: Block[];
  readonly regions: Region[];
  readonly pagers: Set<Element>;
  readonly isArticle: boolean;
  /** Of blocks. */
  readonly texts = new Likes();
  /** Of regions. */
  readonly paths = new Likes();

  // Lengths.
  readonly lengths: Sums;
  readonly linkLengths: Sums;
  readonly prose: Sums;
  readonly sentences: Sums;
  readonly digits: Sums;
  /** Of blocks that stand on the page more than once, and of those that are not the first of them. */
  readonly repeats: Sums;
  readonly copies: Sums;
  inMain = 0;
  inArticle = 0;

  // Counts of blocks.
  readonly images: Sums;
  readonly headings: Sums;
  readonly controls: Sums;
  readonly teasers: Sums;
  readonly footers: Sums;
  prices = 0;

  // By region, the innermost one around it that...
  /** holds more blocks. */
  readonly outer: Region[] = [];
  /** is a part of the page. */
  readonly parts: Region[] = [];
  /** is one of several alike, such as a post or a card. */
  readonly items: Region[] = [];
  /** also holds the headline. */
  readonly withHeadline: Region[] = [];

  /** By block: the last heading before it, or else the first block. */
  readonly headingBefore: number[] = [];
  headline = 0;
  headlineFit = 0;

  constructor({ blocks, regions, pagers, page }: Survey) {
    this.blocks = blocks;
    this.regions = regions;
    this.pagers = pagers;
    this.isArticle = page.document.metadata.some(declaresArticle);
    const sums = () => new Sums(blocks.length);
    this.lengths = sums();
    this.linkLengths = sums();
    this.prose = sums();
    this.sentences = sums();
    this.digits = sums();
    this.repeats = sums();
    this.copies = sums();
    this.images = sums();
    this.headings = sums();
    this.controls = sums();
    this.teasers = sums();
    this.footers = sums();
    for (const region of regions) this.paths.add(region.path);
    for (const block of blocks) this.texts.add(block.hash);
    for (let index = 0; index < blocks.length; index++) this.count(blocks[index] as Block, index);
    for (const region of regions) this.relate(region);
  }

  /** Whether the best candidate is good enough. */
  get hasHeadline(): boolean {
    return this.headlineFit >= LEAST_HEADLINE_FIT;
  }

  private count(block: Block, index: number): void {
    const { length, linkLength, ending } = block;
    const { marks, level } = block.region;
    this.lengths.add(length);
    this.linkLengths.add(linkLength);
    this.prose.add(length - linkLength >= SHORTEST_PROSE ? length - linkLength : 0);
    this.sentences.add(ending === Sort.Stop ? length : 0);
    this.digits.add(block.digits);
    this.repeats.add(this.texts.countOf(index) > 1 ? length : 0);
    this.copies.add(this.texts.first[index] === index ? 0 : length);
    this.images.add(block.images);
    this.headings.add(level > 0 ? 1 : 0);
    this.controls.add(block.controlLength > 0 ? 1 : 0);
    this.teasers.add((level > 0 && linkLength > block.jumpLength) || ending === Sort.Ellipsis ? 1 : 0);
    this.footers.add(marks & Mark.Footer ? 1 : 0);
    if (marks & Mark.Main) this.inMain += length;
    if (marks & Mark.Article) this.inArticle += length;
    if (block.hasPrice) this.prices++;
    const previous = Math.max(0, index - 1);
    const followsHeading = (this.blocks[previous] as Block).region.level > 0;
    this.headingBefore.push(followsHeading || index === 0 ? previous : (this.headingBefore[previous] as number));
    const fit = headlineFitOf(block);
    if (fit <= this.headlineFit) return;
    this.headline = index;
    this.headlineFit = fit;
  }

  private relate(region: Region): void {
    const { outer, parts, items, withHeadline, lengths, paths } = this;
    const { parent, size } = region;
    if (parent === null) {
      for (const list of [outer, parts, items, withHeadline]) list.push(region);
      return;
    }
    const isPart = size > 1 && lengths.over(region) >= LEAST_PART * lengths.total;
    const isItem = size > 1 && paths.countOf(region.index) > paths.countOf(parent.index);
    outer.push(parent.size > size ? parent : (outer[parent.index] as Region));
    parts.push(isPart ? region : (parts[parent.index] as Region));
    items.push(isItem ? region : (items[parent.index] as Region));
    withHeadline.push(region.holds(this.headline) ? region : (withHeadline[parent.index] as Region));
  }
}

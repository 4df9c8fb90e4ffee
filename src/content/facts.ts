// What is known about a surveyed page before any block has a score.
import { type Document, textInside } from '../parse/tree.js';
import { Mark, type Region, SURROUNDS } from './region.js';
import { Sums } from './sums.js';
import type { Block, Survey } from './survey.js';
import { Wording } from './words.js';

/** A region that holds this share of the page's text is one of the page's parts. */
const LEAST_PART = 0.12;
/** Text counts as prose from this length on. */
const SHORTEST_PROSE = 50;

function headOf({ metadata }: Document): { title: string; description: string; type: string } {
  const head = { title: '', description: '', type: '' };
  for (const element of metadata) {
    if (element.name === 'title' && element.isHtml) head.title ||= textInside(element) ?? '';
    if (element.name !== 'meta') continue;
    const name = element.attributes.get('property') ?? element.attributes.get('name');
    if (name === 'og:type') head.type = element.attributes.get('content') ?? '';
    else if (name === 'description' || name === 'og:description') {
      head.description ||= element.attributes.get('content') ?? '';
    }
  }
  return head;
}

/** How far the block's words are those of `words`, from 0 to 1. */
export function likeness({ opening }: Wording, words: Set<number>): number {
  let shared = 0;
  for (const word of opening) if (words.has(word)) shared++;
  return (2 * shared) / (opening.length + words.size + 1);
}

/** Numbers equal keys alike, and counts them. */
export class Classes {
  private readonly ids = new Map<number, number>();
  /** By item. */
  readonly idOf: number[] = [];
  /** By class. */
  readonly sizes: number[] = [];
  readonly firsts: number[] = [];

  add(key: number): void {
    let id = this.ids.get(key);
    if (id === undefined) {
      id = this.sizes.length;
      this.ids.set(key, id);
      this.sizes.push(0);
      this.firsts.push(this.idOf.length);
    }
    (this.sizes[id] as number)++;
    this.idOf.push(id);
  }

  sizeAt(item: number): number {
    return this.sizes[this.idOf[item] as number] as number;
  }
}

export class Facts {
  readonly blocks: Block[];
  readonly regions: Region[];
  readonly lengths = new Sums();
  readonly linkLengths = new Sums();
  readonly prose = new Sums();
  readonly images = new Sums();
  readonly headings = new Sums();
  readonly prices = new Sums();
  readonly controls = new Sums();
  readonly repeats = new Sums();
  readonly digits = new Sums();
  readonly inMain = new Sums();
  readonly inArticle = new Sums();
  readonly texts = new Classes();
  readonly paths = new Classes();
  /** By region: the innermost one around it that holds more blocks. */
  readonly outer: Region[] = [];
  /** By region: the innermost part of the page that holds it. */
  readonly parts: Region[] = [];
  /** By region: the innermost one that holds both it and the headline. */
  readonly withHeadline: Region[] = [];
  /** By region: the innermost one around it that has siblings of its kind and several blocks, such as a post or a card. */
  readonly items: Region[] = [];
  readonly titleLikeness: number[] = [];
  readonly descriptionLikeness: number[] = [];
  /** By block: the last heading before it, or -1. */
  readonly headingBefore: number[] = [];
  /** The index of the block that best passes for the headline. */
  headline = 0;
  headlineFit = 0;
  readonly type: number;

  constructor({ blocks, regions }: Survey, document: Document) {
    this.blocks = blocks;
    this.regions = regions;
    const head = headOf(document);
    this.type = ['', 'website', 'product', 'article'].indexOf(head.type.toLowerCase()) + 1;
    for (const region of regions) this.paths.add(region.path);
    for (const block of blocks) this.texts.add(block.hash);
    this.addUp();
    this.findHeadline(head.title, head.description);
    this.relateRegions();
  }

  private addUp(): void {
    let heading = -1;
    this.blocks.forEach((block, index) => {
      const { marks } = block.region;
      const plain = block.length - block.linkLength;
      this.lengths.add(block.length);
      this.linkLengths.add(block.linkLength);
      this.prose.add(plain >= SHORTEST_PROSE ? plain : 0);
      this.images.add(block.images);
      this.headings.add(marks & Mark.Heading ? 1 : 0);
      this.prices.add(block.prices > 0 ? 1 : 0);
      this.controls.add(block.controlLength > 0 ? 1 : 0);
      this.repeats.add(this.texts.sizeAt(index) > 1 ? block.length : 0);
      this.digits.add(block.digits);
      this.inMain.add(marks & Mark.Main ? block.length : 0);
      this.inArticle.add(marks & Mark.Article ? block.length : 0);
      this.headingBefore.push(heading);
      if (marks & Mark.Heading) heading = index;
    });
  }

  private findHeadline(title: string, description: string): void {
    const titleWords = new Set(new Wording().read(title).opening);
    const descriptionWords = new Set(new Wording().read(description).opening);
    this.blocks.forEach((block, index) => {
      const { marks, element } = block.region;
      const alike = likeness(block, titleWords);
      this.titleLikeness.push(alike);
      this.descriptionLikeness.push(block.length < SHORTEST_PROSE ? 0 : likeness(block, descriptionWords));
      const rank = element.name === 'h1' ? 0.6 : marks & Mark.Heading ? 0.2 : 0;
      const isAround = marks & SURROUNDS;
      const fit = alike + rank - (isAround ? 0.3 : 0) - (block.linkLength > 0 ? 0.15 : 0);
      if (fit <= this.headlineFit) return;
      this.headline = index;
      this.headlineFit = fit;
    });
  }

  private relateRegions(): void {
    const { outer, parts, withHeadline, items, lengths } = this;
    for (const region of this.regions) {
      const { parent } = region;
      if (parent === null) {
        for (const list of [outer, parts, withHeadline, items]) list.push(region);
        continue;
      }
      const size = region.end - region.first;
      const isPart = size > 1 && lengths.over(region) >= LEAST_PART * lengths.total;
      const isItem = size > 1 && this.paths.sizeAt(region.index) > this.paths.sizeAt(parent.index);
      outer.push(parent.end - parent.first > size ? parent : (outer[parent.index] as Region));
      parts.push(isPart ? region : (parts[parent.index] as Region));
      withHeadline.push(region.holds(this.headline) ? region : (withHeadline[parent.index] as Region));
      items.push(isItem ? region : (items[parent.index] as Region));
    }
  }
}

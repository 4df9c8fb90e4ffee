// What can be known about a surveyed page before any block has a score. It fills in the rest of each region.
import { type Head, headOf } from './head.js';
import { CLUTTER_KINDS, Kind, kindsOf } from './kinds.js';
import { joinPaths, linksAway } from './markup.js';
import { type Block, Landmark, type Region, SURROUNDS, Totals } from './region.js';
import { Sums } from './sums.js';
import type { Survey } from './survey.js';
import { Category, mix } from './words.js';

/** A region that holds this share of the page's text is one of the page's parts. */
const LEAST_PART = 0.12;
const MOST_OF_PAGE = 0.95;
/** Text outside links counts as prose from this length on. */
const SHORTEST_PROSE = 50;
const LONGEST_TITLE = 200;
const LEAST_HEADLINE_FIT = 0.6;

/** The blocks that have one path, such as the paragraphs of an article or the titles of some cards. */
export class Series extends Totals {
  last = 0;

  constructor(
    readonly index: number,
    readonly first: number,
  ) {
    super();
  }
}

/** Whether it, or a region around it, is marked or named as something other than the text. */
export function liesInClutter({ landmarks, kinds }: Region): boolean {
  return (landmarks & SURROUNDS) !== 0 || (kinds & CLUTTER_KINDS) !== 0;
}

export const FRAME_LANDMARKS = Landmark.Navigation | Landmark.Footer;

/** The same, for what no page is about. */
export function liesInFrame({ landmarks, kinds }: Region): boolean {
  return (landmarks & FRAME_LANDMARKS) !== 0 || (kinds & Kind.Frame) !== 0;
}

/** How well a block passes for the headline: its likeness to the title, more for a heading, less for a link or a menu. */
function headlineFitOf({ level, landmarks, titleLikeness, linkLength }: Block): number {
  const rank = level === 1 ? 0.6 : level > 1 ? 0.2 : 0;
  return titleLikeness + rank - (landmarks & SURROUNDS ? 0.3 : 0) - (linkLength > 0 ? 0.15 : 0);
}

export class Structure {
  readonly blocks: Block[];
  readonly regions: Region[];
  /** The whole page. */
  readonly root: Region;
  readonly head: Head;
  readonly allSeries: Series[] = [];
  /** By block. */
  readonly series: Series[] = [];

  /** The best candidate, even if that is a poor one. */
  headline: Block;
  headlineFit = 0;

  readonly prose: Sums;
  // Lengths.
  inMain = 0;
  inArticle = 0;
  /** The prose in regions that are named as the body of a text, and in those that are not named as anything. */
  bodyProse = 0;
  plainProse = 0;

  /** The survey must have a block. */
  constructor(readonly survey: Survey) {
    const { blocks, regions, page } = survey;
    this.blocks = blocks;
    this.regions = regions;
    this.root = regions.at(-1) as Region;
    this.headline = blocks[0] as Block;
    this.head = headOf(page.document);
    this.prose = new Sums(blocks.length);
    this.inherit();
    this.readWords();
    this.countBlocks();
    for (const region of regions) if (region !== this.root) region.parent.add(region);
    this.countLikes();
    this.relate();
  }

  get hasHeadline(): boolean {
    return this.headlineFit >= LEAST_HEADLINE_FIT;
  }

  private inherit(): void {
    const { regions } = this;
    for (let index = regions.length - 2; index >= 0; index--) {
      const region = regions[index] as Region;
      const { parent } = region;
      region.depth = parent.depth + 1;
      region.landmarks |= parent.landmarks;
      region.roles |= parent.roles;
      region.level ||= parent.level;
      region.tag ||= parent.tag;
      region.path = joinPaths(parent.path, region.path);
    }
  }

  /** Compares each block with the title, the description and the other blocks. */
  private readWords(): void {
    const { title, description } = this.head;
    const { words } = this.survey;
    const originals = new Map<number, Block>();
    for (const block of this.blocks) {
      const { wordsStart, wordsEnd, length } = block;
      let hash = length;
      let inTitle = 0;
      let inDescription = 0;
      for (let at = wordsStart; at < wordsEnd; at++) {
        const word = words[at] as number;
        hash = mix(hash, word);
        if (title.has(word)) inTitle++;
        if (description.has(word)) inDescription++;
      }
      const count = wordsEnd - wordsStart + 1;
      if (length <= LONGEST_TITLE) block.titleLikeness = (2 * Math.min(title.size, inTitle)) / (count + title.size);
      block.descriptionLikeness = (2 * Math.min(description.size, inDescription)) / (count + description.size);
      const original = originals.get(hash);
      if (original === undefined) originals.set(hash, block);
      else {
        block.original = original;
        original.repeats = block.repeats = block.copies = length;
      }
    }
  }

  private countBlocks(): void {
    const byPath = new Map<number, Series>();
    let heading = this.headline;
    for (const block of this.blocks) {
      const { length, linkLength, ending, level, landmarks, first } = block;
      block.size = 1;
      block.prose = length - linkLength >= SHORTEST_PROSE ? length - linkLength : 0;
      block.sentences = ending === Category.Stop ? length : 0;
      block.headings = +(level > 0);
      block.controls = +(block.controlLength > 0);
      block.teasers = +((level > 0 && linksAway(block)) || ending === Category.Ellipsis);
      block.heading = heading;
      if (level > 0) heading = block;
      this.prose.add(block.prose);
      if (landmarks & Landmark.Main) this.inMain += length;
      if (landmarks & Landmark.Article) this.inArticle += length;
      const fit = headlineFitOf(block);
      if (fit > this.headlineFit) [this.headline, this.headlineFit] = [block, fit];
      let series = byPath.get(block.path);
      if (series === undefined) {
        series = new Series(this.allSeries.length, first);
        byPath.set(block.path, series);
        this.allSeries.push(series);
      }
      series.add(block);
      series.last = first;
      this.series.push(series);
    }
  }

  private countLikes(): void {
    const counts = new Map<number, number>();
    for (const { size, path } of this.regions) if (size > 1) counts.set(path, (counts.get(path) ?? 0) + 1);
    for (const region of this.regions) {
      region.likes = region.size > 1 ? (counts.get(region.path) as number) : (this.series[region.first] as Series).size;
    }
  }

  private relate(): void {
    const { regions, root, headline, hasHeadline } = this;
    const { names } = this.survey;
    for (let index = regions.length - 1; index >= 0; index--) {
      const region = regions[index] as Region;
      const { parent, size, length } = region;
      const holdsHeadline = region.holds(headline.first);
      let kinds = kindsOf(names, region.namesStart, region.namesEnd);
      // Around the headline or most of the page, a name such as `has-sidebar` describes the page.
      if (length > MOST_OF_PAGE * root.length || (hasHeadline && holdsHeadline)) kinds &= Kind.Body;
      region.kinds = parent.kinds | kinds;
      if (size === 1 || length < LEAST_PART * root.length) region.part = parent.part;
      if (size === 1 || region.likes <= parent.likes) region.item = parent.item;
      if (!holdsHeadline) region.withHeadline = parent.withHeadline;
      if (size > 1) continue;
      if (region.kinds === Kind.Body) this.bodyProse += region.prose;
      else if (region.kinds === Kind.None) this.plainProse += region.prose;
    }
  }
}

// What can be known about a surveyed page before any block has a score. It fills in the rest of each region.
import { findAbove } from '../../core/parse/nearby.js';
import { type Node, nextNode } from '../../core/parse/tree.js';
import { headOf, type PageHead } from '../metadata/head.js';
import { ARTICLE, CLUTTER_KINDS, kindsOf, Named, PageType, pageTypeOf } from './kinds.js';
import { joinPaths, linksAway } from './markup.js';
import { type Block, Landmark, type Region, SURROUNDS, Sums, Totals } from './region.js';
import type { Survey } from './survey.js';
import { Category, mix } from './words.js';

/** A region that holds this share of the page's text is one of the page's parts. */
const LEAST_PART = 0.12;
const MOST_OF_PAGE = 0.95;
/** Text outside links counts as prose from this length on. */
const SHORTEST_PROSE = 50;
const NEAR_NODES = 100;

/** The blocks that have one path, such as the paragraphs of an article or the titles of some cards. */
export class Series extends Totals {
  last = 0;

  constructor(
    readonly index: number,
    readonly first: number,
  ) {
    super();
  }

  /** Whether all its blocks say the same, such as "Reply". */
  get isRefrain(): boolean {
    return this.size > 1 && this.copies * this.size >= this.length * (this.size - 1);
  }
}

/** Whether it, or a region around it, is marked or named as something other than the text. */
export function liesInClutter({ landmarks, kinds }: Region): boolean {
  return (landmarks & SURROUNDS) !== 0 || (kinds & CLUTTER_KINDS) !== 0;
}

export const FRAME_LANDMARKS = Landmark.Navigation | Landmark.Footer;

/** The same, for what no page is about. */
export function liesInFrame({ landmarks, kinds }: Region): boolean {
  return (landmarks & FRAME_LANDMARKS) !== 0 || (kinds & Named.Frame) !== 0;
}

/** The index of the first text at or soon after `place`, or -1. So an excluded headline still says where text begins. */
function firstTextFrom(place: Node, nodes: readonly Node[]): number {
  const near = new Set<Node>();
  for (let at: Node | null = place; at !== null && near.size < NEAR_NODES; at = nextNode(at, null)) near.add(at);
  return nodes.findIndex((node) => !node.isElement && near.has(node));
}

export class Structure {
  readonly blocks: Block[];
  readonly regions: Region[];
  /** The whole page. */
  readonly root: Region;
  readonly head: PageHead;
  readonly type: PageType;
  /** By its Open Graph type or its JSON-LD. */
  readonly isArticle: boolean;
  readonly allSeries: Series[] = [];
  /** By block. */
  readonly series: Series[] = [];

  /** On a page that shows none, this is where the text seems to begin. */
  readonly headline: Block;
  readonly hasHeadline: boolean;

  readonly prose: Sums;
  // Lengths.
  inMain = 0;
  inArticle = 0;
  /** The prose in regions that are named as the body of a text. */
  bodyProse = 0;

  /** The survey must have a block. */
  constructor(readonly survey: Survey) {
    const { blocks, regions, nodes, page } = survey;
    this.blocks = blocks;
    this.regions = regions;
    this.root = regions.at(-1) as Region;
    this.head = headOf(page);
    this.type = pageTypeOf(this.head, survey.links);
    this.isArticle =
      this.type === PageType.Article || (this.type !== PageType.Thread && this.head.data.hasType(ARTICLE));
    const { place, shown } = this.head.headline;
    const at = firstTextFrom(place, nodes);
    this.headline = blocks.find(({ nodesEnd }) => nodesEnd > at) as Block;
    const text = nodes[at];
    this.hasHeadline = !!text && (text === shown || !!findAbove(text, (above) => above === shown, NEAR_NODES));
    this.prose = new Sums(blocks.length);
    this.inherit();
    this.findRepeats();
    this.countBlocks();
    for (const region of regions) if (region !== this.root) region.parent.add(region);
    this.countLikes();
    this.relate();
  }

  private inherit(): void {
    for (const region of this.regions.toReversed().slice(1)) {
      const { parent } = region;
      region.depth = parent.depth + 1;
      region.landmarks |= parent.landmarks;
      region.roles |= parent.roles;
      region.level ||= parent.level;
      region.tag ||= parent.tag;
      region.path = joinPaths(parent.path, region.path);
    }
  }

  private findRepeats(): void {
    const { words } = this.survey;
    const originals = new Map<number, Block>();
    for (const block of this.blocks) {
      const { wordsStart, wordsEnd, length } = block;
      let hash = length;
      for (let at = wordsStart; at < wordsEnd; at++) hash = mix(hash, words[at] as number);
      const original = originals.get(hash);
      if (original === undefined) originals.set(hash, block);
      else original.repeats = block.repeats = block.copies = length;
    }
  }

  private countBlocks(): void {
    const byPath = new Map<number, Series>();
    let heading = this.blocks[0] as Block;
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
    for (const region of regions.toReversed()) {
      const { parent, size, length } = region;
      const holdsHeadline = region.holds(headline.first);
      let kinds = kindsOf(names, region.namesStart, region.namesEnd);
      // Around the headline or most of the page, a name such as `has-sidebar` describes the page.
      if (length > MOST_OF_PAGE * root.length || (hasHeadline && holdsHeadline)) kinds &= Named.Body;
      region.kinds = parent.kinds | kinds;
      if (size === 1 || length < LEAST_PART * root.length) region.part = parent.part;
      if (size === 1 || region.likes <= parent.likes) region.item = parent.item;
      if (!holdsHeadline) region.withHeadline = parent.withHeadline;
      if (size === 1 && region.kinds === Named.Body) this.bodyProse += region.prose;
    }
  }
}

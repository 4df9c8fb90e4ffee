// The first score of each block: a sum of learnt weights for the names and shapes of it and of all around it.
import type { Block } from './block.js';
import type { Facts } from './facts.js';
import { CLUTTER_KINDS, Kind } from './kinds.js';
import { Mark, type Region, SURROUNDS } from './region.js';
import { Sums } from './sums.js';
import { Sort } from './words.js';

/** Both are by the hash of a name. The lowest numbers stand for shapes. */
export interface Lexicon {
  weights: Int8Array;
  kinds: Uint8Array;
}

export const WEIGHT_UNIT = 1 / 32;
export const INLINE_NAME_SHARE = 0.5;
const SHAPES = 24;
export const BLOCK_SHAPES = 2 * SHAPES;
const MOST_OF_PAGE = 0.95;

/** What each name of a region counts for. A wrapper of the whole page says nothing about any one block. */
export function nameShare(region: Region, { lengths }: Facts): number {
  const share = lengths.over(region) / lengths.total;
  return (1 - share * share * share * share) / Math.sqrt(region.names.length + 1);
}

/** One of eight orders of length, with few, some or only links. */
function shapeOf(length: number, linkShare: number): number {
  return 3 * Math.min(7, 32 - Math.clz32(length >> 3)) + (linkShare > 0.75 ? 2 : linkShare > 0.2 ? 1 : 0);
}

export function blockShape({ length, linkLength, ending }: Block): number {
  return shapeOf(length, linkLength / length) + (ending === Sort.Stop ? SHAPES : 0);
}

/** The shape of its average block, with little, some or much of the page's prose. A mere wrapper has none. */
export function regionShape(region: Region, { lengths, linkLengths, prose }: Facts): number | null {
  const { size, parent } = region;
  if (size === 1 || parent === null || parent.size === size) return null;
  const length = lengths.over(region);
  const share = prose.over(region) / (prose.total + 1);
  const bulk = share > 0.4 ? 2 : share > 0.08 ? 1 : 0;
  return BLOCK_SHAPES + SHAPES * bulk + shapeOf(length / size, linkLengths.over(region) / length);
}

export class Impressions {
  // By region, from the top of the page down to it.
  /** The sum and the least of the regions' weights for names. */
  readonly sum: Float64Array;
  readonly least: Float64Array;
  private readonly kinds: Uint8Array;
  private readonly shapes: Int32Array;

  // By block.
  readonly names: Float64Array;
  readonly scores: Float64Array;
  /** `names`, times the length. */
  readonly nameSums: Sums;

  /** The prose in regions that are named as the body of a text, and in those that are not named as anything. */
  bodyProse = 0;
  plainProse = 0;

  constructor(
    private readonly facts: Facts,
    private readonly lexicon: Lexicon,
  ) {
    const { regions, blocks } = facts;
    this.sum = new Float64Array(regions.length);
    this.least = new Float64Array(regions.length);
    this.kinds = new Uint8Array(regions.length);
    this.shapes = new Int32Array(regions.length);
    this.names = new Float64Array(blocks.length);
    this.scores = new Float64Array(blocks.length);
    this.nameSums = new Sums(blocks.length);
    for (const region of regions) if (region.parent !== null) this.weighRegion(region, region.parent.index);
    for (let index = 0; index < blocks.length; index++) this.weighBlock(blocks[index] as Block, index);
  }

  kindOf({ index }: Region): Kind {
    return this.kinds[index] as Kind;
  }

  /** Whether it, or a region around it, is marked or named as something other than the text. */
  liesInClutter(region: Region): boolean {
    return (region.marks & SURROUNDS) !== 0 || (this.kindOf(region) & CLUTTER_KINDS) !== 0;
  }

  /** The same, for what no page is about. */
  liesInFrame(region: Region): boolean {
    return (region.marks & (Mark.Navigation | Mark.Footer)) !== 0 || (this.kindOf(region) & Kind.Frame) !== 0;
  }

  private weighRegion(region: Region, above: number): void {
    const { facts, lexicon, sum, least, kinds, shapes } = this;
    const { index } = region;
    let units = 0;
    let kind = Kind.None;
    for (const hash of region.names) {
      units += lexicon.weights[hash] as number;
      kind |= lexicon.kinds[hash] as Kind;
    }
    // Around the headline or most of the page, a name such as `has-sidebar` describes the page.
    const isMost = facts.lengths.over(region) > MOST_OF_PAGE * facts.lengths.total;
    if (isMost || (facts.hasHeadline && region.holds(facts.headline))) kind &= Kind.Body;
    const weight = units * WEIGHT_UNIT * nameShare(region, facts);
    const shape = regionShape(region, facts);
    sum[index] = (sum[above] as number) + weight;
    least[index] = Math.min(least[above] as number, weight);
    kinds[index] = (kinds[above] as Kind) | kind;
    shapes[index] = (shapes[above] as number) + (shape === null ? 0 : (lexicon.weights[shape] as number));
  }

  private weighBlock(block: Block, index: number): void {
    const { weights } = this.lexicon;
    const region = block.region.index;
    let units = 0;
    for (const hash of block.names) units += weights[hash] as number;
    const names = (this.sum[region] as number) + units * WEIGHT_UNIT * INLINE_NAME_SHARE;
    const shapes = (this.shapes[region] as number) + (weights[blockShape(block)] as number);
    this.names[index] = names;
    this.scores[index] = names + shapes * WEIGHT_UNIT;
    this.nameSums.add(names * block.length);
    const prose = this.facts.prose.between(index, index + 1);
    if (this.kinds[region] === Kind.Body) this.bodyProse += prose;
    else if (this.kinds[region] === Kind.None) this.plainProse += prose;
  }
}

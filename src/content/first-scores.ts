// The first score of each block: a sum of learnt weights for its words, and for the names and shapes around it.
import type { Block, Region } from './region.js';
import type { Structure } from './structure.js';
import { Sums } from './sums.js';
import { slotOf } from './words.js';

/** A weight is stored as a multiple of this. */
export const WEIGHT_UNIT = 1 / 16;
/** Words are learnt apart from names, and often say the same again. */
const WORDS_COUNT_FOR = 0.4;
const SHAPES = 24;
/** Weights are by slot, and the lowest slots stand for shapes: first these of blocks, then those of other regions. */
export const BLOCK_SHAPES = 2 * SHAPES;
export const ALL_SHAPES = BLOCK_SHAPES + 3 * SHAPES;

/** What each name of a region counts for. A wrapper of the whole page says nothing about any one block. */
export function nameShare({ length, namesStart, namesEnd, elements }: Region, root: Region): number {
  const share = length / root.length;
  return (1 - share * share * share * share) / Math.sqrt((namesEnd - namesStart) / (elements || 1) + 1);
}

export function wordShare({ wordsStart, wordsEnd }: Block): number {
  return 1 / Math.sqrt(wordsEnd - wordsStart + 1);
}

/**
 * One of eight orders of length of its average block, with few, some or only links. A block may also end as a sentence,
 * and another region hold little, some or much of the page's prose.
 */
export function shapeOf({ size, length, linkLength, sentences, prose }: Region, root: Region): number {
  const links = 4 * linkLength > 3 * length ? 2 : 5 * linkLength > length ? 1 : 0;
  const shape = 3 * Math.min(7, 32 - Math.clz32((length / size) >> 3)) + links;
  if (size === 1) return shape + (sentences > 0 ? SHAPES : 0);
  const share = prose / (root.prose + 1);
  return BLOCK_SHAPES + shape + SHAPES * (share > 0.4 ? 2 : share > 0.08 ? 1 : 0);
}

function sumOf(weights: Int8Array, hashes: readonly number[], start: number, end: number): number {
  let sum = 0;
  for (let at = start; at < end; at++) sum += weights[slotOf(hashes[at] as number)] as number;
  return sum * WEIGHT_UNIT;
}

export class FirstScores {
  // By region, from the top of the page down to it: the sum and the least of the regions' weights for names.
  readonly names: Float64Array;
  readonly worstName: Float64Array;
  // By block.
  readonly scores: Float64Array;
  readonly words: Sums;
  /** `names`, times the length. */
  readonly namedLengths: Sums;

  constructor({ survey, regions, blocks, root }: Structure, weights: Int8Array) {
    const names = new Float64Array(regions.length);
    const worstName = new Float64Array(regions.length);
    const shapes = new Float64Array(regions.length);
    for (let index = regions.length - 2; index >= 0; index--) {
      const region = regions[index] as Region;
      const above = region.parent.index;
      const weight = sumOf(weights, survey.names, region.namesStart, region.namesEnd) * nameShare(region, root);
      names[index] = (names[above] as number) + weight;
      worstName[index] = Math.min(worstName[above] as number, weight);
      shapes[index] = (shapes[above] as number) + (weights[shapeOf(region, root)] as number) * WEIGHT_UNIT;
    }
    this.names = names;
    this.worstName = worstName;
    this.scores = new Float64Array(blocks.length);
    this.words = new Sums(blocks.length);
    this.namedLengths = new Sums(blocks.length);
    for (const block of blocks) {
      const words = sumOf(weights, survey.words, block.wordsStart, block.wordsEnd) * wordShare(block);
      this.scores[block.first] =
        (names[block.index] as number) + (shapes[block.index] as number) + WORDS_COUNT_FOR * words;
      this.words.add(words);
      this.namedLengths.add((names[block.index] as number) * block.length);
    }
  }
}

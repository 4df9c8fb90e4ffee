// The first score of each block: a sum of learnt weights for the words, names and traits of the regions around it.
import { type Block, type Region, Sums } from './region.js';
import type { Structure } from './structure.js';
import { TRAIT_SLOTS, Traits } from './traits.js';

/** A weight is stored as a multiple of this. */
export const WEIGHT_UNIT = 1 / 32;
/** The size of the table of weights. */
export const SLOTS = TRAIT_SLOTS + (1 << 16);
/** In letters. */
const LONGEST_OPENING = 50;

/** The place of a name's or a word's weight: the top 16 bits of its hash, which are mixed best. */
export function slotOf(hash: number): number {
  return TRAIT_SLOTS + (hash >> 14);
}

/** What each name of a region counts for. A wrapper of the whole page says nothing about any one block. */
export function nameShare({ length, namesStart, namesEnd, elements }: Region, root: Region): number {
  const share = length / root.length;
  return (1 - share * share * share * share) / Math.sqrt((namesEnd - namesStart) / (elements || 1) + 1);
}

export function wordShare({ wordsStart, wordsEnd }: Block): number {
  return 2 / Math.sqrt(wordsEnd - wordsStart + 1);
}

/** Whether the words of its first block count for it: they do for the block, and for a box that opens with a label. */
export function goesByWords({ size, first, length, parent }: Region, { blocks, root }: Structure): boolean {
  if (size === 1) return true;
  const isOutermost = parent.first !== first || 2 * parent.length > root.length;
  return isOutermost && 2 * length < root.length && (blocks[first] as Block).length < LONGEST_OPENING;
}

export class FirstScores {
  // By region, from the top of the page down to it: the sum and the least of the regions' weights for names.
  readonly names: Float64Array;
  readonly worstName: Float64Array;
  // By block.
  readonly scores: Float64Array;
  readonly words: Sums;

  constructor(structure: Structure, weights: Int8Array) {
    const { survey, regions, blocks, root } = structure;
    const sumOf = (hashes: readonly number[], start: number, end: number) => {
      let sum = 0;
      for (let at = start; at < end; at++) sum += weights[slotOf(hashes[at] as number)] as number;
      return sum * WEIGHT_UNIT;
    };
    this.names = new Float64Array(regions.length);
    this.worstName = new Float64Array(regions.length);
    this.scores = new Float64Array(blocks.length);
    this.words = Sums.of(blocks, (block) => sumOf(survey.words, block.wordsStart, block.wordsEnd) * wordShare(block));
    const { names, worstName, scores, words } = this;
    const totals = new Float64Array(regions.length);
    const traits = new Traits(structure);
    for (let index = regions.length - 2; index >= 0; index--) {
      const region = regions[index] as Region;
      const { first, parent } = region;
      const named = sumOf(survey.names, region.namesStart, region.namesEnd) * nameShare(region, root);
      let shaped = 0;
      for (let at = traits.read(region) - 1; at >= 0; at--) shaped += weights[traits.slots[at] as number] as number;
      const worded = goesByWords(region, structure) ? words.between(first, first + 1) : 0;
      names[index] = (names[parent.index] as number) + named;
      worstName[index] = Math.min(worstName[parent.index] as number, named);
      totals[index] = (totals[parent.index] as number) + named + worded + shaped * WEIGHT_UNIT;
      if (region.size === 1) scores[first] = totals[index] as number;
    }
  }
}

// The first opinion on each block, from the weights that the model has learnt for single words.
import type { Facts } from './facts.js';
import type { Region } from './region.js';
import { Sums } from './sums.js';
import type { Wording } from './words.js';

export interface Lexicon {
  /** By hash, for words of tags, classes, ids and roles. */
  names: Map<number, number>;
  /** By hash, for words of the text. */
  words: Map<number, number>;
}

function weigh(hashes: number[], weights: Map<number, number>): number {
  let sum = 0;
  for (const hash of hashes) sum += weights.get(hash) ?? 0;
  return sum;
}

/** What each name of a region counts for. A wrapper of the whole page says nothing about any one block. */
export function nameShare(region: Region, { lengths }: Facts): number {
  return (1 - (lengths.over(region) / lengths.total) ** 4) / Math.sqrt(region.names.length + 1);
}

export const INLINE_NAME_SHARE = 0.5;

export function wordShare({ opening }: Wording): number {
  return 1 / Math.sqrt(opening.length + 1);
}

export class Impressions {
  /** By region: the weight of its own names, and the sum, least and most of those from the top down to it. */
  readonly own: number[] = [];
  readonly sum: number[] = [];
  readonly least: number[] = [];
  readonly most: number[] = [];
  /** By block. */
  readonly names: number[] = [];
  readonly words: number[] = [];
  readonly wordSums = new Sums();
  readonly scores: number[] = [];

  constructor(facts: Facts, lexicon: Lexicon) {
    const { own, sum, least, most } = this;
    for (const region of facts.regions) {
      const weight = weigh(region.names, lexicon.names) * nameShare(region, facts);
      const above = region.parent?.index ?? 0;
      own.push(weight);
      sum.push((sum[above] ?? 0) + weight);
      least.push(Math.min(least[above] ?? 0, weight));
      most.push(Math.max(most[above] ?? 0, weight));
    }
    for (const block of facts.blocks) {
      const names = (sum[block.region.index] as number) + weigh(block.names, lexicon.names) * INLINE_NAME_SHARE;
      const words = weigh(block.opening, lexicon.words) * wordShare(block);
      this.names.push(names);
      this.words.push(words);
      this.wordSums.add(words);
      this.scores.push(names + words);
    }
  }
}

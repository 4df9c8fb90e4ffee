import { type Block, type Region, Sums } from './region.js';
import type { Series, Structure } from './structure.js';

/** Scores are log-odds. */
export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

/** Where the first scores put the main content. The trees judge each block against that. */
export class Estimate {
  // Lengths, each times its block's chance, and times its score.
  readonly likely: Sums;
  readonly scored: Sums;
  // The same by series.
  readonly likelyIn: Float64Array;
  readonly scoredIn: Float64Array;
  /** The mean score of the likely text. */
  readonly level: number;
  /** The one with the most likely text. */
  readonly mainSeries: Series;
  /** The region where likely text most outweighs the rest. */
  readonly core: Region;
  /** By region: the outermost one around it that does not hold the core. */
  readonly branches: Region[];

  constructor({ blocks, regions, series, allSeries }: Structure, scores: Float64Array) {
    this.likely = new Sums(blocks.length);
    this.scored = new Sums(blocks.length);
    this.likelyIn = new Float64Array(allSeries.length);
    this.scoredIn = new Float64Array(allSeries.length);
    const { likely, scored, likelyIn, scoredIn } = this;
    let level = 0;
    let mainSeries = allSeries[0] as Series;
    for (let at = 0; at < blocks.length; at++) {
      const { length } = blocks[at] as Block;
      const own = series[at] as Series;
      const score = scores[at] as number;
      const amount = chanceOf(score) * length;
      likely.add(amount);
      scored.add(score * length);
      level += amount * score;
      (likelyIn[own.index] as number) += amount;
      (scoredIn[own.index] as number) += score * length;
      if ((likelyIn[own.index] as number) > (likelyIn[mainSeries.index] as number)) mainSeries = own;
    }
    const surplusOf = (region: Region) => 2 * likely.over(region) - region.length;
    this.core = regions.reduce((best, region) => (surplusOf(region) > surplusOf(best) ? region : best));
    this.branches = regions.slice();
    const { core, branches } = this;
    for (let index = regions.length - 2; index >= 0; index--) {
      const { parent } = regions[index] as Region;
      if (parent.first > core.first || parent.end < core.end) branches[index] = branches[parent.index] as Region;
    }
    this.level = level / likely.total;
    this.mainSeries = mainSeries;
  }
}

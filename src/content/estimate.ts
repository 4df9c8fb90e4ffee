import type { Region } from './region.js';
import type { Series, Structure } from './structure.js';
import { Sums } from './sums.js';

/** Scores are log-odds. */
export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

/** Where the first scores put the main content. The trees judge each block against that. */
export class Estimate {
  /** Lengths, each times its block's chance. */
  readonly likely: Sums;
  /** The same by series. */
  readonly likelyIn: Float64Array;
  /** The one with the most likely text. */
  readonly mainSeries: Series;
  /** The region where likely text most outweighs the rest. */
  readonly core: Region;
  /** By region: the innermost one around it that also holds the core. */
  readonly withCore: Region[];

  constructor({ blocks, regions, root, series, allSeries }: Structure, scores: Float64Array) {
    const likely = new Sums(blocks.length);
    const likelyIn = new Float64Array(allSeries.length);
    for (const { first, length } of blocks) {
      const amount = chanceOf(scores[first] as number) * length;
      likely.add(amount);
      (likelyIn[(series[first] as Series).index] as number) += amount;
    }
    this.likely = likely;
    this.likelyIn = likelyIn;
    this.mainSeries = allSeries.reduce((best, each) =>
      (likelyIn[each.index] as number) > (likelyIn[best.index] as number) ? each : best,
    );
    let core = root;
    let most = Number.NEGATIVE_INFINITY;
    for (const region of regions) {
      const surplus = 2 * likely.over(region) - region.length;
      if (surplus <= most) continue;
      core = region;
      most = surplus;
    }
    this.core = core;
    this.withCore = regions.slice();
    for (let index = regions.length - 2; index >= 0; index--) {
      const { first, end, parent } = regions[index] as Region;
      if (first > core.first || end < core.end) this.withCore[index] = this.withCore[parent.index] as Region;
    }
  }
}

import type { Facts } from './facts.js';
import type { Region } from './region.js';
import { Sums } from './sums.js';

export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

/** Where the scores of one round put the main content. The next round judges each block against it. */
export class Standing {
  readonly chances = new Sums();
  /** Lengths, each times its block's chance. */
  readonly likely = new Sums();
  /** By path. */
  readonly pathBlocks: number[];
  readonly pathLengths: number[];
  readonly pathLinks: number[];
  readonly pathLikely: number[];
  readonly pathWords: number[];
  /** The region where likely text most outweighs the rest. */
  readonly core: Region;
  /** By region: the innermost one that holds both it and the core. */
  readonly withCore: Region[] = [];

  constructor(
    facts: Facts,
    readonly scores: readonly number[],
    words: readonly number[],
  ) {
    const zeros = () => facts.paths.sizes.map(() => 0);
    this.pathBlocks = zeros();
    this.pathLengths = zeros();
    this.pathLinks = zeros();
    this.pathLikely = zeros();
    this.pathWords = zeros();
    facts.blocks.forEach(({ length, linkLength, region }, index) => {
      const chance = chanceOf(scores[index] as number);
      const path = facts.paths.idOf[region.index] as number;
      this.chances.add(chance);
      this.likely.add(chance * length);
      (this.pathBlocks[path] as number)++;
      (this.pathLengths[path] as number) += length;
      (this.pathLinks[path] as number) += linkLength;
      (this.pathLikely[path] as number) += chance * length;
      (this.pathWords[path] as number) += words[index] as number;
    });
    const worth = (region: Region) => 2 * this.likely.over(region) - facts.lengths.over(region);
    const core = facts.regions.reduce((best, region) => (worth(region) >= worth(best) ? region : best));
    this.core = core;
    for (const region of facts.regions) {
      const holdsCore = region.first <= core.first && region.end >= core.end;
      this.withCore.push(holdsCore ? region : (this.withCore[(region.parent as Region).index] as Region));
    }
  }
}

import type { Block } from './block.js';
import type { Facts } from './facts.js';
import type { Region } from './region.js';
import { Sums } from './sums.js';

/** Scores are log-odds. */
export function chanceOf(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

/** The blocks that are reached through the same tags and classes. */
export class Path {
  blocks = 0;
  length = 0;
  linkLength = 0;
  likely = 0;
  last = 0;

  constructor(readonly first: number) {}
}

/** Where the first scores put the main content. The trees judge each block against that. */
export class Standing {
  /** Lengths, each times its block's chance. */
  readonly likely: Sums;
  /** By block. */
  readonly paths: Path[] = [];
  /** The one with the most likely text. */
  readonly mainPath: Path;
  /** The region where likely text most outweighs the rest. */
  readonly core: Region;
  /** By region: the innermost one around it that also holds the core. */
  readonly withCore: Region[] = [];

  constructor(facts: Facts, scores: Float64Array) {
    const { blocks, regions, lengths } = facts;
    this.likely = new Sums(blocks.length);
    const known = new Array<Path | undefined>(regions.length);
    for (let index = 0; index < blocks.length; index++) {
      const block = blocks[index] as Block;
      const id = facts.paths.first[block.region.index] as number;
      known[id] ??= new Path(index);
      this.add(block, known[id], chanceOf(scores[index] as number));
    }
    this.mainPath = this.paths.reduce((best, path) => (path.likely > best.likely ? path : best));
    let core = regions[0] as Region;
    let most = Number.NEGATIVE_INFINITY;
    for (const region of regions) {
      const surplus = 2 * this.likely.over(region) - lengths.over(region);
      if (surplus < most) continue;
      core = region;
      most = surplus;
    }
    this.core = core;
    for (const region of regions) {
      const holdsCore = region.first <= core.first && region.end >= core.end;
      this.withCore.push(holdsCore ? region : (this.withCore[(region.parent as Region).index] as Region));
    }
  }

  private add({ length, linkLength }: Block, path: Path, chance: number): void {
    path.blocks++;
    path.length += length;
    path.linkLength += linkLength;
    path.likely += chance * length;
    path.last = this.paths.length;
    this.paths.push(path);
    this.likely.add(chance * length);
  }
}

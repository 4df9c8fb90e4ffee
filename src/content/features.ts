// The numbers that the trees see for one block. Any change here needs a newly trained model.
import { Role } from '../style/box.js';
import { Estimate } from './estimate.js';
import type { FirstScores } from './first-scores.js';
import { PageType } from './head.js';
import { Kind } from './kinds.js';
import { type Block, Landmark, type Region, SURROUNDS } from './region.js';
import { liesInClutter, type Series, type Structure } from './structure.js';

/** The model names a feature in one byte. */
const MOST_FEATURES = 256;
/** In blocks. */
const NEAR = 4;
/** Added to a length, so that a share of very little text counts for little. */
const SHORT = 50;
const TOP_HEADING = 20;

function rankOf({ level, tag }: Block): number {
  return level > 0 ? TOP_HEADING - level : tag;
}

export class Features {
  private readonly row = new Float32Array(MOST_FEATURES);
  private readonly estimate: Estimate;
  private parent: Region | null = null;
  private sharedSize = 0;
  /** How much of the row is filled. */
  size = 0;

  constructor(
    private readonly structure: Structure,
    private readonly first: FirstScores,
  ) {
    this.estimate = new Estimate(structure, first.scores);
  }

  /** The row is filled anew by the next call. */
  describe(block: Block): Float32Array {
    this.around(block);
    this.wording(block);
    this.markup(block);
    this.toHeadline(block);
    this.toCore(block);
    this.series(block);
    this.neighbours(block);
    return this.row;
  }

  /** Blocks with one parent have all these in common, so they are left in the row. */
  private around({ parent }: Block): void {
    if (parent !== this.parent) {
      this.size = 0;
      this.page();
      for (const region of [parent, parent.parent, parent.part, parent.item]) this.region(region);
      this.parent = parent;
      this.sharedSize = this.size;
    }
    this.size = this.sharedSize;
  }

  private add(value: number): void {
    this.row[this.size++] = value;
  }

  private page(): void {
    const { root, inArticle, type, headlineFit } = this.structure;
    const { likely, core, mainSeries, likelyIn } = this.estimate;
    this.add(root.length);
    this.add(root.prose / root.length);
    this.add(likely.total);
    this.add(likely.over(core) / likely.total);
    this.add(root.prices / root.size);
    this.add(inArticle / root.length);
    this.add(type);
    this.add(headlineFit);
    this.add((likelyIn[mainSeries.index] as number) / likely.total);
    this.add((this.structure.blocks[mainSeries.first] as Block).item.likes);
  }

  private wording(block: Block): void {
    const { length } = block;
    this.add(this.first.scores[block.first] as number);
    this.add(this.first.words.over(block));
    this.add(length);
    this.add(block.linkLength / length);
    this.add(block.links);
    this.add(block.jumpLength / length);
    this.add(block.controlLength / length);
    this.add(block.digits / length);
    this.add(block.ending);
    this.add(block.images);
    this.add(block.titleLikeness);
    this.add(block.descriptionLikeness);
    this.add(block.repeats);
    this.add(block.first - block.original.first);
  }

  private markup(block: Block): void {
    const { root, type, inMain, bodyProse, plainProse } = this.structure;
    const { names, worstName } = this.first;
    const { landmarks, kinds, index } = block;
    this.add(rankOf(block));
    this.add(names[index] as number);
    this.add((names[index] as number) - (names[block.parent.index] as number));
    this.add(worstName[index] as number);
    this.add(landmarks & SURROUNDS);
    this.add(landmarks & Landmark.Figure);
    this.add(block.roles & (Role.Table | Role.Preformatted));
    this.add(landmarks & Landmark.Main ? -1 : inMain / root.length);
    this.add(kinds & Kind.Body ? -1 : bodyProse / (root.prose + 1));
    this.add(kinds & Kind.Comments && type !== PageType.Thread ? bodyProse + plainProse : -1);
    this.add(+liesInClutter(block));
    this.add(kinds & ~(Kind.Body | Kind.Comments));
  }

  private toHeadline(block: Block): void {
    const { root, headline, prose, footers, teasers } = this.structure;
    const { likely } = this.estimate;
    const { names } = this.first;
    const common = block.withHeadline;
    const from = Math.min(block.first, headline.first);
    const to = Math.max(block.first, headline.first);
    this.add(block.first - headline.first);
    this.add(likely.between(from, to));
    this.add(prose.between(from, to));
    this.add(footers.between(from, to));
    this.add(teasers.between(from, to));
    this.add(common.length / root.length);
    this.add(likely.over(common) / likely.total);
    this.add(likely.over(common) / common.length);
    this.add(likely.over(common) - likely.over(block.part));
    this.add((names[block.index] as number) - (names[common.index] as number));
  }

  private toCore(block: Block): void {
    const { likely, core, withCore, mainSeries } = this.estimate;
    const { names } = this.first;
    const common = withCore[block.index] as Region;
    this.add(likely.between(0, block.first) / likely.total);
    this.add(core.depth - common.depth);
    this.add(block.depth - core.depth);
    this.add(core.length / common.length);
    this.add(likely.over(common) / common.length);
    this.add((names[block.index] as number) - (names[common.index] as number));
    this.add(block.first - mainSeries.first);
    this.add(block.first - mainSeries.last);
  }

  private series(block: Block): void {
    const { root, headline } = this.structure;
    const series = this.structure.series[block.first] as Series;
    const { size, length, first, last } = series;
    const likely = this.estimate.likelyIn[series.index] as number;
    this.add(size);
    this.add(length / size);
    this.add(length / root.length);
    this.add(series.linkLength / length);
    this.add(series.copies / length);
    this.add(likely / length);
    this.add(likely / this.estimate.likely.total);
    this.add((last - first + 1) / size);
    this.add(first - headline.first);
  }

  private neighbours(block: Block): void {
    const { blocks } = this.structure;
    const { likely } = this.estimate;
    const { scores } = this.first;
    const { first, heading } = block;
    const previous = blocks[Math.max(first - 1, 0)] as Block;
    const next = blocks[Math.min(first + 1, blocks.length - 1)] as Block;
    this.add(scores[previous.first] as number);
    this.add(scores[next.first] as number);
    this.add(rankOf(previous));
    this.add(rankOf(next));
    this.add(next.length);
    this.add(first - block.parent.first);
    this.add(block.parent.end - first);
    this.add(likely.between(first - NEAR, first));
    this.add(likely.between(first + 1, first + 1 + NEAR));
    this.add(first - heading.first);
    this.add(rankOf(heading));
    this.add(scores[heading.first] as number);
    this.add(this.first.words.over(heading));
  }

  private region(region: Region): void {
    const { root, headline } = this.structure;
    const { words, namedLengths } = this.first;
    const { size, length, first } = region;
    this.add(size);
    this.add(first - headline.first);
    this.add(region.likes);
    this.add(this.estimate.likely.over(region) / length);
    this.add(namedLengths.over(region) / length);
    this.add(words.over(region) / size);
    this.add(words.between(first, first + 1));
    this.add(region.prose / (root.prose + 1));
    this.add(region.linkLength / length);
    this.add(region.linkLength / (region.links + 1));
    this.add(region.sentences / length);
    this.add(region.copies / (length + SHORT));
    this.add(region.images / size);
    this.add(region.headings / size);
    this.add(region.controls / size);
    this.add(region.digits / length);
    this.add(region.repeats / length);
    this.add(region.teasers / size);
    this.add(region.prices / size);
  }
}

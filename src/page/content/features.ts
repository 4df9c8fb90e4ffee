// The numbers that the trees see for one block. Any change here needs a newly trained model.
import { Role } from '../../core/style/box.js';
import { Estimate } from './estimate.js';
import type { FirstScores } from './first-scores.js';
import { ARTICLE, Named, PageType } from './kinds.js';
import { linksAway } from './markup.js';
import { type Block, Landmark, type Region, SURROUNDS } from './region.js';
import { liesInClutter, type Series, type Structure } from './structure.js';

/** The model names a feature in one byte. */
const MOST_FEATURES = 256;
/** In blocks. */
const NEAR = 4;
/** Added to a length, so that a share of very little text counts for little. */
const SHORT = 50;
const TOP_HEADING = 20;
const ORIGIN = /^[^/]*\/\/[^/]*/;

function rankOf({ level, tag }: Block): number {
  return level > 0 ? TOP_HEADING - level : tag;
}

export class Features {
  private readonly row = new Float32Array(MOST_FEATURES);
  private readonly estimate: Estimate;
  private readonly pageSize: number;
  /** How much of the row is filled. */
  size = 0;

  constructor(
    private readonly structure: Structure,
    private readonly first: FirstScores,
  ) {
    this.estimate = new Estimate(structure, first.scores);
    this.page();
    this.pageSize = this.size;
  }

  /** The row is filled anew by the next call. */
  describe(block: Block): Float32Array {
    const { parent } = block;
    const branch = this.estimate.branches[block.index] as Region;
    this.size = this.pageSize;
    this.region(parent);
    this.region(parent.part);
    this.region(parent.item);
    this.region(branch);
    this.wording(block);
    this.markup(block);
    this.toHeadline(block);
    this.toCore(block, branch.parent);
    this.series(block);
    this.neighbours(block);
    return this.row;
  }

  private add(value: number): void {
    this.row[this.size++] = value;
  }

  private page(): void {
    const { root, blocks, inArticle, head, type, headline, hasHeadline } = this.structure;
    const { likely, core, mainSeries, likelyIn, level } = this.estimate;
    this.add(root.length);
    this.add(root.prices / root.size);
    this.add(root.copies / root.length);
    this.add(inArticle / root.length);
    this.add(type);
    this.add(+(type === PageType.Thread));
    this.add(+head.data.hasType(ARTICLE));
    // An article's path is long, and those of a home page or a listing are short.
    this.add(head.url === '' ? -1 : head.url.replace(ORIGIN, '').length);
    this.add(hasHeadline ? rankOf(headline) : 0);
    this.add(level);
    this.add(likely.total);
    this.add(likely.over(core) / likely.total);
    this.add(core.first - headline.first);
    this.add((likelyIn[mainSeries.index] as number) / likely.total);
    this.add((blocks[mainSeries.first] as Block).item.likes);
  }

  private region(region: Region): void {
    const { likely, scored, level } = this.estimate;
    const { words } = this.first;
    const { size, length, first } = region;
    this.add(first - this.structure.headline.first);
    this.add(region.likes);
    this.add(likely.over(region) / likely.total);
    this.add(scored.over(region) / length - level);
    this.add(words.over(region) / size);
    this.add(words.between(first, first + 1));
    this.add(region.linkLength / length);
    this.add(region.linkLength / (region.links + 1));
    this.add(region.sentences / length);
    this.add(region.copies / (length + SHORT));
    this.add(region.images / size);
    this.add(region.controls / size);
  }

  private wording(block: Block): void {
    const { length, first } = block;
    const score = this.first.scores[first] as number;
    this.add(score);
    this.add(score - this.estimate.level);
    this.add(this.first.words.over(block));
    this.add(length);
    this.add(block.linkLength / length);
    this.add(block.links);
    this.add(+(block.links > 0 && !linksAway(block)));
    this.add(block.ending);
  }

  private markup(block: Block): void {
    const { root, type, inMain, bodyProse } = this.structure;
    const { names, worstName } = this.first;
    const { landmarks, kinds, index } = block;
    this.add(rankOf(block));
    this.add(names[index] as number);
    this.add((names[index] as number) - (names[block.parent.index] as number));
    this.add(worstName[index] as number);
    this.add(landmarks & SURROUNDS);
    this.add(block.roles & (Role.Table | Role.Preformatted));
    this.add(landmarks & Landmark.Main ? -1 : inMain / root.length);
    this.add(kinds & Named.Body ? -1 : bodyProse / (root.prose + 1));
    this.add(kinds & Named.Comments && type !== PageType.Thread ? bodyProse : -1);
    this.add(+liesInClutter(block));
    this.add(kinds & ~(Named.Body | Named.Comments));
  }

  private toHeadline(block: Block): void {
    const { root, headline } = this.structure;
    const { likely } = this.estimate;
    const { names } = this.first;
    const common = block.withHeadline;
    this.add(block.first - headline.first);
    this.add(Math.abs(likely.between(block.first, headline.first)));
    this.add(common.length / root.length);
    this.add(likely.over(common) / likely.total);
    this.add(likely.over(common) - likely.over(block.part));
    this.add((names[block.index] as number) - (names[common.index] as number));
  }

  /** `common` is the innermost region that holds both. */
  private toCore(block: Block, common: Region): void {
    const { likely, core, mainSeries } = this.estimate;
    const { names } = this.first;
    this.add(likely.between(0, block.first) / likely.total);
    this.add(core.depth - common.depth);
    this.add(core.length / common.length);
    this.add(likely.over(common) / common.length);
    this.add((names[block.index] as number) - (names[common.index] as number));
    this.add(block.first - mainSeries.last);
    this.add(block.first - core.end);
  }

  private series(block: Block): void {
    const { root, headline } = this.structure;
    const { likely, likelyIn, scoredIn, level } = this.estimate;
    const series = this.structure.series[block.first] as Series;
    const { index, size, length, first, last } = series;
    this.add(size);
    this.add(length / size);
    this.add(length / root.length);
    this.add(series.linkLength / length);
    this.add(series.copies / length);
    this.add((scoredIn[index] as number) / length);
    this.add((scoredIn[index] as number) / length - level);
    this.add((likelyIn[index] as number) / likely.total);
    this.add((last - first + 1) / size);
    this.add(first - headline.first);
  }

  private neighbours({ first, heading }: Block): void {
    const { blocks, survey } = this.structure;
    const { scores, words } = this.first;
    const previous = blocks[Math.max(first - 1, 0)] as Block;
    const next = blocks[Math.min(first + 1, blocks.length - 1)] as Block;
    this.add(scores[previous.first] as number);
    this.add(scores[next.first] as number);
    this.add(rankOf(previous));
    this.add(rankOf(next));
    this.add(this.estimate.likely.between(first + 1, Math.min(first + 1 + NEAR, blocks.length)));
    this.add(blocks.length - first);
    this.add(Math.max(-1, first - survey.lastRule));
    this.add(first - heading.first);
    this.add(scores[heading.first] as number);
    this.add(words.over(heading));
  }
}

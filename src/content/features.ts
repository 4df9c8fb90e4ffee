// The numbers that the trees see for one block. Any change here needs a newly trained model.
import { Role } from '../style/box.js';
import type { Block } from './block.js';
import type { Facts } from './facts.js';
import type { Impressions } from './impressions.js';
import { Kind } from './kinds.js';
import { Mark, type Region, SURROUNDS } from './region.js';
import { type Path, Standing } from './standing.js';

/** The model names a feature in one byte. */
const MOST_FEATURES = 256;
/** In blocks. */
const NEAR = 4;
/** Added to a length, so that a share of very little text counts for little. */
const SHORT = 50;

export class Features {
  private readonly row = new Float32Array(MOST_FEATURES);
  private readonly standing: Standing;
  /** How much of the row is filled. */
  size = 0;

  constructor(
    private readonly facts: Facts,
    private readonly impressions: Impressions,
  ) {
    this.standing = new Standing(facts, impressions.scores);
  }

  /** The row is filled anew by the next call. */
  describe(index: number): Float32Array {
    const { blocks, outer, parts, items } = this.facts;
    const block = blocks[index] as Block;
    const { region } = block;
    const group = region.size > 1 ? region : (outer[region.index] as Region);
    this.size = 0;
    this.page();
    this.wording(block, index);
    this.markup(region, index, group);
    this.toHeadline(region, index);
    this.toCore(region, index);
    this.path(this.standing.paths[index] as Path);
    this.neighbours(block, index);
    this.region(group); // group
    this.region(outer[group.index] as Region); // outer
    this.region(parts[region.index] as Region); // part
    this.region(items[region.index] as Region); // item
    return this.row;
  }

  private add(value: number): void {
    this.row[this.size++] = value;
  }

  private page(): void {
    const { facts } = this;
    const { likely, core } = this.standing;
    const { total } = facts.lengths;
    this.add(total);
    this.add(facts.prose.total / total);
    this.add(likely.total);
    this.add(likely.over(core) / likely.total);
    this.add(facts.prices / facts.blocks.length);
    this.add(facts.inArticle / total);
    this.add(facts.isArticle ? 1 : 0);
    this.add(facts.headlineFit);
  }

  private wording(block: Block, index: number): void {
    const { texts } = this.facts;
    const { length } = block;
    this.add(this.impressions.scores[index] as number);
    this.add(length);
    this.add(block.linkLength / length);
    this.add(block.jumpLength / length);
    this.add(block.controlLength / length);
    this.add(block.strongLength / length);
    this.add(block.digits / length);
    this.add(block.ending);
    this.add(block.images);
    this.add(block.titleLikeness);
    this.add(texts.countOf(index));
    this.add(index - (texts.first[index] as number));
  }

  private markup(region: Region, index: number, group: Region): void {
    const { facts, impressions } = this;
    const { marks } = region;
    const names = impressions.names[index] as number;
    const kind = impressions.kindOf(region);
    this.add(region.rank);
    this.add(names);
    this.add(names - (impressions.sum[group.index] as number));
    this.add(impressions.least[region.index] as number);
    this.add(marks & SURROUNDS);
    this.add(marks & Mark.Article);
    this.add(marks & Mark.Figure);
    this.add(region.roles & (Role.Table | Role.Preformatted));
    this.add(marks & Mark.Main ? -1 : facts.inMain / facts.lengths.total);
    this.add(kind & Kind.Body ? -1 : impressions.bodyProse / (facts.prose.total + 1));
    this.add(kind & Kind.Comments ? impressions.bodyProse + impressions.plainProse : -1);
    this.add(impressions.liesInClutter(region) ? 1 : 0);
    this.add(kind & ~(Kind.Body | Kind.Comments));
  }

  private toHeadline(region: Region, index: number): void {
    const { facts } = this;
    const { likely } = this.standing;
    const { sum } = this.impressions;
    const { lengths, headline } = facts;
    const common = facts.withHeadline[region.index] as Region;
    const from = Math.min(index, headline);
    const to = Math.max(index, headline);
    this.add(index - headline);
    this.add(likely.between(from, to));
    this.add(facts.prose.between(from, to));
    this.add(facts.footers.between(from, to));
    this.add(facts.teasers.between(from, to));
    this.add(lengths.over(common) / lengths.total);
    this.add(likely.over(common) / likely.total);
    this.add(likely.over(common) / lengths.over(common));
    this.add(likely.over(common) - likely.over(facts.parts[region.index] as Region));
    this.add((sum[region.index] as number) - (sum[common.index] as number));
  }

  private toCore(region: Region, index: number): void {
    const { likely, core, withCore, mainPath } = this.standing;
    const { lengths } = this.facts;
    const { sum } = this.impressions;
    const common = withCore[region.index] as Region;
    this.add(likely.between(0, index) / likely.total);
    this.add(core.depth - common.depth);
    this.add(region.depth - core.depth);
    this.add(lengths.over(core) / lengths.over(common));
    this.add(likely.over(common) / lengths.over(common));
    this.add((sum[region.index] as number) - (sum[common.index] as number));
    this.add(index - mainPath.first);
    this.add(index - mainPath.last);
  }

  private path({ blocks, length, linkLength, likely, first, last }: Path): void {
    this.add(blocks);
    this.add(length / blocks);
    this.add(length / this.facts.lengths.total);
    this.add(linkLength / length);
    this.add(likely / length);
    this.add(likely / this.standing.likely.total);
    this.add((last - first + 1) / blocks);
    this.add(first - this.facts.headline);
  }

  private neighbours(block: Block, index: number): void {
    const { blocks, lengths, headingBefore } = this.facts;
    const { likely } = this.standing;
    const { scores } = this.impressions;
    const previous = Math.max(index - 1, 0);
    const next = Math.min(index + 1, blocks.length - 1);
    const heading = headingBefore[index] as number;
    this.add(scores[previous] as number);
    this.add(scores[next] as number);
    this.add((blocks[previous] as Block).region.rank);
    this.add((blocks[next] as Block).region.rank);
    this.add((blocks[next] as Block).length);
    this.add(block.region.depth - block.joint.depth);
    this.add(likely.between(index - NEAR, index) / (lengths.between(index - NEAR, index) + 1));
    this.add(likely.between(next, next + NEAR) / lengths.between(next, next + NEAR));
    this.add(index - heading);
    this.add((blocks[heading] as Block).region.rank);
  }

  private region(region: Region): void {
    const { facts } = this;
    const { size } = region;
    const length = facts.lengths.over(region);
    this.add(size);
    this.add(region.first - facts.headline);
    this.add(facts.paths.countOf(region.index));
    this.add(this.standing.likely.over(region) / length);
    this.add(this.impressions.nameSums.over(region) / length);
    this.add(facts.prose.over(region) / (facts.prose.total + 1));
    this.add(facts.linkLengths.over(region) / length);
    this.add(facts.sentences.over(region) / length);
    this.add(facts.digits.over(region) / length);
    this.add(facts.repeats.over(region) / length);
    this.add(facts.copies.over(region) / (length + SHORT));
    this.add(facts.images.over(region) / size);
    this.add(facts.headings.over(region) / size);
    this.add(facts.controls.over(region) / size);
    this.add(facts.teasers.over(region) / size);
  }
}

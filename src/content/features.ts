// The numbers that the trees see for one block. Any change here needs a newly trained model.
import type { Facts } from './facts.js';
import type { Impressions } from './impressions.js';
import { Mark, type Region, SURROUNDS } from './region.js';
import type { Standing } from './standing.js';
import type { Block } from './survey.js';

export const MOST_FEATURES = 256;
const TAGS = new Map(
  'option button label summary div li td th dd dt figcaption h6 h5 h4 h3 h2 h1 blockquote pre p'
    .split(' ')
    .map((name, index) => [name, index + 1]),
);

export class Features {
  readonly row = new Float32Array(MOST_FEATURES);
  size = 0;

  constructor(
    private readonly facts: Facts,
    private readonly impressions: Impressions,
    private readonly standing: Standing,
  ) {}

  /** Fills `row`. */
  describe(index: number): Float32Array {
    const { facts } = this;
    const block = facts.blocks[index] as Block;
    const { region } = block;
    const group = region.end - region.first > 1 ? region : (facts.outer[region.index] as Region);
    const outer = facts.outer[group.index] as Region;
    this.size = 0;
    this.page();
    this.wording(block, index);
    this.markup(block, index, group);
    this.place(block, index);
    this.path(region);
    this.neighbour(index - 1, block, block.joint); // prev
    this.neighbour(index + 1, block, facts.blocks[index + 1]?.joint ?? region); // next
    this.window(index - 4, index); // before4
    this.window(index + 1, index + 5); // after4
    this.window(index - 12, index + 13); // around12
    this.region(group, index); // group
    this.region(outer, index); // outer
    this.region(facts.outer[outer.index] as Region, index); // outer2
    this.region(facts.parts[region.index] as Region, index); // part
    this.region(facts.items[region.index] as Region, index); // item
    return this.row;
  }

  private add(value: number): void {
    this.row[this.size++] = value;
  }

  private page(): void {
    const { facts, standing } = this;
    const { total } = facts.lengths;
    this.add(total);
    this.add(facts.prose.total / total);
    this.add(standing.likely.total);
    this.add(standing.likely.over(standing.core) / standing.likely.total);
    this.add(facts.prices.total / facts.blocks.length);
    this.add(facts.inMain.total / total);
    this.add(facts.inArticle.total / total);
    this.add(facts.type);
  }

  private wording(block: Block, index: number): void {
    const { facts } = this;
    const { length } = block;
    this.add(this.standing.scores[index] as number);
    this.add(this.impressions.words[index] as number);
    this.add(length);
    this.add(length / (block.words + 1));
    this.add(block.linkLength / length);
    this.add(block.jumpLength / length);
    this.add(block.controlLength / length);
    this.add(block.strongLength / length);
    this.add(block.capitals / length);
    this.add(block.digits / length);
    this.add(block.symbols / length);
    this.add(block.links);
    this.add(block.stops);
    this.add(block.commas);
    this.add(block.ending);
    this.add(block.lineBreaks);
    this.add(block.images);
    this.add(facts.texts.sizeAt(index));
    this.add(index - (facts.texts.firsts[facts.texts.idOf[index] as number] as number));
    this.add(facts.titleLikeness[index] as number);
    this.add(facts.descriptionLikeness[index] as number);
  }

  private markup({ region }: Block, index: number, group: Region): void {
    const { impressions } = this;
    const { marks } = region;
    this.add(TAGS.get(region.element.name) ?? 0);
    this.add(impressions.names[index] as number);
    this.add((impressions.names[index] as number) - (impressions.sum[group.index] as number));
    this.add(impressions.least[region.index] as number);
    this.add(impressions.most[region.index] as number);
    this.add(marks & SURROUNDS);
    this.add(marks & Mark.Header);
    this.add(marks & Mark.Main);
    this.add(marks & Mark.Article);
    this.add(marks & Mark.Form);
    this.add(marks & Mark.Figure);
    this.add(marks & Mark.List);
    this.add(marks & Mark.Table);
    this.add(marks & Mark.Quote);
    this.add(marks & Mark.Heading);
  }

  private place({ region }: Block, index: number): void {
    const { facts, standing } = this;
    const { lengths, headline } = facts;
    const { likely, core } = standing;
    const withHeadline = facts.withHeadline[region.index] as Region;
    const withCore = standing.withCore[region.index] as Region;
    const heading = facts.headingBefore[index] as number;
    const from = Math.min(index, headline);
    const to = Math.max(index, headline);
    this.add(lengths.between(0, index) / lengths.total);
    this.add(likely.between(0, index) / likely.total);
    this.add(likely.between(index + 1, facts.blocks.length));
    this.add(index - headline);
    this.add(facts.headlineFit);
    this.add(likely.between(from, to));
    this.add(to - from - standing.chances.between(from, to));
    this.add(lengths.over(withHeadline) / lengths.total);
    this.add(likely.over(withHeadline) / likely.total);
    this.add(likely.over(withHeadline) / lengths.over(withHeadline));
    this.add(region.depth - withHeadline.depth);
    this.add(index < core.first ? index - core.first : Math.max(0, index - core.end + 1));
    this.add(core.depth - withCore.depth);
    this.add(region.depth - core.depth);
    this.add(lengths.over(core) / lengths.over(withCore));
    this.add(index - heading);
    this.add(heading < 0 ? 0 : (standing.scores[heading] as number));
    this.add(heading < 0 ? 0 : (this.impressions.words[heading] as number));
  }

  private path(region: Region): void {
    const { standing } = this;
    const path = this.facts.paths.idOf[region.index] as number;
    const blocks = standing.pathBlocks[path] as number;
    const length = standing.pathLengths[path] as number;
    const likely = standing.pathLikely[path] as number;
    this.add(blocks);
    this.add(length / blocks);
    this.add(length / this.facts.lengths.total);
    this.add((standing.pathLinks[path] as number) / length);
    this.add((standing.pathWords[path] as number) / blocks);
    this.add(likely / length);
    this.add(likely / standing.likely.total);
  }

  private neighbour(wanted: number, { region }: Block, joint: Region): void {
    const index = Math.max(0, Math.min(wanted, this.facts.blocks.length - 1));
    const block = this.facts.blocks[index] as Block;
    this.add(this.standing.scores[index] as number);
    this.add(block.length);
    this.add(block.linkLength / block.length);
    this.add(TAGS.get(block.region.element.name) ?? 0);
    this.add(region.depth - joint.depth);
  }

  private window(first: number, end: number): void {
    const length = this.facts.lengths.between(first, end) + 1;
    this.add(length);
    this.add(this.standing.likely.between(first, end) / length);
    this.add(this.facts.linkLengths.between(first, end) / length);
  }

  private region(region: Region, index: number): void {
    const { facts, standing, impressions } = this;
    const length = facts.lengths.over(region);
    const likely = standing.likely.over(region);
    const blocks = region.end - region.first;
    this.add(blocks);
    this.add(length / blocks);
    this.add(likely / length);
    this.add(likely / standing.likely.total);
    this.add(facts.prose.over(region) / (facts.prose.total + 1));
    this.add(facts.linkLengths.over(region) / length);
    this.add(facts.repeats.over(region) / length);
    this.add(facts.images.over(region) / blocks);
    this.add(facts.headings.over(region) / blocks);
    this.add(facts.controls.over(region) / blocks);
    this.add(facts.digits.over(region) / length);
    this.add(facts.paths.sizeAt(region.index));
    this.add(impressions.wordSums.over(region) / blocks);
    this.add(impressions.words[region.first] as number);
    this.add((index - region.first) / (blocks - 0.999));
  }
}

// From scores to what is kept: a threshold, then the promises that no score may break.
import { Role } from '../style/box.js';
import type { Block } from './block.js';
import type { Facts } from './facts.js';
import type { Impressions } from './impressions.js';
import { CLUTTER_KINDS, Kind } from './kinds.js';
import { Mark, type Region, SURROUNDS } from './region.js';
import { Sums } from './sums.js';
import { dataTables } from './tables.js';
import { likelyBlocks } from './threshold.js';

const LEAST_KEPT_OF_TABLE = 0.25;
/** A headline that is unlike the title must be this near the text, in blocks. */
const FARTHEST_HEADLINE = 12;
const LEAST_ARTICLE = 150;
const LONGEST_FRAME = 500;
const MOST_BLOCKS_IN_PAGER = 8;
const MOST_PROSE_IN_PAGER = 200;

export class Verdicts {
  /** By block. */
  readonly kept: boolean[];

  constructor(
    private readonly facts: Facts,
    private readonly impressions: Impressions,
    scores: Float64Array,
  ) {
    const eligible = scores.slice();
    for (const region of facts.regions) {
      if (this.isFrame(region) || this.isPager(region) || this.isCommentOnArticle(region)) eligible.fill(-Infinity, region.first, region.end);
    }
    this.kept = likelyBlocks(facts, eligible);
    this.keepReference();
    this.keepCaptions();
    this.keepTablesWhole();
    this.keepHeadings();
    this.keepHeadline();
  }

  /** A short menu, footer or cookie notice goes even where the page has little else. A long one may be misnamed. */
  private isFrame(region: Region): boolean {
    const { parent } = region;
    if (parent === null || !this.liesInFrame(region) || this.liesInFrame(parent)) return false;
    return this.facts.lengths.over(region) < LONGEST_FRAME && !(region.roles & Role.Quote);
  }

  private liesInFrame({ marks, index }: Region): boolean {
    return (marks & (Mark.Navigation | Mark.Footer)) !== 0 || ((this.impressions.kinds[index] as Kind) & Kind.Frame) !== 0;
  }

  /** Comments are the content of a thread, but never that of an article with text of its own. */
  private isCommentOnArticle({ index, parent }: Region): boolean {
    const { kinds, bodyProse } = this.impressions;
    if (!this.facts.isArticle || bodyProse < LEAST_ARTICLE || parent === null) return false;
    return ((kinds[index] as Kind) & ~(kinds[parent.index] as Kind) & Kind.Comments) !== 0;
  }

  /** The bar that the links to the previous and next page stand in. */
  private isPager(region: Region): boolean {
    const { pagers, headings, prose } = this.facts;
    if (region.size > MOST_BLOCKS_IN_PAGER || pagers.size === 0 || !pagers.has(region.element)) return false;
    return headings.over(region) === 0 && prose.over(region) < MOST_PROSE_IN_PAGER;
  }

  /** Code, API entries and notes are kept, unless they stand in comments or the like. */
  private keepReference(): void {
    let keptEnd = 0;
    for (const region of this.facts.regions) {
      const { marks, isEntry, box } = region;
      const kind = this.impressions.kinds[region.index] as Kind;
      if (!(isEntry || box.role & Role.Preformatted || (kind & Kind.Notes && region.size === 1))) continue;
      const strangers = CLUTTER_KINDS & ~(marks & Mark.Main ? Kind.Details | Kind.Furniture : Kind.Details);
      if (marks & (Mark.Navigation | Mark.Footer) || kind & strangers) continue;
      const { first, end } = isEntry ? (region.parent as Region) : region;
      if (end > keptEnd) this.kept.fill(true, first, end);
      keptEnd = Math.max(keptEnd, end);
    }
  }

  /** A caption is kept with the text around its figure, unless it is a link. */
  private keepCaptions(): void {
    const { lengths, blocks, outer } = this.facts;
    const keptLengths = this.keptLengths();
    blocks.forEach(({ region, length, linkLength }, index) => {
      if (!(region.roles & Role.Caption) || 2 * linkLength > length || this.isInClutter(region)) return;
      let around = outer[region.index] as Region;
      if (around.marks & Mark.Figure) around = outer[around.index] as Region;
      this.kept[index] ||= 2 * keptLengths.over(around) > lengths.over(around) - length;
    });
  }

  private keepTablesWhole(): void {
    const tables = dataTables(this.facts);
    if (tables.length === 0) return;
    const keptLengths = this.keptLengths();
    for (const table of tables) {
      const whole = Math.min(this.facts.lengths.over(table), keptLengths.total);
      this.kept.fill(keptLengths.over(table) >= LEAST_KEPT_OF_TABLE * whole, table.first, table.end);
    }
  }

  /** A heading stays with the text below it. */
  private keepHeadings(): void {
    const { blocks, outer } = this.facts;
    for (let index = blocks.length - 2; index >= 0; index--) {
      const { region, linkLength, jumpLength } = blocks[index] as Block;
      if (region.level === 0 || !this.kept[index + 1] || linkLength > jumpLength || this.isInClutter(region)) continue;
      const { joint, region: below } = blocks[index + 1] as Block;
      this.kept[index] ||= joint === outer[region.index] && (below.level === 0 || below.level > region.level);
    }
  }

  private keepHeadline(): void {
    const { blocks, headline, hasHeadline } = this.facts;
    const { region, titleLikeness } = blocks[headline] as Block;
    const next = this.kept.indexOf(true, headline);
    if (region.level === 0 || !hasHeadline || next < 0) return;
    if (next - headline <= FARTHEST_HEADLINE || titleLikeness > 0.5) this.kept[headline] = true;
  }

  private keptLengths(): Sums {
    return Sums.of(this.facts.blocks, ({ length }, index) => (this.kept[index] ? length : 0));
  }

  private isInClutter({ marks, index }: Region): boolean {
    return (marks & SURROUNDS) !== 0 || ((this.impressions.kinds[index] as Kind) & CLUTTER_KINDS) !== 0;
  }
}

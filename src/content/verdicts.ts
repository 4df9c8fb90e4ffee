// From scores to what is kept: a threshold, then the promises that no score may break.
import { Role } from '../style/box.js';
import type { Block } from './block.js';
import { withExclusions } from './exclusions.js';
import type { Facts } from './facts.js';
import type { Impressions } from './impressions.js';
import { CLUTTER_KINDS, Kind } from './kinds.js';
import { Mark, type Region } from './region.js';
import { Sums } from './sums.js';
import { dataTables } from './tables.js';
import { likelyBlocks } from './threshold.js';

const LEAST_KEPT_OF_TABLE = 0.25;
/** A headline that is unlike the title must be this near the text, in blocks. */
const FARTHEST_HEADLINE = 12;

export class Verdicts {
  /** By block. */
  readonly kept: boolean[];
  /** The regions whose own paragraphs are kept. */
  private readonly texts = new Set<Region>();

  constructor(
    private readonly facts: Facts,
    private readonly impressions: Impressions,
    scores: Float64Array,
  ) {
    this.kept = likelyBlocks(facts, withExclusions(scores, facts, impressions));
    facts.blocks.forEach(({ region }, index) => {
      if (this.kept[index] && region.size === 1 && facts.prose.over(region) > 0) this.texts.add(this.around(region));
    });
    this.keepBoxes();
    this.keepReference();
    this.keepCaptions();
    this.keepTablesWhole();
    this.keepHeadings();
    this.keepHeadline();
  }

  /** An aside of prose that stands among the paragraphs of the text is a part of it. */
  private keepBoxes(): void {
    const { regions, lengths, prose, controls } = this.facts;
    const { impressions } = this;
    for (const region of regions) {
      const kind = impressions.kindOf(region) & CLUTTER_KINDS;
      const isAside = kind === Kind.Furniture || (kind === Kind.None && region.marks & Mark.Aside);
      if (!isAside || impressions.liesInFrame(region) || impressions.liesInClutter(region.parent as Region)) continue;
      const isProse = 2 * prose.over(region) > lengths.over(region) && controls.over(region) === 0;
      if (isProse && this.standsInText(region)) this.kept.fill(true, region.first, region.end);
    }
  }

  /** Code, API entries and notes are kept, unless they stand in comments or the like. */
  private keepReference(): void {
    let keptEnd = 0;
    for (const region of this.facts.regions) {
      const { isEntry, box } = region;
      const kind = this.impressions.kindOf(region);
      if (!(isEntry || box.role & Role.Preformatted || (kind & Kind.Notes && region.size === 1))) continue;
      if (this.impressions.liesInFrame(region) || kind & (Kind.Comments | Kind.Teasers | Kind.Overlay)) continue;
      const { first, end } = isEntry ? (region.parent as Region) : region;
      if (end > keptEnd) this.kept.fill(true, first, end);
      keptEnd = Math.max(keptEnd, end);
    }
  }

  /** A caption is kept with the text around its figure, unless it is a link. */
  private keepCaptions(): void {
    const { lengths, blocks } = this.facts;
    const keptLengths = this.keptLengths();
    blocks.forEach(({ region, length, linkLength }, index) => {
      if (!(region.roles & Role.Caption) || 2 * linkLength > length || this.impressions.liesInClutter(region)) return;
      let around = this.around(region);
      if (around.marks & Mark.Figure) around = this.around(around);
      this.kept[index] ||= 2 * keptLengths.over(around) > lengths.over(around) - length;
    });
  }

  private keepTablesWhole(): void {
    const tables = dataTables(this.facts);
    if (tables.length === 0) return;
    const keptLengths = this.keptLengths();
    const hasOnlyTables = tables.reduce((sum, table) => sum + keptLengths.over(table), 0) === keptLengths.total;
    for (const table of tables) {
      const least = hasOnlyTables
        ? 1
        : LEAST_KEPT_OF_TABLE * Math.min(this.facts.lengths.over(table), keptLengths.total);
      const isInText = this.standsInText(table) && !this.impressions.liesInClutter(table);
      this.kept.fill(isInText || keptLengths.over(table) >= least, table.first, table.end);
    }
  }

  /** A heading stays with the text below it. */
  private keepHeadings(): void {
    const { blocks } = this.facts;
    for (let index = blocks.length - 2; index >= 0; index--) {
      const { region, linkLength, jumpLength } = blocks[index] as Block;
      if (
        region.level === 0 ||
        !this.kept[index + 1] ||
        linkLength > jumpLength ||
        this.impressions.liesInClutter(region)
      )
        continue;
      const { joint, region: below } = blocks[index + 1] as Block;
      this.kept[index] ||= joint === this.around(region) && (below.level === 0 || below.level > region.level);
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

  /** Whether it stands among kept paragraphs, and has few links. */
  private standsInText(region: Region): boolean {
    const { lengths, linkLengths } = this.facts;
    return this.texts.has(this.around(region)) && 4 * linkLengths.over(region) < lengths.over(region);
  }

  private around({ index }: Region): Region {
    return this.facts.outer[index] as Region;
  }
}

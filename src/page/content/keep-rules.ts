// What belongs together stays together. Each rule lends one block the chance of another and never looks at a verdict,
// so a lower threshold always keeps all that a higher one does.

import { isDataTable } from '../../core/layout/data-or-layout.js';
import { Role } from '../../core/style/box.js';
import { bylineIn, FEWEST_CARDS, isPrice, isProduct, LARGEST_CARD, nameAndPriceIn } from './items.js';
import { Named, PageType } from './kinds.js';
import { type Block, Landmark, type Region, Sums } from './region.js';
import { FRAME_LANDMARKS, liesInClutter, liesInFrame, type Series, type Structure } from './structure.js';
import { Category } from './words.js';

// In letters.
const LONGEST_LABEL = 120;
const LONGEST_NOTE = 400;
// In blocks.
const LARGEST_HEADER = 3;
const LARGEST_LIST = 500;
const NEAR_HEADING = 2;
const NEAR_LEAD = 3;
const NEAR_END = 4;
const NEAR_HEADLINE = 12;
const MOST_LEVELS_UP = 4;
/** What a chance is multiplied by, where keeping the block by mistake costs far less than losing it. */
const FAVOR = 4;
const TABLE_FAVOR = 2;
/** What is named so stands apart from the text, and is no label or example of it. */
const APART = Named.Comments | Named.Teasers | Named.Overlay;

function hasFewLinks({ linkLength, length }: Region): boolean {
  return 4 * linkLength < length;
}

/** A box of prose, or a short warning or row of figures ahead of more text, in something that is no furniture itself. */
function isAside(region: Region): boolean {
  const { kinds, landmarks, parent } = region;
  if (!liesInClutter(region) || liesInClutter(parent) || liesInFrame(region)) return false;
  if (kinds & (APART | Named.Details) || region.controls > 0 || !hasFewLinks(region)) return false;
  // Figures that every post has are its author's statistics.
  const isBrief = region.sentences > 0 || (region.digits > 0 && region.likes === 1);
  const isWarning = isBrief && (landmarks & Landmark.Aside) !== 0 && region.end < parent.end;
  return isWarning || 2 * region.prose > region.length;
}

function isCaption(region: Region): boolean {
  const isMarked = (region.roles & Role.Caption || region.kinds & Named.Figure) !== 0;
  return isMarked && region.size === 1 && !liesInClutter(region) && 2 * region.linkLength <= region.length;
}

/** An article may have its notes in its footer. */
function isNote(block: Block): boolean {
  const isInText = (block.landmarks & (Landmark.Main | Landmark.Article)) !== 0 || !liesInFrame(block);
  return (block.kinds & Named.Notes) !== 0 && block.length < LONGEST_NOTE && isInText;
}

/** Of the page, or of one of several cards or posts. It is short, and says the most about them. */
function isTitle({ level, likes, kinds }: Block): boolean {
  return level === 1 || (likes >= FEWEST_CARDS && !(kinds & Named.Teasers));
}

export class KeepRules {
  private readonly blocks: Block[];
  /** By region: the best chance of a paragraph that stands directly in it. */
  private readonly paragraphs: Float64Array;
  /** Lengths, each times its block's chance. */
  private readonly likely: Sums;

  /** `chances` is by block, and `apply` changes it. */
  constructor(
    private readonly structure: Structure,
    private readonly chances: Float64Array,
  ) {
    this.blocks = structure.blocks;
    this.paragraphs = new Float64Array(structure.regions.length);
    this.likely = Sums.of(structure.blocks, (block) => block.length * this.chanceOf(block));
    for (const { prose, parent, first } of structure.blocks) {
      if (prose > 0) this.paragraphs[parent.index] = Math.max(this.textIn(parent), chances[first] as number);
    }
  }

  apply(): void {
    const { type } = this.structure;
    const isThread = type === PageType.Thread;
    for (const region of this.structure.regions) {
      const { item, likes, parent, end } = region;
      const after = end < parent.end ? (this.chances[end] as number) : 0;
      if (isAside(region)) this.raise(region, Math.max(this.textIn(parent), after));
      else if (isCaption(region)) this.raise(region, this.textAround(region));
      const opener = this.openerOf(region);
      if (opener !== undefined) this.raise(region, this.chanceOf(opener));
      if (item === region && (isThread ? likes > 1 : isProduct(region))) this.keepItem(region);
    }
    this.keepReference();
    this.keepLabels();
    // Many forums repeat the thread's title above each post.
    const headings = this.blocks.filter(({ level, copies }) => level > 0 && !(isThread && copies > 0)).reverse();
    for (const heading of headings) this.keepHeading(heading);
    if (this.structure.hasHeadline) this.keepHeadline();
    // Manuals and threads have no cards, and their doubtful headings are those of a banner or a sidebar.
    if (type !== PageType.Manual && !isThread)
      for (const heading of headings) if (isTitle(heading)) this.favor(heading);
    this.keepTablesWhole();
  }

  private textIn({ index }: Region): number {
    return this.paragraphs[index] as number;
  }

  private chanceOf({ first }: Block): number {
    return this.chances[first] as number;
  }

  private raise({ first, end }: Region, chance: number): void {
    for (let index = first; index < end; index++) this.chances[index] = Math.max(this.chances[index] as number, chance);
  }

  /** That of the nearest paragraphs, a few containers up at most. */
  private textAround({ parent }: Region, levels = MOST_LEVELS_UP): number {
    return this.textIn(parent) || (levels > 1 ? this.textAround(parent, levels - 1) : 0);
  }

  /** The block that a region goes on from: the sentence before it, a line that ends in a colon, or its own heading. */
  private openerOf(region: Region): Block | undefined {
    const [before, first] = [this.blocks[region.first - 1], this.blocks[region.first] as Block];
    if (liesInClutter(region) || region.withHeadline === region || this.chanceOf(first) === 0) return undefined;
    if (first.level > 0) return region.prose === 0 && region.size <= LARGEST_CARD ? first : undefined;
    // Lists can nest without end, and each is gone through once more.
    if (region.size > LARGEST_LIST || before?.parent !== region.parent) return undefined;
    const isItems = before.ending === Category.Colon && first.roles & ~before.roles & (Role.List | Role.Table);
    const isProse = region.path === before.path && first.prose > 0 && first.sentences > 0 && first.copies === 0;
    return isItems || (isProse && region.first !== this.structure.survey.lastRule) ? before : undefined;
  }

  /** What names a card or a post stays with anything else that is said in it. */
  private keepItem(item: Region): void {
    const { first, end } = item;
    // A long post is read at its two ends, so that nested replies take no more than linear time.
    const middle = Math.min(end, first + LARGEST_CARD);
    const ends = [...this.blocks.slice(first, middle), ...this.blocks.slice(Math.max(middle, end - NEAR_END), end)];
    const best = ends.reduce((chance, block) => Math.max(chance, this.chanceOf(block)), 0);
    const names = this.structure.type === PageType.Thread ? bylineIn(ends, this.structure) : nameAndPriceIn(ends);
    for (const block of names) if (block !== undefined) this.raise(block, best);
  }

  /** Code, notes and the entries of an API are always kept. */
  private keepReference(): void {
    let keptEnd = 0;
    for (const block of this.blocks) {
      const { isEntry, roles, kinds } = block;
      const isReference = (isEntry || roles & Role.Preformatted) && !liesInFrame(block);
      if (!(isReference || isNote(block)) || kinds & APART) continue;
      const { first, end } = isEntry ? block.parent : block;
      if (end > keptEnd) this.chances.fill(1, first, end);
      keptEnd = Math.max(keptEnd, end);
    }
  }

  /** A label stays with what it labels: a card's title, a question, a post's author, a file's name. */
  private keepLabels(): void {
    for (const region of this.structure.regions.toReversed()) {
      if (region.end === region.parent.end || (region.prose > 0 && region.size > 1)) continue;
      const label = this.blocks[region.first] as Block;
      const next = this.blocks[region.end] as Block;
      if (this.chanceOf(next) > this.chanceOf(label) && this.labels(label, next))
        this.raise(label, this.chanceOf(next));
    }
  }

  private labels(label: Block, next: Block): boolean {
    // Only what a rule has dropped has no chance at all.
    if (this.chanceOf(label) === 0) return false;
    if (label.length > LONGEST_LABEL || label.ending === Category.Ellipsis || next.level > 0) return false;
    if (liesInFrame(label) || label.kinds & ~next.kinds & (APART | Named.Furniture)) return false;
    if (next.roles & Role.Preformatted) return label.length > label.controlLength;
    // Otherwise it takes a pattern: several of its shape, with words of their own, ahead of several of another.
    const { size, copies, length } = this.structure.series[label.first] as Series;
    return size > 1 && 2 * copies < length && next.prose > 0 && next.likes > 1 && next.path !== label.path;
  }

  /** With the first text of its section. A lone heading that links away is a teaser. */
  private keepHeading(heading: Block): void {
    const { parent, first, level } = heading;
    if (heading.landmarks & FRAME_LANDMARKS || (heading.teasers > 0 && heading.likes === 1)) return;
    const isInHeader = parent.first === first && parent.size <= LARGEST_HEADER && parent.prose === heading.prose;
    const { end } = isInHeader ? parent.parent : parent;
    for (const below of this.blocks.slice(first + 1, Math.min(end, first + 1 + NEAR_HEADING))) {
      if ((below.level > 0 && below.level <= level) || heading.kinds & ~below.kinds & APART) return;
      this.raise(heading, this.chanceOf(below));
    }
  }

  /** Gives it the benefit of the doubt. */
  private favor(block: Block): void {
    this.raise(block, Math.min(1, FAVOR * this.chanceOf(block)));
  }

  /** With the lead below it, and with the first price, which is that of what the page is about. */
  private keepHeadline(): void {
    const { headline } = this.structure;
    const near = this.blocks.slice(headline.first, headline.first + NEAR_HEADLINE);
    this.raise(headline, 1);
    const isOwn = (block: Block) =>
      block.linkLength === 0 && !liesInFrame(block) && !(block.kinds & APART) && !(block.landmarks & Landmark.Aside);
    const price = near.find((block) => isPrice(block) && isOwn(block));
    if (price !== undefined) this.raise(price, 1);
    const lead = near.slice(1, 1 + NEAR_LEAD).find(({ prose }) => prose > 0);
    if (lead !== undefined && isOwn(lead)) this.favor(lead);
  }

  /**
   * Each gets twice the mean chance of its cells, or more if it has much of the page's likely text. One that holds another
   * table lays out the page, even with a row of headings.
   */
  private keepTablesWhole(): void {
    const { tables, page } = this.structure.survey;
    for (const [index, { element, region }] of tables.entries()) {
      const holdsTable = region.holds(tables[index - 1]?.region.first ?? -1);
      if (holdsTable || region.size === 1 || !isDataTable(element, page)) continue;
      const isInText = this.likely.over(region) > 0 && hasFewLinks(region) && !liesInClutter(region);
      const likely = Math.min(1, (TABLE_FAVOR * this.likely.over(region)) / Math.min(region.length, this.likely.total));
      const chance = Math.max(likely, isInText ? this.textIn(region.parent) : 0);
      this.chances.fill(chance, region.first, region.end);
    }
  }
}

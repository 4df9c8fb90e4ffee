// What has a weight of its own besides words and names: a few coarse facts about each region, each as a small number.
import { Named, PageType } from './kinds.js';
import { linksAway } from './markup.js';
import { type Block, Landmark, type Region } from './region.js';
import type { Series, Structure } from './structure.js';

enum Trait {
  Names,
  Branch,
  // Of a block.
  Shape,
  Ending,
  Repetition,
  Contents,
  Series,
  Distance,
  Landmarks,
  ManualShape,
  ManualPlace,
  // Of a region with several blocks.
  GroupShape,
  Parts,
  GroupText,
  Count,
}

/** A trait is a number below 32, and up to four flags. Each combination of them has a weight. */
const VALUES = 32 * 16;
/** Weights are by slot, and the lowest slots stand for traits. */
export const TRAIT_SLOTS = Trait.Count * VALUES;

/** How many binary digits the whole part of `amount` has, up to `most`. */
function order(amount: number, most: number): number {
  return Math.min(32 - Math.clz32(amount), most);
}

/** One of eight orders of length of its average block, with few, some or only links. */
function shapeOf({ size, length, linkLength }: Region): number {
  return 3 * order(length / size / 8, 7) + +(5 * linkLength > length) + +(4 * linkLength > 3 * length);
}

/** Whether it is inside something, outside of it, or on a page that has next to none of it. */
function sideOf(inside: number, share: number): number {
  return inside ? 2 : +(share > 0.1);
}

export class Traits {
  /** The slots of the region that was read last, up to the count that `read` gave. */
  readonly slots: number[] = [];
  private count = 0;
  /** Comments and repeated text are another matter in a thread. */
  private readonly inThread: boolean;

  constructor(private readonly structure: Structure) {
    this.inThread = structure.type === PageType.Thread;
  }

  read(region: Region): number {
    const { parent, kinds } = region;
    this.count = 0;
    if (region.size === 1) this.block(region as Block);
    else this.group(region);
    if (kinds !== parent.kinds) this.add(Trait.Names, order(kinds & ~parent.kinds, 9), this.inThread);
    if (parent.withHeadline === parent && region.withHeadline !== region) this.branch(region);
    return this.count;
  }

  private add(trait: Trait, value: number, a = false, b = false, c = false, d = false): void {
    this.slots[this.count++] = trait * VALUES + value + (a ? 32 : 0) + (b ? 64 : 0) + (c ? 128 : 0) + (d ? 256 : 0);
  }

  private shareOfProse(prose: number): number {
    return prose / (this.structure.root.prose + 1);
  }

  private block(block: Block): void {
    const { root, headline, hasHeadline, bodyProse, type, survey } = this.structure;
    const { first, length, landmarks, repeats, copies } = block;
    const series = this.structure.series[first] as Series;
    const inMain = sideOf(landmarks & Landmark.Main, this.structure.inMain / root.length);
    const inArticle = sideOf(landmarks & Landmark.Article, this.structure.inArticle / root.length);
    const inBody = sideOf(block.kinds & Named.Body, this.shareOfProse(bodyProse));
    this.add(Trait.Shape, shapeOf(block), block.sentences > 0);
    this.add(Trait.Ending, block.ending, length > 60);
    this.add(Trait.Repetition, order(length / 16, 4), repeats > 0, copies > 0, this.inThread);
    const repetition = +(repeats > 0) + +(copies > 0);
    this.add(Trait.Contents, repetition, length > 40, block.controls > 0, block.prices > 0, block.images > 0);
    this.add(Trait.Series, 5 * order(16 * this.shareOfProse(series.prose), 5) + order(series.size - 1, 4));
    this.add(Trait.Distance, order(Math.abs(first - headline.first) / 2, 7), first < headline.first, hasHeadline);
    this.add(Trait.Landmarks, 9 * inArticle + 3 * inMain + inBody);
    if (type !== PageType.Manual) return;
    // A manual's furniture stands at its two ends, and all between them is text, however much it looks like a menu.
    const isBefore = first < headline.first;
    const followsRule = first >= survey.lastRule;
    this.add(Trait.ManualShape, order(length / 16, 3), isBefore, 2 * block.linkLength > length, linksAway(block));
    this.add(Trait.ManualPlace, order(root.end - first - 1, 4), isBefore, followsRule, block.level > 0, first === 0);
  }

  private group(region: Region): void {
    const { size, length, teasers, prices, controls, images, likes, parent } = region;
    const share = this.shareOfProse(region.prose);
    const thirdsOf = (part: number) => ((3 * part) / length) | 0;
    this.add(Trait.GroupShape, shapeOf(region), share > 0.08, share > 0.4);
    const isItem = +(likes > parent.likes);
    this.add(Trait.Parts, isItem, 8 * teasers > size, 12 * prices > size, 8 * controls > size, 5 * images > size);
    this.add(Trait.GroupText, 4 * thirdsOf(region.sentences) + thirdsOf(region.copies), 20 * region.digits > length);
  }

  /** A region that stands beside the way to the headline: how much prose lies beside it, and between the two. */
  private branch({ first, end, parent, prose }: Region): void {
    const headline = this.structure.headline.first;
    const isBefore = first < headline;
    const between = Math.abs(this.structure.prose.between(headline, isBefore ? end : first));
    const beside = order(8 * this.shareOfProse(parent.prose - prose), 3);
    this.add(Trait.Branch, 6 * beside + order(between / 128, 5), isBefore);
  }
}

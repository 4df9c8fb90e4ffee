// What has a weight of its own besides words and names: a few coarse facts about each region, each as a small number.
import { PageType } from './head.js';
import { Kind } from './kinds.js';
import { type Block, Landmark, type Region } from './region.js';
import type { Series, Structure } from './structure.js';

/** How many values a trait may have. */
const VALUES = 64;
const TRAITS = 13;
/** Weights are by slot, and the lowest slots stand for traits. */
export const TRAIT_SLOTS = TRAITS * VALUES;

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
  private readonly inThread: number;

  constructor(private readonly structure: Structure) {
    this.inThread = +(structure.head.type === PageType.Thread);
  }

  read(region: Region): number {
    const { parent, kinds } = region;
    this.count = 0;
    if (region.size === 1) this.block(region as Block);
    else this.group(region);
    if (kinds !== parent.kinds) this.add(0, 2 * order(kinds & ~parent.kinds, 8) + this.inThread);
    if (parent.withHeadline === parent && region.withHeadline !== region) this.branch(region);
    return this.count;
  }

  private add(trait: number, value: number): void {
    this.slots[this.count++] = trait * VALUES + value;
  }

  private block(block: Block): void {
    const { root, headline, hasHeadline, inMain, inArticle, bodyProse } = this.structure;
    const { first, length, landmarks } = block;
    const series = this.structure.series[first] as Series;
    const repetition = +(block.repeats > 0) + +(block.copies > 0);
    const distance = order(Math.abs(first - headline.first) / 2, 7);
    const inBody = sideOf(block.kinds & Kind.Body, bodyProse / (root.prose + 1));
    const inLandmarks =
      sideOf(landmarks & Landmark.Main, inMain / root.length) +
      3 * sideOf(landmarks & Landmark.Article, inArticle / root.length);
    this.add(1, 2 * shapeOf(block) + +(block.sentences > 0));
    this.add(2, 2 * block.ending + +(length > 60));
    this.add(12, 2 * (3 * order(length / 16, 4) + repetition) + this.inThread);
    this.add(3, 16 * repetition + 8 * +(length > 40) + 4 * block.controls + 2 * block.prices + +(block.images > 0));
    this.add(4, 5 * order((16 * series.prose) / (root.prose + 1), 5) + order(series.size - 1, 4));
    this.add(5, 4 * distance + 2 * +(first < headline.first) + +hasHeadline);
    this.add(6, 3 * inLandmarks + inBody);
  }

  private group(region: Region): void {
    const { size, length, prose, teasers, prices, controls, images, likes, parent } = region;
    const share = prose / (this.structure.root.prose + 1);
    const parts = 8 * +(8 * teasers > size) + 4 * +(12 * prices > size) + 2 * +(8 * controls > size);
    const thirdsOf = (part: number) => ((3 * part) / length) | 0;
    this.add(share > 0.4 ? 8 : 7, 2 * shapeOf(region) + +(share > 0.08));
    this.add(9, 2 * (parts + +(5 * images > size)) + +(likes > parent.likes));
    this.add(10, 8 * thirdsOf(region.sentences) + 2 * thirdsOf(region.copies) + +(20 * region.digits > length));
  }

  /** A region that stands beside the way to the headline: how much prose lies between them, and beside it. */
  private branch({ first, end, parent, prose }: Region): void {
    const { root, headline } = this.structure;
    const isBefore = first < headline.first;
    const between = isBefore
      ? this.structure.prose.between(end, headline.first)
      : this.structure.prose.between(headline.first, first);
    this.add(
      11,
      12 * order((8 * (parent.prose - prose)) / (root.prose + 1), 3) + 2 * order(between / 128, 5) + +isBefore,
    );
  }
}

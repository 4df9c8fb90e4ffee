// The trained model: how it is stored, and how it scores. test/train writes this format.
import { Features } from './features.js';
import { FirstScores, SLOTS } from './first-scores.js';
import type { Block } from './region.js';
import type { Series, Structure } from './structure.js';

/** Each is in base64. A tree has `LEAVES` places in each of the last three, and its forks go level by level from 1. */
export interface PackedModel {
  /** In order of slot: a byte for the step from the slot before, then a signed byte of weight. */
  weights: string;
  /** A byte for the feature that each fork tests, and the top half of a float for its limit. */
  features: string;
  limits: string;
  /** Signed bytes. */
  leaves: string;
}

export const DEPTH = 4;
export const LEAVES = 1 << DEPTH;
export const LEAF_UNIT = 1 / 128;
/** How much of the first score the trees start from. */
export const CARRIED = 0.8;

const SURELY_MAIN = 3;
const SURELY_CLUTTER = -2.2;
const LETTERS_PER_POINT = 20;
const MOST_POINTS = 4;
/** Blocks of one series whose first scores are this close get the same from the trees, which halves their work. */
const ALIKE = 0.6;

/** Whether a first score is final, which spares the trees most blocks. The longer the text, the lower it must be. */
export function isSettled(score: number, { length }: Block): boolean {
  return score > SURELY_MAIN || score < SURELY_CLUTTER - Math.min(length / LETTERS_PER_POINT, MOST_POINTS);
}

function bytesOf(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** Every tree is complete, so a walk down it needs no branch: the children of fork n are 2n and 2n + 1. */
export class Model {
  /** By slot. */
  readonly weights = new Int8Array(SLOTS);
  private readonly features: Uint8Array;
  private readonly limits: Float32Array;
  private readonly leaves: Int8Array;

  constructor(packed: PackedModel) {
    const weights = bytesOf(packed.weights);
    for (let at = 0, slot = 0; at < weights.length; at += 2) {
      slot += weights[at] as number;
      this.weights[slot] = weights[at + 1] as number;
    }
    const halves = new DataView(bytesOf(packed.limits).buffer);
    this.features = bytesOf(packed.features);
    this.limits = new Float32Array(Uint32Array.from(this.features, (_, at) => halves.getUint16(2 * at) << 16).buffer);
    this.leaves = new Int8Array(bytesOf(packed.leaves).buffer);
  }

  /** For each block, the log-odds that it is main content. */
  score(structure: Structure): Float64Array {
    const first = new FirstScores(structure, this.weights);
    const features = new Features(structure, first);
    const scores = first.scores.slice();
    // By series: the first score of the last block that the trees saw, and what they added to it.
    const seen = new Float64Array(structure.allSeries.length).fill(Number.POSITIVE_INFINITY);
    const added = new Float64Array(structure.allSeries.length);
    for (const block of structure.blocks) {
      const score = scores[block.first] as number;
      if (isSettled(score, block)) continue;
      const { index } = structure.series[block.first] as Series;
      if (Math.abs(score - (seen[index] as number)) > ALIKE) {
        seen[index] = score;
        added[index] = this.sumOfTrees(features.describe(block));
      }
      scores[block.first] = CARRIED * score + (added[index] as number);
    }
    return scores;
  }

  private sumOfTrees(row: Float32Array): number {
    const { features, limits, leaves } = this;
    let sum = 0;
    for (let tree = 0; tree < leaves.length; tree += LEAVES) {
      let fork = 1;
      for (let level = 0; level < DEPTH; level++) {
        fork = 2 * fork + +((row[features[tree + fork] as number] as number) >= (limits[tree + fork] as number));
      }
      sum += leaves[tree + fork - LEAVES] as number;
    }
    return sum * LEAF_UNIT;
  }
}

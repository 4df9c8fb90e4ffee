// The trained model: how it is stored, and how it scores. test/train writes this format.
import type { Facts } from './facts.js';
import { Features } from './features.js';
import type { Impressions, Lexicon } from './impressions.js';
import { kindTable } from './kinds.js';
import { NAME_HASHES } from './words.js';

/** Both are in base64. */
export interface PackedModel {
  /** For each name or shape, three bytes of hash and a signed byte of weight. */
  weights: string;
  /** For each tree, its forks level by level (a feature's byte, then the top half of a float), then its leaves' bytes. */
  trees: string;
}

export const DEPTH = 6;
export const LEAVES = 1 << DEPTH;
export const LEAF_UNIT = 1 / 256;
/** A first score this far from 0 is final, which spares the trees half of all blocks. */
export const SETTLED = 4.5;
/** How much of the first score the trees start from. */
export const CARRIED = 0.3;

const WEIGHT_BYTES = 4;
const FORK_BYTES = 3;
const TREE_BYTES = FORK_BYTES * (LEAVES - 1) + LEAVES;

function bytesOf(base64: string): DataView {
  const text = atob(base64);
  const bytes = new DataView(new ArrayBuffer(text.length));
  for (let at = 0; at < text.length; at++) bytes.setUint8(at, text.charCodeAt(at));
  return bytes;
}

/** Every tree is complete, so a walk down it needs no branch: the children of fork n are 2n and 2n + 1. */
export class Model implements Lexicon {
  readonly weights = new Int8Array(NAME_HASHES);
  readonly kinds = kindTable();
  private readonly features: Uint8Array;
  private readonly limits: Float32Array;
  private readonly leaves: Int8Array;

  constructor(packed: PackedModel) {
    const weights = bytesOf(packed.weights);
    for (let at = 0; at < weights.byteLength; at += WEIGHT_BYTES) {
      this.weights[weights.getUint32(at) >>> 8] = weights.getInt8(at + 3);
    }
    const trees = bytesOf(packed.trees);
    const size = (trees.byteLength / TREE_BYTES) * LEAVES;
    const limits = new Uint32Array(size);
    this.features = new Uint8Array(size);
    this.limits = new Float32Array(limits.buffer);
    this.leaves = new Int8Array(size);
    for (let tree = 0, at = 0; tree < size; tree += LEAVES) {
      for (let fork = 1; fork < LEAVES; fork++, at += FORK_BYTES) {
        this.features[tree + fork] = trees.getUint8(at);
        limits[tree + fork] = trees.getUint16(at + 1) << 16;
      }
      for (let leaf = 0; leaf < LEAVES; leaf++) this.leaves[tree + leaf] = trees.getInt8(at++);
    }
  }

  /** For each block, the log-odds that it is main content. */
  score(facts: Facts, impressions: Impressions): Float64Array {
    const features = new Features(facts, impressions);
    const scores = impressions.scores.slice();
    for (let index = 0; index < scores.length; index++) {
      const first = scores[index] as number;
      if (Math.abs(first) < SETTLED) scores[index] = CARRIED * first + this.sumOfTrees(features.describe(index));
    }
    return scores;
  }

  /** Trees are taken in pairs, so that the processor can work on one while it waits for the other. */
  private sumOfTrees(row: Float32Array): number {
    const { features, limits, leaves } = this;
    let sum = 0;
    for (let tree = 0, other = LEAVES; other < leaves.length; tree += 2 * LEAVES, other += 2 * LEAVES) {
      let a = 1;
      let b = 1;
      for (let level = 0; level < DEPTH; level++) {
        a = 2 * a + +((row[features[tree + a] as number] as number) >= (limits[tree + a] as number));
        b = 2 * b + +((row[features[other + b] as number] as number) >= (limits[other + b] as number));
      }
      sum += (leaves[tree + a - LEAVES] as number) + (leaves[other + b - LEAVES] as number);
    }
    return sum * LEAF_UNIT;
  }
}

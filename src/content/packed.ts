// The model as it ships, and how it is read. test/train writes this format.
import type { Lexicon } from './impressions.js';

/** Base64 throughout. */
export interface PackedModel {
  /** For each word, three bytes of hash and a signed byte of weight. */
  names: string;
  words: string;
  /** For each tree, its forks level by level (a feature, then the top half of a float), then its leaves. */
  rounds: string[];
}

export interface Model extends Lexicon {
  rounds: Forest[];
}

export const DEPTH = 6;
export const LEAVES = 1 << DEPTH;
export const WEIGHT_UNIT = 1 / 32;
export const LEAF_UNIT = 1 / 128;
const TREE_BYTES = 3 * (LEAVES - 1) + LEAVES;

function bytesOf(base64: string): DataView {
  return new DataView(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)).buffer);
}

/** Every tree is complete, so that a walk down it needs no branch: the children of fork n are 2n and 2n + 1. */
export class Forest {
  private readonly features: Uint8Array;
  private readonly limits: Float32Array;
  private readonly leaves: Int8Array;

  constructor(packed: string) {
    const bytes = bytesOf(packed);
    const size = (bytes.byteLength / TREE_BYTES) * LEAVES;
    const limits = new Uint32Array(size);
    this.features = new Uint8Array(size);
    this.limits = new Float32Array(limits.buffer);
    this.leaves = new Int8Array(size);
    for (let tree = 0, at = 0; tree < size; tree += LEAVES) {
      for (let fork = 1; fork < LEAVES; fork++, at += 3) {
        this.features[tree + fork] = bytes.getUint8(at);
        limits[tree + fork] = bytes.getUint16(at + 1) << 16;
      }
      for (let leaf = 0; leaf < LEAVES; leaf++) this.leaves[tree + leaf] = bytes.getInt8(at++);
    }
  }

  score(row: Float32Array): number {
    const { features, limits, leaves } = this;
    let sum = 0;
    for (let tree = 0; tree < leaves.length; tree += LEAVES) {
      let fork = 1;
      for (let level = 0; level < DEPTH; level++) {
        const value = row[features[tree + fork] as number] as number;
        fork = 2 * fork + Number(value >= (limits[tree + fork] as number));
      }
      sum += leaves[tree + fork - LEAVES] as number;
    }
    return sum * LEAF_UNIT;
  }
}

function unpackWeights(packed: string): Map<number, number> {
  const bytes = bytesOf(packed);
  const weights = new Map<number, number>();
  for (let at = 0; at < bytes.byteLength; at += 4) {
    weights.set(bytes.getUint32(at) >>> 8, bytes.getInt8(at + 3) * WEIGHT_UNIT);
  }
  return weights;
}

export function unpack({ names, words, rounds }: PackedModel): Model {
  return { names: unpackWeights(names), words: unpackWeights(words), rounds: rounds.map((each) => new Forest(each)) };
}

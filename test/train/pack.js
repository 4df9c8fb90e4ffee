// Packs what was learnt in the format of src/page/content/model.ts.
import { product } from './product.js';

const { DEPTH, LEAVES, LEAF_UNIT, WEIGHT_UNIT } = product;

const LONGEST_STEP = 255;
const signedByte = (value) => Math.max(-127, Math.min(127, Math.round(value)));

export function packWeights(terms) {
  const bytes = [];
  let last = 0;
  for (const { slot, weight } of terms.toSorted((a, b) => a.slot - b.slot)) {
    // A step too long for a byte passes through slots without a weight.
    for (; slot - last > LONGEST_STEP; last += LONGEST_STEP) bytes.push(LONGEST_STEP, 0);
    bytes.push(slot - last, signedByte(weight / WEIGHT_UNIT));
    last = slot;
  }
  return Buffer.from(bytes).toString('base64');
}

/** The top half of the least such float that is not below `limit`. */
function halfOf(limit) {
  const [bits] = new Uint32Array(Float32Array.of(limit).buffer);
  return (limit > 0 ? bits + 0xffff : bits) >>> 16;
}

/** A leaf above the last level is copied to all the places below it. */
export function packTrees({ trees }) {
  const [features, limits, leaves] = [1, 2, 1].map((bytes) => Buffer.alloc(bytes * LEAVES * trees.length));
  for (const [index, tree] of trees.entries()) {
    const place = (node, fork, level) => {
      const [value, at] = [tree.split_conditions[node], index * LEAVES + fork];
      if (level === DEPTH) return leaves.writeInt8(signedByte(value / LEAF_UNIT), at - LEAVES);
      const isLeaf = tree.left_children[node] < 0;
      if (!isLeaf) {
        features.writeUInt8(tree.split_indices[node], at);
        limits.writeUInt16BE(halfOf(value), 2 * at);
      }
      place(isLeaf ? node : tree.left_children[node], 2 * fork, level + 1);
      place(isLeaf ? node : tree.right_children[node], 2 * fork + 1, level + 1);
    };
    place(0, 1, 0);
  }
  return {
    features: features.toString('base64'),
    limits: limits.toString('base64'),
    leaves: leaves.toString('base64'),
  };
}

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
function packTree(tree) {
  const forks = Buffer.alloc(3 * (LEAVES - 1));
  const leaves = Buffer.alloc(LEAVES);
  const place = (node, fork, level) => {
    const value = tree.split_conditions[node];
    if (level === DEPTH) return leaves.writeInt8(signedByte(value / LEAF_UNIT), fork - LEAVES);
    const isLeaf = tree.left_children[node] < 0;
    if (!isLeaf) {
      forks.writeUInt8(tree.split_indices[node], 3 * (fork - 1));
      forks.writeUInt16BE(halfOf(value), 3 * (fork - 1) + 1);
    }
    place(isLeaf ? node : tree.left_children[node], 2 * fork, level + 1);
    place(isLeaf ? node : tree.right_children[node], 2 * fork + 1, level + 1);
  };
  place(0, 1, 0);
  return Buffer.concat([forks, leaves]);
}

export function packTrees({ trees }) {
  return Buffer.concat(trees.map(packTree)).toString('base64');
}

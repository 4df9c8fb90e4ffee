// Hands rows to XGBoost, and packs what it learns in the format of src/content/model.ts.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { product, SCRATCH } from './product.js';

const { DEPTH, LEAVES, LEAF_UNIT, WEIGHT_UNIT } = product;

/** `arrays` are typed arrays by name. Gives one model for each fold in `job.leftOut`. */
export function fit(arrays, job) {
  const folder = mkdtempSync(join(SCRATCH, 'fit-'));
  try {
    for (const [name, array] of Object.entries(arrays)) writeFileSync(join(folder, name), array);
    writeFileSync(join(folder, 'job.json'), JSON.stringify(job));
    const script = join(import.meta.dirname, 'fit.py');
    const options = { maxBuffer: 2 ** 30, stdio: ['ignore', 'pipe', 'inherit'] };
    return JSON.parse(execFileSync(process.env.PYTHON ?? 'python3', [script, join(folder, 'job.json')], options));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const LONGEST_STEP = 255;
const signedByte = (value) => Math.max(-127, Math.min(127, Math.round(value)));

/** Of two terms with one hash, the first counts. */
export function packWeights(terms) {
  const kept = terms.filter(({ weight }) => signedByte(weight / WEIGHT_UNIT) !== 0);
  const bytes = [];
  let last = 0;
  for (const { hash, weight } of kept.sort((a, b) => a.hash - b.hash)) {
    if (hash === last && bytes.length > 0) continue;
    // A step too long for a byte passes through hashes without a weight.
    for (; hash - last > LONGEST_STEP; last += LONGEST_STEP) bytes.push(LONGEST_STEP, 0);
    bytes.push(hash - last, signedByte(weight / WEIGHT_UNIT));
    last = hash;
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

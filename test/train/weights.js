// Learns the weights that `FirstScores` sums: a logistic regression, by AdaGrad on one page at a time.
// A library would need each region's terms again for every block inside it. Here they pass down the tree once.
import { HINTS } from './hints.js';
import { product } from './product.js';
import { randomNumbers } from './random.js';

const { SLOTS, TRAIT_SLOTS, WEIGHT_UNIT, slotOf } = product;

/** A name or word must stand on this many sites, so that none can name a site. */
const LEAST_SITES = 8;
const MOST_WEIGHTS = 2200;
const PASSES = 8;
/** The result is the mean of the weights at every so many pages of the later passes. */
const PAGES_PER_SAMPLE = 500;
const RATE = 0.15;
// How hard a weight is pulled toward its hint, and toward 0, in one pass.
const RIDGE = 0.5;
const LASSO = 0.015;
/** A short label says the most in the fewest words, so here a block's length counts for less than it does in F1. */
const FLATTENING = 0.4;

const sum = (values) => values.reduce((total, value) => total + value, Number.MIN_VALUE);

/** A page as flat arrays. Each region but the last has the terms from `starts[index]` to `starts[index + 1]`. */
function termsOf({ structure, targets, weights, importance, site, fold }) {
  const { regions, blocks, root, survey } = structure;
  const traits = new product.Traits(structure);
  const [slots, shares, starts] = [[], [], [0]];
  const add = (slot, share) => slots.push(slot) && shares.push(share);
  for (const region of regions.slice(0, -1)) {
    const block = blocks[region.first];
    for (let at = region.namesStart; at < region.namesEnd; at++)
      add(slotOf(survey.names[at]), product.nameShare(region, root));
    if (product.goesByWords(region, structure))
      for (let at = block.wordsStart; at < block.wordsEnd; at++)
        add(slotOf(survey.words[at]), product.wordShare(block));
    for (let at = traits.read(region) - 1; at >= 0; at--) add(traits.slots[at], 1);
    starts.push(slots.length);
  }
  const flattened = weights.map((weight, index) => weight / (blocks[index].length + 10) ** FLATTENING);
  const scale = (importance * Math.min(2, sum(weights))) / sum(flattened);
  return {
    site,
    fold,
    slots: Int32Array.from(slots),
    shares: Float32Array.from(shares),
    starts: Int32Array.from(starts),
    distinct: Int32Array.from(new Set(slots)),
    parents: Int32Array.from(regions, ({ parent }) => parent.index),
    targets: Float32Array.from(regions, ({ first }) => targets[first]),
    weights: Float32Array.from(regions, ({ first, size }) => (size === 1 ? scale * flattened[first] : 0)),
  };
}

/** By slot, how many of the lists have it. */
function countSlots(lists) {
  const counts = new Int32Array(SLOTS);
  for (const list of lists) for (const slot of list) counts[slot]++;
  return counts;
}

function countSites(pages) {
  const bySite = new Map(pages.map(({ site }) => [site, new Set()]));
  for (const { site, distinct } of pages) for (const slot of distinct) bySite.get(site).add(slot);
  return countSlots(bySite.values());
}

/** Adds the page's gradient. Scores pass down the tree, and errors back up it. */
function addGradient({ slots, shares, starts, parents, targets, weights }, table, gradient) {
  const last = parents.length - 1;
  const scores = new Float64Array(parents.length);
  for (let index = last - 1; index >= 0; index--) {
    let score = scores[parents[index]];
    for (let at = starts[index]; at < starts[index + 1]; at++) score += table[slots[at]] * shares[at];
    scores[index] = score;
  }
  const errors = new Float64Array(parents.length);
  for (let index = 0; index < last; index++) {
    if (weights[index] > 0) errors[index] = weights[index] * (product.chanceOf(scores[index]) - targets[index]);
    errors[parents[index]] += errors[index];
    for (let at = starts[index]; at < starts[index + 1]; at++) gradient[slots[at]] += errors[index] * shares[at];
  }
}

/** The weights that matter most, each as `{ slot, weight }`. */
function fit(pages) {
  const random = randomNumbers();
  const sites = countSites(pages);
  const uses = countSlots(pages.map(({ distinct }) => distinct));
  const hints = Float64Array.from(sites, (_, slot) => HINTS.get(slot) ?? 0);
  const [table, gradient, squares, total] = [hints.slice(), ...[0, 0.01, 0].map((at) => hints.map(() => at))];
  let samples = 0;
  for (let pass = 0; pass < PASSES; pass++) {
    const shuffled = pages.map((page) => ({ page, order: random() })).sort((a, b) => a.order - b.order);
    for (const [step, { page }] of shuffled.entries()) {
      addGradient(page, table, gradient);
      for (const slot of page.distinct) {
        if (sites[slot] < LEAST_SITES) continue;
        const pull = RIDGE * (table[slot] - hints[slot]) + LASSO * Math.sign(table[slot]);
        const slope = gradient[slot] + pull / uses[slot];
        gradient[slot] = 0;
        squares[slot] += slope * slope;
        table[slot] -= (RATE * slope) / Math.sqrt(squares[slot]);
      }
      if (2 * pass < PASSES || step % PAGES_PER_SAMPLE > 0) continue;
      samples++;
      for (let slot = 0; slot < SLOTS; slot++) total[slot] += table[slot];
    }
  }
  const worth = ({ slot, weight }) =>
    slot < TRAIT_SLOTS || HINTS.has(slot) ? SLOTS : Math.abs(weight) * Math.sqrt(sites[slot]);
  return Array.from(total, (each, slot) => ({ slot, weight: each / samples }))
    .filter(({ weight }) => Math.abs(weight) >= WEIGHT_UNIT / 2)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_WEIGHTS);
}

/** For each fold that is left out. */
export function fitWeights(examples, leftOut) {
  const pages = examples.map(termsOf);
  return leftOut.map((fold) => fit(pages.filter((page) => page.fold !== fold)));
}

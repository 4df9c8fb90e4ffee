// Trains the model's stages in turn: the weights of words, names and traits, then the trees.
import { packTrees, packWeights } from './pack.js';
import { product } from './product.js';
import { randomNumbers } from './random.js';
import { fitWeights } from './weights.js';
import { fitTrees } from './xgboost.js';

const NO_FOLD = -1;
/** What a page counts for, by its set and by its kind. Chinese pages and threads are few, and made-up pages many. */
const IMPORTANCE = { magic: 2, small: 0.7, forum: 1.6, threads: 0.7, manuals: 0.5 };
/** These kinds of page are the ones that lose text, so their main text counts for more, and their clutter for less. */
const PRONE_TO_LOSS = ['collection', 'listing', 'product', 'service'];
const LEANING = 1.4;
/** Weights are scaled so that a page's main text counts as this many rows. */
const PAGE_WEIGHT = 30;
/** Lighter rows are sampled, and made this heavy. */
const LIGHTEST_ROW = 0.1;

const TREES = {
  rounds: 120,
  parameters: {
    tree_method: 'hist',
    max_bin: 48,
    max_depth: product.DEPTH,
    eta: 0.19,
    // Labels are noisy, so a leaf has to rest on many pages.
    min_child_weight: 120,
    lambda: 300,
    colsample_bytree: 0.3,
  },
};

/** A label that holds far less than seems likely has often stopped short, so its page counts for less. */
function trustIn({ weights, targets }, scores) {
  const sumOf = (chanceAt) => weights.reduce((sum, weight, index) => sum + weight * chanceAt(index), Number.MIN_VALUE);
  const labelled = sumOf((index) => targets[index]);
  const likely = sumOf((index) => product.chanceOf(scores[index]));
  return Math.sqrt(Math.min(1, (2 * labelled) / (labelled + likely)));
}

/** The blocks that the trees learn from. One that the first scores get wrong is drawn more often, and weighs less. */
function rowsOf(page, table, random) {
  const { structure, targets, weights, importance, label, fold } = page;
  const first = new product.FirstScores(structure, table);
  const features = new product.Features(structure, first);
  const scale = PAGE_WEIGHT * importance * trustIn(page, first.scores);
  const leaning = PRONE_TO_LOSS.includes(label.type) ? LEANING : 1;
  return structure.blocks.flatMap((block, index) => {
    const [score, target] = [first.scores[index], targets[index]];
    const weight = scale * weights[index] * (target < 0.5 ? 1 / leaning : leaning);
    const chance = Math.min(1, (weight * (0.25 + 2 * Math.abs(target - product.chanceOf(score)))) / LIGHTEST_ROW);
    if (product.isSettled(score, block) || random() >= chance) return [];
    const values = features.describe(block).slice(0, features.size);
    return { values, target, weight: weight / chance, margin: product.CARRIED * score, fold };
  });
}

/** Gives the packed model of all the pages, and by fold the one that was trained without that fold. */
export function train(examples) {
  const pages = examples.map((page) => ({
    ...page,
    importance: (IMPORTANCE[page.set] ?? 1) * (IMPORTANCE[page.label.type] ?? 1),
  }));
  const leftOut = [...new Set(pages.map(({ fold }) => fold)), NO_FOLD];
  const weights = fitWeights(pages, leftOut).map(packWeights);
  // The trees learn from first scores of sites that the weights have not seen, as they will meet them in use.
  const tables = weights.map((each) => new product.Model({ weights: each, ...packTrees({ trees: [] }) }).weights);
  const random = randomNumbers();
  const rows = pages.flatMap((page) => rowsOf(page, tables[leftOut.indexOf(page.fold)], random));
  const models = fitTrees(rows, { leftOut, ...TREES }).map((trees, at) => ({
    weights: weights[at],
    ...packTrees(trees),
  }));
  return { whole: models.pop(), byFold: new Map(models.map((model, at) => [leftOut[at], model])) };
}

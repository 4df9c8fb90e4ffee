// Trains the model's two stages: the weights of names and shapes, then the trees.
import { product } from './product.js';
import { randomNumbers } from './random.js';
import { fit, packTrees, packWeights } from './xgboost.js';

const NO_FOLD = -1;
/** Weights are scaled so that a page's main text counts as this many rows. */
const PAGE_WEIGHT = 30;

const SETTINGS = {
  /** A name must stand on this many sites, so that none can name a site. */
  leastSites: 6,
  mostNames: 5000,
  /** Lighter rows are sampled, and made this heavy. */
  lightestRow: 0.15,
  linear: { booster: 'gblinear', updater: 'coord_descent', eta: 0.6, lambda: 3e-4, alpha: 0 },
  linearRounds: 12,
  trees: {
    booster: 'gbtree',
    tree_method: 'hist',
    max_bin: 48,
    max_depth: product.DEPTH,
    eta: 0.1,
    min_child_weight: 12,
    lambda: 30,
    colsample_bytree: 0.3,
  },
  /** An even number. */
  treeRounds: 100,
};

/** The blocks to learn from. `interest` raises a block's chance to be drawn, and lowers its weight to match. */
function sample(pages, interest) {
  const random = randomNumbers();
  const rows = [];
  for (const page of pages) {
    page.weights.forEach((share, index) => {
      const chance = Math.min(1, (share * PAGE_WEIGHT * interest(page, index)) / SETTINGS.lightestRow);
      if (random() < chance) rows.push({ page, index, weight: (share * PAGE_WEIGHT) / chance });
    });
  }
  return rows;
}

function columnsOf(rows, marginOf) {
  return {
    targets: Float32Array.from(rows, ({ page, index }) => page.targets[index]),
    weights: Float32Array.from(rows, ({ weight }) => weight),
    folds: Float32Array.from(rows, ({ page }) => page.fold),
    margins: Float32Array.from(rows, marginOf),
  };
}

/** Calls `add(key, value)` for each term of the sum that `Impressions` makes for a block. */
function termsOf(facts, block, add) {
  for (let { region } = block; region !== null; region = region.parent) {
    for (const hash of region.names) add(hash, product.nameShare(region, facts));
    const shape = product.regionShape(region, facts);
    if (shape !== null) add(shape, 1);
  }
  for (const hash of block.names) add(hash, product.INLINE_NAME_SHARE);
  add(product.blockShape(block), 1);
}

/** The names and shapes that enough sites use, each with its column. */
function vocabulary(rows) {
  const sites = new Map();
  for (const { page, index } of rows) {
    termsOf(page.facts, page.facts.blocks[index], (key) =>
      sites.set(key, (sites.get(key) ?? new Set()).add(page.site)),
    );
  }
  const common = [...sites].filter(([, { size }]) => size >= SETTINGS.leastSites);
  return new Map(common.map(([hash, { size }], column) => [hash, { hash, sites: size, column }]));
}

function fitWeights(pages, leftOut) {
  const rows = sample(pages, () => 1);
  const known = vocabulary(rows);
  const [values, columns, starts] = [[], [], [0]];
  for (const { page, index } of rows) {
    termsOf(page.facts, page.facts.blocks[index], (key, value) => {
      if (!known.has(key)) return;
      columns.push(known.get(key).column);
      values.push(value);
    });
    starts.push(values.length);
  }
  const sparse = {
    values: Float32Array.from(values),
    columns: Int32Array.from(columns),
    starts: Int32Array.from(starts),
  };
  const job = { leftOut, width: known.size, parameters: SETTINGS.linear, rounds: SETTINGS.linearRounds };
  return fit({ ...columnsOf(rows, () => 0), ...sparse }, job).map(({ weights }) => {
    const words = [...known.values()].map((word) => ({ ...word, weight: weights[word.column] }));
    // The bias comes last. Each block has one shape, which takes it up.
    for (const word of words) if (word.hash < product.BLOCK_SHAPES) word.weight += weights.at(-1);
    return packWeights(words, SETTINGS.mostNames);
  });
}

/** `lexiconOf` gives weights that were trained without the page, as they will be for the pages of users. */
function fitTrees(pages, leftOut, lexiconOf) {
  const impressions = new Map(pages.map((page) => [page, new product.Impressions(page.facts, lexiconOf(page))]));
  const firstScore = (page, index) => impressions.get(page).scores[index];
  const rows = sample(pages, (page, index) => {
    const score = firstScore(page, index);
    return Math.abs(score) >= product.SETTLED ? 0 : 0.25 + 2 * Math.abs(page.targets[index] - product.chanceOf(score));
  });
  const features = new Map(pages.map((page) => [page, new product.Features(page.facts, impressions.get(page))]));
  const described = rows.map(({ page, index }) => features.get(page).describe(index).slice(0, features.get(page).size));
  const values = new Float32Array(rows.length * described[0].length);
  for (const [at, row] of described.entries()) values.set(row, at * row.length);
  const columns = columnsOf(rows, ({ page, index }) => product.CARRIED * firstScore(page, index));
  const job = { leftOut, parameters: SETTINGS.trees, rounds: SETTINGS.treeRounds };
  return fit({ ...columns, values }, job).map(packTrees);
}

/** Gives the packed model of all the pages, and by fold the one that was trained without that fold. */
export function train(allPages) {
  const pages = allPages.filter(({ facts }) => facts.blocks.length > 0);
  const leftOut = [...new Set(pages.map(({ fold }) => fold)), NO_FOLD];
  const weights = fitWeights(pages, leftOut);
  const lexicons = weights.map((each) => new product.Model({ weights: each, trees: '' }));
  const forests = fitTrees(pages, leftOut, ({ fold }) => lexicons[leftOut.indexOf(fold)]);
  const models = forests.map((trees, at) => ({ weights: weights[at], trees }));
  return { whole: models.pop(), byFold: new Map(models.map((model, at) => [leftOut[at], model])) };
}

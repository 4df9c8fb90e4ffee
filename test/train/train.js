// Trains the model's stages in turn: the weights of words, names and shapes, then the trees.
import { product } from './product.js';
import { randomNumbers } from './random.js';
import { fit, packTrees, packWeights } from './xgboost.js';

const NO_FOLD = -1;
/** Weights are scaled so that a page's main text counts as this many rows. */
const PAGE_WEIGHT = 30;
/** What a page of these sets counts for. Those in Chinese and the short threads are few, and the made-up ones many. */
const SET_WEIGHTS = { magic: 2, small: 0.4 };

const SETTINGS = {
  /** A name or word must stand on this many sites, so that none can name a site. */
  names: { leastSites: 6, most: 3500, lambda: 4e-4 },
  words: { leastSites: 10, most: 4500, lambda: 2e-5 },
  /** Lighter rows are sampled, and made this heavy. */
  lightestRow: 0.15,
  linear: { booster: 'gblinear', updater: 'coord_descent', eta: 0.6, alpha: 0 },
  linearRounds: 12,
  trees: {
    booster: 'gbtree',
    tree_method: 'hist',
    max_bin: 48,
    max_depth: product.DEPTH,
    eta: 0.13,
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
    const pageWeight = PAGE_WEIGHT * (SET_WEIGHTS[page.set] ?? 1);
    page.weights.forEach((share, index) => {
      const chance = Math.min(1, (share * pageWeight * interest(page, index)) / SETTINGS.lightestRow);
      if (random() < chance) rows.push({ page, index, weight: (share * pageWeight) / chance });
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

/** Calls `add(hash, value)` for each name and shape in the sum that `FirstScores` makes for a block. */
function namesOf({ page, index }, add) {
  const { blocks, root, survey } = page.structure;
  for (let region = blocks[index]; region !== root; region = region.parent) {
    const share = product.nameShare(region, root);
    for (let at = region.namesStart; at < region.namesEnd; at++) add(product.slotOf(survey.names[at]), share);
    add(product.shapeOf(region, root), 1);
  }
}

/** The same for its words. Its shape is there so that they need not stand in for its length and links. */
function wordsOf({ page, index }, add) {
  const { blocks, root, survey } = page.structure;
  const block = blocks[index];
  for (let at = block.wordsStart; at < block.wordsEnd; at++)
    add(product.slotOf(survey.words[at]), product.wordShare(block));
  add(product.shapeOf(block, root), 1);
}

/** The hashes that enough sites use, each with its column. */
function vocabulary(rows, termsOf, leastSites) {
  const sites = new Map();
  for (const row of rows) termsOf(row, (hash) => sites.set(hash, (sites.get(hash) ?? new Set()).add(row.page.site)));
  const common = [...sites].filter(([, { size }]) => size >= leastSites);
  return new Map(common.map(([hash, { size }], column) => [hash, { hash, sites: size, column }]));
}

/** For each fold that is left out, the terms whose weights matter most. */
function fitTerms(rows, termsOf, leftOut, { leastSites, most, ...parameters }) {
  const known = vocabulary(rows, termsOf, leastSites);
  const [values, columns, starts] = [[], [], [0]];
  for (const row of rows) {
    termsOf(row, (hash, value) => {
      if (!known.has(hash)) return;
      columns.push(known.get(hash).column);
      values.push(value);
    });
    starts.push(values.length);
  }
  const sparse = {
    values: Float32Array.from(values),
    columns: Int32Array.from(columns),
    starts: Int32Array.from(starts),
  };
  const job = {
    leftOut,
    width: known.size,
    parameters: { ...SETTINGS.linear, ...parameters },
    rounds: SETTINGS.linearRounds,
  };
  const importance = ({ weight, sites }) => Math.abs(weight) * Math.sqrt(sites);
  return fit({ ...columnsOf(rows, () => 0), ...sparse }, job).map(({ weights }) => {
    const terms = [...known.values()].map((term) => ({ ...term, weight: weights[term.column] }));
    // The bias comes last. Each block has one shape, which takes it up.
    for (const term of terms) if (term.hash < product.BLOCK_SHAPES) term.weight += weights.at(-1);
    return terms.sort((a, b) => importance(b) - importance(a)).slice(0, most);
  });
}

/** A short label says the most in the fewest words, so here blocks count about alike, however long they are. */
function evenly(page) {
  const { blocks } = page.structure;
  const weights = page.weights.map((weight, index) =>
    blocks[index].copies > 0 ? 0 : weight / (blocks[index].length + 10) ** 0.7,
  );
  const total = weights.reduce((sum, weight) => sum + weight, Number.MIN_VALUE);
  const own = Math.min(
    2,
    page.weights.reduce((sum, weight) => sum + weight),
  );
  return { ...page, weights: weights.map((weight) => (own * weight) / total) };
}

function fitWeights(pages, leftOut) {
  const names = fitTerms(
    sample(pages, () => 1),
    namesOf,
    leftOut,
    SETTINGS.names,
  );
  const originals = pages.filter(({ isVariant }) => !isVariant).map(evenly);
  const words = fitTerms(
    sample(originals, () => 2),
    wordsOf,
    leftOut,
    SETTINGS.words,
  );
  return names.map((each, at) => packWeights([...each, ...words[at].filter(({ hash }) => hash >= product.ALL_SHAPES)]));
}

/** A label that holds far less than seems likely has often stopped short, so its page counts for less. */
function tempered(page) {
  const sumOf = (chanceAt) =>
    page.weights.reduce((sum, weight, index) => sum + weight * chanceAt(index), Number.MIN_VALUE);
  const labelled = sumOf((index) => page.targets[index]);
  const likely = sumOf((index) => product.chanceOf(page.first.scores[index]));
  const share = Math.min(1, (2 * labelled) / (labelled + likely));
  return { ...page, weights: page.weights.map((weight) => weight * share) };
}

/** Each page has its `first` scores. */
function fitTrees(pages, leftOut) {
  const rows = sample(pages.map(tempered), ({ structure, first, targets }, index) => {
    const score = first.scores[index];
    return product.isSettled(score, structure.blocks[index])
      ? 0
      : 0.25 + 2 * Math.abs(targets[index] - product.chanceOf(score));
  });
  const features = new Map(pages.map(({ structure, first }) => [structure, new product.Features(structure, first)]));
  const described = rows.map(({ page: { structure }, index }) =>
    features.get(structure).describe(structure.blocks[index]).slice(0, features.get(structure).size),
  );
  const values = new Float32Array(rows.length * described[0].length);
  for (const [at, row] of described.entries()) values.set(row, at * row.length);
  const columns = columnsOf(rows, ({ page, index }) => product.CARRIED * page.first.scores[index]);
  return fit({ ...columns, values }, { leftOut, parameters: SETTINGS.trees, rounds: SETTINGS.treeRounds }).map(
    packTrees,
  );
}

/** Gives the packed model of all the pages, and by fold the one that was trained without that fold. */
export function train(examples) {
  const leftOut = [...new Set(examples.map(({ fold }) => fold)), NO_FOLD];
  const weights = fitWeights(examples, leftOut);
  // The trees learn from first scores of sites that the weights have not seen, as they will meet them in use.
  const tables = weights.map((each) => new product.Model({ weights: each, trees: '' }).weights);
  const firstScoresOf = ({ structure, fold }) => new product.FirstScores(structure, tables[leftOut.indexOf(fold)]);
  const forests = fitTrees(
    examples.map((page) => ({ ...page, first: firstScoresOf(page) })),
    leftOut,
  );
  const models = forests.map((trees, at) => ({ weights: weights[at], trees }));
  return { whole: models.pop(), byFold: new Map(models.map((model, at) => [leftOut[at], model])) };
}

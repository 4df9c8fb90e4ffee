// Trains the model stage by stage. Each stage learns from scores that came from models which had not seen the page.
import { product } from './product.js';
import { fit, packForest, packWeights } from './xgboost.js';

const NO_FOLD = -1;
/** Weights are scaled so that a page's main text counts as this many rows. */
const PAGE_WEIGHT = 30;

export const SETTINGS = {
  /** A word must stand on this many sites, so that none can name a site. */
  leastSites: 10,
  mostNames: 2000,
  mostWords: 1500,
  /** Lighter rows are sampled, and made this heavy. */
  lightestRow: 0.5,
  /** The share of pages that the trees see as if in a language whose words have no weights. */
  foreignShare: 0.15,
  linear: { booster: 'gblinear', updater: 'coord_descent', eta: 0.6, lambda: 1e-4, alpha: 0 },
  linearRounds: 12,
  trees: {
    booster: 'gbtree',
    tree_method: 'hist',
    max_bin: 48,
    max_depth: product.DEPTH,
    min_child_weight: 12,
    lambda: 30,
    colsample_bytree: 0.4,
  },
  rounds: [
    { trees: 50, eta: 0.22 },
    { trees: 70, eta: 0.1 },
  ],
};

/** Repeatable, and even enough for sampling. */
function randomNumbers() {
  let state = 1;
  return () => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}

/** The blocks to learn from. `interest` raises a block's chance to be drawn, and lowers its weight to match. */
function sample(pages, lightestRow, interest) {
  const random = randomNumbers();
  const rows = [];
  for (const page of pages) {
    page.weights.forEach((share, index) => {
      const chance = Math.min(1, (share * PAGE_WEIGHT * interest(page, index)) / lightestRow);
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

/** The hashes that enough sites use, each with its column. */
function vocabulary(pages, listsOf, leastSites, firstColumn) {
  const sites = new Map();
  for (const { site, facts } of pages) {
    for (const hash of new Set(listsOf(facts).flat())) sites.set(hash, (sites.get(hash) ?? new Set()).add(site));
  }
  const common = [...sites].filter(([, { size }]) => size >= leastSites);
  return new Map(common.map(([hash, { size }], index) => [hash, { hash, sites: size, column: firstColumn + index }]));
}

function fitLexicons(pages, leftOut, settings) {
  const namesIn = ({ regions, blocks }) => [...regions, ...blocks].map((each) => each.names);
  const names = vocabulary(pages, namesIn, settings.leastSites, 0);
  const words = vocabulary(pages, ({ blocks }) => blocks.map((each) => each.opening), settings.leastSites, names.size);
  const rows = sample(pages, settings.lightestRow, () => 1);
  const [values, columns, starts] = [[], [], [0]];
  const add = (hashes, known, value) => {
    for (const hash of hashes) {
      if (!known.has(hash)) continue;
      columns.push(known.get(hash).column);
      values.push(value);
    }
  };
  for (const { page, index } of rows) {
    const block = page.facts.blocks[index];
    for (let { region } = block; region !== null; region = region.parent) {
      add(region.names, names, product.nameShare(region, page.facts));
    }
    add(block.names, names, product.INLINE_NAME_SHARE);
    add(block.opening, words, product.wordShare(block));
    starts.push(values.length);
  }
  const sparse = {
    values: Float32Array.from(values),
    columns: Int32Array.from(columns),
    starts: Int32Array.from(starts),
  };
  const job = { leftOut, width: names.size + words.size, parameters: settings.linear, rounds: settings.linearRounds };
  return fit({ ...columnsOf(rows, () => 0), ...sparse }, job).map(({ weights }) => {
    const weighed = (known) => [...known.values()].map((word) => ({ ...word, weight: weights[word.column] }));
    return {
      names: packWeights(weighed(names), settings.mostNames),
      words: packWeights(weighed(words), settings.mostWords),
      rounds: [],
    };
  });
}

/** `states` has each page's impressions and scores so far. */
function fitForests(states, leftOut, round, settings) {
  const scoreOf = (page, index) => states.get(page).scores[index];
  const interest = (page, index) => {
    const score = scoreOf(page, index);
    if (round > 0 && Math.abs(score) >= product.SETTLED) return 0;
    return 0.25 + 2 * Math.abs(page.targets[index] - product.chanceOf(score));
  };
  const rows = sample(states.keys(), settings.lightestRow, interest);
  const described = rows.map(({ page, index }) => {
    const { features } = states.get(page);
    return features.describe(index).slice(0, features.size);
  });
  const values = new Float32Array(rows.length * described[0].length);
  for (const [at, row] of described.entries()) values.set(row, at * row.length);
  const { trees, eta } = settings.rounds[round];
  const columns = columnsOf(rows, ({ page, index }) => (round === 0 ? 0 : scoreOf(page, index)));
  return fit({ ...columns, values }, { leftOut, parameters: { ...settings.trees, eta }, rounds: trees });
}

/** Gives the packed model of all the pages, and by fold the one that was trained without that fold. */
export function train(pages, settings = SETTINGS) {
  const leftOut = [...new Set(pages.map(({ fold }) => fold)), NO_FOLD];
  const packed = fitLexicons(pages, leftOut, settings);
  const lexicons = packed.map(product.unpack);
  const random = randomNumbers();
  const states = new Map();
  for (const page of pages) {
    const { names, words } = lexicons[leftOut.indexOf(page.fold)];
    const isForeign = random() < settings.foreignShare;
    const impressions = new product.Impressions(page.facts, { names, words: isForeign ? new Map() : words });
    states.set(page, { impressions, scores: impressions.scores });
  }
  for (const round of settings.rounds.keys()) {
    for (const [{ facts }, state] of states)
      state.features = product.featuresOf(facts, state.impressions, state.scores);
    const forests = fitForests(states, leftOut, round, settings).map(packForest);
    for (const [at, forest] of forests.entries()) packed[at].rounds.push(forest);
    const unpacked = forests.map((forest) => new product.Forest(forest));
    for (const [{ fold }, state] of states) {
      state.scores = product.rescore(state.scores, state.features, unpacked[leftOut.indexOf(fold)], round === 0);
    }
  }
  return { whole: packed.pop(), byFold: new Map(packed.map((model, at) => [leftOut[at], model])) };
}

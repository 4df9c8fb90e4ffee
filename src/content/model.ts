// Weights for words give a first score, and rounds of boosted trees improve on it.
import type { Facts } from './facts.js';
import { Features } from './features.js';
import type { Impressions } from './impressions.js';
import type { Forest, Model } from './packed.js';
import { Standing } from './standing.js';

/** A block with a score this far from 0 is not looked at again. */
export const SETTLED = 5;

export function featuresOf(facts: Facts, impressions: Impressions, scores: readonly number[]): Features {
  return new Features(facts, impressions, new Standing(facts, scores, impressions.words));
}

/** The first round scores every block afresh, and each later one corrects the scores that are not yet settled. */
export function rescore(scores: readonly number[], features: Features, forest: Forest, isFirst: boolean): number[] {
  return scores.map((score, index) => {
    if (isFirst) return forest.score(features.describe(index));
    return Math.abs(score) >= SETTLED ? score : score + forest.score(features.describe(index));
  });
}

/** For each block, the log-odds that it is main content. */
export function scoreBlocks(facts: Facts, impressions: Impressions, model: Model): number[] {
  return model.rounds.reduce(
    (scores, forest, round) => rescore(scores, featuresOf(facts, impressions, scores), forest, round === 0),
    impressions.scores,
  );
}

// From a survey to a verdict on each block.
import type { TextSettings } from '../../core/options/types.js';
import { once } from '../../core/text/memoize.js';
import { opensWithMenu, withoutFurniture } from './drop-rules.js';
import { chanceOf } from './estimate.js';
import { KeepRules } from './keep-rules.js';
import { Model } from './model.js';
import { MODEL } from './model-data.js';
import { type Block, Landmark } from './region.js';
import { liesInClutter, Structure } from './structure.js';
import type { Survey } from './survey.js';

export type Favor = TextSettings['favor'];

export interface Judgement {
  /** By block: the chance that it is main content. */
  chances: Float64Array;
  kept: boolean[];
  /** From 0 to 1: the expected overlap of the kept text with a person's choice. */
  confidence: number;
}

/**
 * The least chance that is kept, as a share of the page's mean chance. On a doubtful page a strict threshold would lose
 * much of the text, so the share falls steeply with that mean, down to a floor that keeps the menus out. An article's
 * text is seldom in doubt, so its floor is higher.
 */
const SHARES: Record<Favor, (mean: number, isArticle: boolean) => number> = {
  recall: (mean) => Math.max(0.05, 0.2 * mean ** 5),
  balance: (mean, isArticle) => (isArticle ? Math.max(0.35, 0.7 * mean ** 3) : Math.max(0.12, 0.55 * mean ** 7)),
  precision: () => 0.72,
};
/** A choice without one sentence is right only this often, for its chances. Many are the shell of a scripted page. */
const WITHOUT_TEXT = 0.65;

const OPENS_A_PAGE = /<(?:!doctype|html|head|body|title)[\s>]/i;

const shippedModel = once(() => new Model(MODEL));

/** A piece of a page, given as such or chosen with `root`. */
export function isFragment({ page, regions }: Survey): boolean {
  const isPiece = page.roots !== null && !/^(?:html|body)$/.test(regions.at(-1)?.element?.name ?? '');
  return isPiece || !OPENS_A_PAGE.test(page.document.html);
}

/** A fragment without any furniture. */
function isBareFragment(structure: Structure): boolean {
  const { blocks, survey } = structure;
  if (opensWithMenu(structure)) return false;
  return !blocks.some((block) => block.landmarks & Landmark.Form || liesInClutter(block)) && isFragment(survey);
}

/** Likely text counts for far more in this mean, so that a mass of doubtful text does not drag it down. */
function meanChance(blocks: readonly Block[], chances: Float64Array): number {
  let weights = Number.MIN_VALUE;
  let sum = 0;
  for (const { first, length } of blocks) {
    const chance = chances[first] as number;
    const weight = chance * chance * chance * length;
    weights += weight;
    sum += chance * weight;
  }
  return sum / weights;
}

/** The F1 score of the kept text, if each block is main content by its chance. */
function expectedOverlap(blocks: readonly Block[], chances: Float64Array, kept: readonly boolean[]): number {
  let shared = 0;
  let both = Number.MIN_VALUE;
  for (const { first, length } of blocks) {
    const likely = (chances[first] as number) * length;
    both += kept[first] ? likely + length : likely;
    if (kept[first]) shared += likely;
  }
  return (2 * shared) / both;
}

/** `scores` are the model's. */
export function decide(structure: Structure, scores: Float64Array, favor: Favor): Judgement {
  const { blocks } = structure;
  const learnt = scores.map(chanceOf);
  const chances = withoutFurniture(structure, learnt);
  const mean = meanChance(blocks, chances);
  new KeepRules(structure, chances).apply();
  // A table's blocks all get one chance, which may leave none that high.
  const highest = chances.reduce((best, chance) => Math.max(best, chance));
  const threshold = Math.min(SHARES[favor](mean, structure.isArticle) * mean, highest);
  const kept = blocks.map(({ first }) => (chances[first] as number) >= threshold);
  const keepsText = blocks.some(({ first, prose, sentences }) => kept[first] && prose + sentences > 0);
  return { chances, kept, confidence: expectedOverlap(blocks, learnt, kept) * (keepsText ? 1 : WITHOUT_TEXT) };
}

export function judge(survey: Survey, favor: Favor): Judgement {
  const { blocks } = survey;
  if (blocks.length === 0) return { chances: new Float64Array(), kept: [], confidence: 0 };
  const structure = new Structure(survey);
  if (!isBareFragment(structure)) return decide(structure, shippedModel().score(structure), favor);
  return { chances: new Float64Array(blocks.length).fill(1), kept: blocks.map(() => true), confidence: 1 };
}

import { Facts } from './facts.js';
import { Impressions } from './impressions.js';
import { Model } from './model.js';
import { MODEL } from './model-data.js';
import { Mark } from './region.js';
import type { Survey } from './survey.js';
import { Verdicts } from './verdicts.js';

/** By block. */
export interface Judgement {
  /** The log-odds of being main content. */
  scores: Float64Array;
  kept: boolean[];
}

const OPENS_A_PAGE = /<(?:!doctype|html|head|body|title)[\s>]/i;

let shipped: Model | undefined;

function shippedModel(): Model {
  shipped ??= new Model(MODEL);
  return shipped;
}

/** A piece of a page, given as such or chosen with `root`, in which nothing is marked or named as furniture. */
function isBareFragment({ regions, page }: Survey, impressions: Impressions): boolean {
  const hasFurniture = regions.some((region) => region.marks & Mark.Form || impressions.liesInClutter(region));
  const isPiece = page.roots !== null && !/^(?:html|body)$/.test(regions[1]?.element.name ?? '');
  return !hasFurniture && (isPiece || !OPENS_A_PAGE.test(page.document.html));
}

export function judge(survey: Survey, model = shippedModel()): Judgement {
  if (survey.blocks.length === 0) return { scores: new Float64Array(), kept: [] };
  const facts = new Facts(survey);
  const impressions = new Impressions(facts, model);
  const scores = model.score(facts, impressions);
  if (isBareFragment(survey, impressions)) return { scores, kept: survey.blocks.map(() => true) };
  return { scores, kept: new Verdicts(facts, impressions, scores).kept };
}

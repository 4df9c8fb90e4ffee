import { Facts } from './facts.js';
import { Impressions } from './impressions.js';
import { Model } from './model.js';
import { MODEL } from './model-data.js';
import { Mark, SURROUNDS } from './region.js';
import type { Survey } from './survey.js';
import { Verdicts } from './verdicts.js';

/** By block. */
export interface Judgement {
  /** The log-odds of being main content. */
  scores: Float64Array;
  kept: boolean[];
}

const OPENS_A_PAGE = /<(?:!doctype|html|head|body|title)[\s>]/i;
/** Names that weigh less than this are those of furniture, such as `sidebar` or `cookie-banner`. */
const FURNITURE_WEIGHT = -1;

let shipped: Model | undefined;

function shippedModel(): Model {
  shipped ??= new Model(MODEL);
  return shipped;
}

function hasFurniture({ regions }: Facts, { least }: Impressions): boolean {
  return (
    regions.some(({ marks }) => marks & (SURROUNDS | Mark.Form)) || least.some((weight) => weight < FURNITURE_WEIGHT)
  );
}

export function judge(survey: Survey, model = shippedModel()): Judgement {
  if (survey.blocks.length === 0) return { scores: new Float64Array(), kept: [] };
  const facts = new Facts(survey);
  const impressions = new Impressions(facts, model);
  const scores = model.score(facts, impressions);
  const isBareFragment = !hasFurniture(facts, impressions) && !OPENS_A_PAGE.test(survey.document.html);
  return {
    scores,
    kept: isBareFragment ? survey.blocks.map(() => true) : new Verdicts(facts, impressions.kinds, scores).kept,
  };
}

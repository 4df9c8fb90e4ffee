import type { Document } from '../parse/tree.js';
import { Facts } from './facts.js';
import { Impressions } from './impressions.js';
import { scoreBlocks } from './model.js';
import { MODEL } from './model-data.js';
import { type Model, unpack } from './packed.js';
import { Mark, SURROUNDS } from './region.js';
import type { Survey } from './survey.js';
import { decide } from './verdicts.js';

/** By block. */
export interface Judgement {
  /** The log-odds of being main content. */
  scores: number[];
  kept: boolean[];
}

const OPENS_A_PAGE = /<(?:!doctype|html|head|body|title)[\s>]/i;
/** Names that weigh less than this are those of furniture, such as `sidebar` or `cookie-banner`. */
const FURNITURE_WEIGHT = -1;

let shipped: Model | undefined;

function shippedModel(): Model {
  shipped ??= unpack(MODEL);
  return shipped;
}

function hasFurniture({ regions }: Facts, { own }: Impressions): boolean {
  return (
    regions.some(({ marks }) => marks & (SURROUNDS | Mark.Form)) || own.some((weight) => weight < FURNITURE_WEIGHT)
  );
}

export function judge(survey: Survey, document: Document, model = shippedModel()): Judgement {
  if (survey.blocks.length === 0) return { scores: [], kept: [] };
  const facts = new Facts(survey, document);
  const impressions = new Impressions(facts, model);
  const scores = scoreBlocks(facts, impressions, model);
  const isBareFragment = !hasFurniture(facts, impressions) && !OPENS_A_PAGE.test(document.html);
  return { scores, kept: isBareFragment ? scores.map(() => true) : decide(facts, scores) };
}

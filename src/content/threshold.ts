import type { Block } from './block.js';
import type { Facts } from './facts.js';
import { chanceOf } from './standing.js';

/** Shares of the page's confidence. Under a half, because losing text is worse than keeping clutter. */
const LEAST_FOR_TEXT = 0.48;
const LEAST_FOR_LINK = 0.65;

/**
 * The blocks whose chance is high enough beside the page's confidence, which is the mean chance of its likely text.
 * So the less sure the model is, the more it keeps, and the likeliest block always passes.
 */
export function likelyBlocks({ blocks }: Facts, scores: Float64Array): boolean[] {
  const chances = new Float64Array(blocks.length);
  let likely = Number.MIN_VALUE;
  let sure = 0;
  for (let index = 0; index < blocks.length; index++) {
    const { length } = blocks[index] as Block;
    const chance = chanceOf(scores[index] as number);
    chances[index] = chance;
    likely += chance * length;
    sure += chance * chance * length;
  }
  const confidence = sure / likely;
  return blocks.map(({ length, linkLength, region }, index) => {
    const isBareLink = linkLength === length && region.level === 0;
    return (chances[index] as number) >= confidence * (isBareLink ? LEAST_FOR_LINK : LEAST_FOR_TEXT);
  });
}

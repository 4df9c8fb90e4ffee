// What is never main content, whatever its score, unless the page has nothing else.
import { Role } from '../style/box.js';
import type { Facts } from './facts.js';
import type { Impressions } from './impressions.js';
import { Kind } from './kinds.js';
import type { Region } from './region.js';

const LONGEST_FRAME = 500;
const SHORTEST_ARTICLE = 150;
const MOST_BLOCKS_IN_PAGER = 8;
const MOST_PROSE_IN_PAGER = 200;

/** A short menu, footer or cookie notice. A long one may be misnamed, and the footer of a quotation names its source. */
function isFrame(region: Region, parent: Region, { lengths }: Facts, impressions: Impressions): boolean {
  if (!impressions.liesInFrame(region) || impressions.liesInFrame(parent)) return false;
  return lengths.over(region) < LONGEST_FRAME && !(region.roles & Role.Quote);
}

/** The bar that the links to the previous and next page stand in. */
function isPager(region: Region, { pagers, headings, prose }: Facts): boolean {
  if (pagers.size === 0 || region.size > MOST_BLOCKS_IN_PAGER || !pagers.has(region.element)) return false;
  return headings.over(region) === 0 && prose.over(region) < MOST_PROSE_IN_PAGER;
}

/** The scores, with the lowest possible one for each excluded block. */
export function withExclusions(scores: Float64Array, facts: Facts, impressions: Impressions): Float64Array {
  const result = scores.slice();
  // Comments are the content of a thread, but never that of an article with text of its own.
  const dropsComments = facts.isArticle && impressions.bodyProse >= SHORTEST_ARTICLE;
  for (const region of facts.regions) {
    const { parent } = region;
    if (parent === null) continue;
    const opensComments = impressions.kindOf(region) & ~impressions.kindOf(parent) & Kind.Comments;
    if ((dropsComments && opensComments) || isFrame(region, parent, facts, impressions) || isPager(region, facts)) {
      result.fill(Number.NEGATIVE_INFINITY, region.first, region.end);
    }
  }
  return result;
}

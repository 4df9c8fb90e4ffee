// What is never main content, whatever its score, unless the page has nothing else.
import { Role } from '../../core/style/box.js';
import { Named, PageType } from './kinds.js';
import { linksAway, turnsPage } from './markup.js';
import { type Block, Landmark, type Region, SURROUNDS } from './region.js';
import { FRAME_LANDMARKS, liesInFrame, type Series, type Structure } from './structure.js';
import type { Survey } from './survey.js';

// In letters.
const LONGEST_FRAME = 500;
const SHORTEST_ARTICLE = 150;
const LONGEST_REFRAIN = 60;
const MOST_PROSE_IN_PAGER = 200;
const LONGEST_TEASER = 700;
const SHORTEST_TEXT_BEFORE_TEASERS = 1200;
const MOST_BLOCKS_IN_PAGER = 8;
const FEWEST_LINKS_IN_MENU = 3;
const LEAST_OF_MENU = 0.8;
const FEWEST_TEASERS = 3;
const LIKELY = 0.7;
/** What is left of the chance of a teaser that follows the page's own text. */
const AFTER_THE_TEXT = 0.05;

/** A short menu, footer or cookie notice. A long one may be misnamed, and the footer of a quotation names its source. */
function isShortFrame(region: Region): boolean {
  const { landmarks, kinds, roles, parent, length } = region;
  if (!liesInFrame(region) || liesInFrame(parent) || roles & Role.Quote || length >= LONGEST_FRAME) return false;
  // Within the text, a name alone is too little to go by.
  return (landmarks & FRAME_LANDMARKS) !== 0 || !(landmarks & (Landmark.Main | Landmark.Article) || kinds & Named.Body);
}

/** The bars that links to the previous or next page stand in: each one's table or list, or else its block. */
function pagersIn({ blocks, strays }: Survey): Region[] {
  const isBar = ({ size, roles }: Region) => size <= MOST_BLOCKS_IN_PAGER && (roles & (Role.Table | Role.List)) !== 0;
  // A link that is only the picture of an arrow is in no block.
  const arrows = strays.flatMap(({ node, region }) => (node.isElement && turnsPage(node) && region) || []);
  return [...blocks.filter((block) => block.turnsPage), ...arrows.filter(isBar)].flatMap((bar) => {
    while (bar.depth > 0 && isBar(bar.parent)) bar = bar.parent;
    return bar.headings === 0 && bar.prose < MOST_PROSE_IN_PAGER ? bar : [];
  });
}

/** A row of links ahead of all the text. */
export function opensWithMenu({ blocks, root }: Structure): boolean {
  const block = blocks[0] as Block;
  const isRow = block.links >= FEWEST_LINKS_IN_MENU && block.linkLength > LEAST_OF_MENU * block.length;
  return isRow && linksAway(block) && root.prose > 0;
}

/** A link or button that says the same in every post or card, such as "Reply" or "Read more". */
function isAction({ length, linkLength, controlLength, prices }: Block, series: Series): boolean {
  return series.isRefrain && linkLength + controlLength >= length && prices === 0;
}

/** Little is lost with these: a part of a form, a second copy of a paragraph, or what is marked as beside the text. */
function isDispensable({ landmarks, copies, controlLength, length, level }: Block): boolean {
  return (landmarks & SURROUNDS) !== 0 || copies > LONGEST_REFRAIN || (2 * controlLength > length && level === 0);
}

/** One of several short cards whose headings lead to other pages. */
function isTeaserCard({ likes, teasers, headings, prices, length }: Region): boolean {
  return likes >= FEWEST_TEASERS && teasers > 0 && headings > 0 && prices === 0 && length < LONGEST_TEASER;
}

/** Those after the container of the page's own last paragraph. With little such text, they may be what it is about. */
function teasersAfterText({ blocks, type, isArticle }: Structure, chances: Float64Array): Block[] {
  if (type === PageType.Thread) return [];
  // On other pages than articles, such cards are often the page's own.
  const isTeaser = ({ kinds, item }: Block) => (kinds & Named.Teasers) !== 0 || (isArticle && isTeaserCard(item));
  let prose = 0;
  let end = 0;
  for (const block of blocks) {
    if (block.prose === 0 || (chances[block.first] as number) <= LIKELY || isTeaser(block)) continue;
    prose += block.prose;
    end = block.parent.end;
  }
  return prose < SHORTEST_TEXT_BEFORE_TEASERS ? [] : blocks.slice(end).filter(isTeaser);
}

/** The chances, with 0 for each such block, and less of the benefit of the doubt for what is dispensable. */
export function withoutFurniture(structure: Structure, chances: Float64Array): Float64Array {
  const { regions, blocks, series, type, bodyProse } = structure;
  const result = chances.slice();
  if (opensWithMenu(structure)) result[0] = 0;
  // Comments are the content of a thread, but never that of an article with text of its own.
  const dropsComments = type === PageType.Article && bodyProse >= SHORTEST_ARTICLE;
  for (const region of regions) {
    const opensComments = region.kinds & ~region.parent.kinds & Named.Comments;
    if ((dropsComments && opensComments) || isShortFrame(region)) result.fill(0, region.first, region.end);
  }
  for (const { first, end } of pagersIn(structure.survey)) result.fill(0, first, end);
  for (const block of blocks) {
    if (isDispensable(block)) (result[block.first] as number) **= 2;
    if (isAction(block, series[block.first] as Series)) result[block.first] = 0;
  }
  for (const { first } of teasersAfterText(structure, result)) (result[first] as number) *= AFTER_THE_TEXT;
  return result.some((chance) => chance > 0) ? result : chances.slice();
}

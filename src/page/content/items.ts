// The blocks that name one of several items: a product's name and price, or a post's author and date.
import type { Node } from '../../core/parse/tree.js';
import { MEMBER_URL } from './kinds.js';
import type { Block, Region } from './region.js';
import type { Structure } from './structure.js';

export const FEWEST_CARDS = 3;
/** In blocks. */
export const LARGEST_CARD = 16;
// In letters.
const LONGEST_PRICE = 60;
const LONGEST_BYLINE = 120;

/** A time of day, a year, a date in figures, or how long ago it was. */
const DATE = /\d:\d\d|\b(?:19|20)\d\d\b|\d[./-]\d\d?[./-]\d|\b(?:ago|vor|hace|il y a)\b|前/;
/** When the author joined, or changed the post. */
const OTHER_DATE = /^\D*(?:\b(?:join|regist|since|seit|inscri|edit)|注册)/i;

export function isPrice({ prices, length }: Block): boolean {
  return prices > 0 && length <= LONGEST_PRICE;
}

export function isProduct({ prices, size, likes }: Region): boolean {
  return prices > 0 && size <= LARGEST_CARD && likes >= FEWEST_CARDS;
}

export function nameAndPriceIn(card: readonly Block[]): (Block | undefined)[] {
  const name = card.find(({ level }) => level > 0) ?? card.find(({ links, repeats }) => links > 0 && repeats === 0);
  return [name, card.find(isPrice)];
}

function isDate(nodes: readonly Node[]): boolean {
  const text = nodes.map((node) => (node.isElement ? '' : node.chars)).join('');
  return (DATE.test(text) || nodes.some(({ parent }) => parent?.name === 'time')) && !OTHER_DATE.test(text);
}

function linksToMember({ link }: Block): boolean {
  return MEMBER_URL.test(link?.attributes.get('href')?.slice(0, LONGEST_BYLINE) ?? '');
}

/** Without a link to a member, the author is the first line of a dated post that is not the same in every post. */
export function bylineIn(post: readonly Block[], { survey, series }: Structure): (Block | undefined)[] {
  const lines = post.filter(({ length }) => length > 1 && length <= LONGEST_BYLINE);
  const dates = lines.filter((line) => isDate(survey.nodes.slice(line.nodesStart, line.nodesEnd)));
  const isName = (line: Block) =>
    line.length - line.digits > 2 && !dates.includes(line) && !series[line.first]?.isRefrain;
  return [lines.find(linksToMember) ?? (dates[0] && lines.find(isName)), dates[0]];
}

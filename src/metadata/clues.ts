// What the tags, labels and links of a page say about who wrote it and when.
import { maskOf } from '../parse/attributes.js';
import { findAbove } from '../parse/nearby.js';
import type { Element } from '../parse/tree.js';
import { attributeOf } from './field-text.js';

/** What an element's tag or attributes say that it holds. These are flags. */
export enum Says {
  Nothing = 0,
  Author = 1 << 0,
  /** A link to someone's page, who need not be the author. */
  Person = 1 << 1,
  Date = 1 << 2,
  /** Comments, reviews or related items. */
  OtherTexts = 1 << 3,
}

/** An element that speaks of an author or a date, or a line that is too short to be prose. */
export type Clue = ({ element: Element; labels: string; says: Says } | { element: null; line: string }) & {
  /** May say what the clue is, as in "Updated:". */
  lineBefore: string;
};

const SAYINGS: [Says, RegExp][] = [
  [Says.Author, /aut(?:h?or|eur)(?!i[tsz])|by-?line|writer|contributor|user-?name|posted-?by|verfasser/i],
  [Says.Date, /dat(?:e|um)|time|publi|posted|created|fecha|by-?line/i],
  [
    Says.OtherTexts,
    /related|(?:^|\s)(?:comments?|reviews?)(?:[-_]?(?:list|area|body|section|wrapper|container))?(?:\s|$)/i,
  ],
];
const SAYS_ANYTHING = new RegExp(SAYINGS.map(([, { source }]) => source).join('|'), 'i');
const AUTHOR_URL = /\/(?:aut(?:h?or|eur)(?:e?s|en|e|in)?|contributors?|writers?|byline)\/./;
const PERSON_URL = /\/(?:profile?s?|users?|members?|people|staff|team|journalists?|redaktion|by)\/./;
const OTHER_ITEMS = /(?:Review|Comment|Answer|ImageObject)$/;
const ARTICLES = /(?:Article|Posting)$/;
const ITEMTYPE = maskOf('itemtype');

function isOtherItem(element: Element): boolean {
  const type = element.attributes.mayHave(ITEMTYPE) ? attributeOf(element, 'itemtype') : '';
  return (
    type !== '' &&
    (OTHER_ITEMS.test(type) || (ARTICLES.test(type) && findAbove(element, ({ name }) => name === 'aside') !== null))
  );
}

export function whatItSays(element: Element, labels: string): Says {
  if (isOtherItem(element)) return Says.OtherTexts;
  const { name } = element;
  let says = name === 'time' ? Says.Date : Says.Nothing;
  if (labels !== '' && SAYS_ANYTHING.test(labels)) {
    for (const [flag, pattern] of SAYINGS) if (pattern.test(labels)) says |= flag;
  }
  if (name !== 'a') return says;
  const href = attributeOf(element, 'href');
  if (AUTHOR_URL.test(href)) return says | Says.Author;
  return PERSON_URL.test(href) ? says | Says.Person : says;
}

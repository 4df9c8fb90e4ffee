import { cleanLine } from '../../core/layout/clean-line.js';
import { maskOf } from '../../core/parse/attributes.js';
import type { Element } from '../../core/parse/tree.js';
import { detach } from '../../core/text/char.js';
import { endOfPhrase } from '../../core/text/characters.js';
import { endsLikeSentence } from '../../core/text/sentences.js';

/** Anything longer is prose, and no headline, byline or date. */
const LONGEST_FIELD = 400;
/** Leaves room for indentation. */
export const LONGEST_SOURCE = 4 * LONGEST_FIELD;
/** A longer line is prose. */
export const LONGEST_LINE = 160;
export const MOST_NODES = 32;

/** Cleaned like any other text, and on one line. */
export function cleaned(text: string | null | undefined): string | null {
  if (!text) return null;
  return endOfPhrase(text, 0) === text.length ? detach(text) : cleanLine(text) || null;
}

export function shortField(text: string | null | undefined): string | null {
  const line = text && text.length <= LONGEST_SOURCE ? cleaned(text) : null;
  return line !== null && line.length <= LONGEST_FIELD ? line : null;
}

/** An attribute's value, cut short: the parser may give one huge value to thousands of elements. */
export function attributeOf({ attributes }: Element, name: string): string {
  return attributes.get(name)?.slice(0, LONGEST_FIELD) ?? '';
}

const RARER_LABELS = ['id', 'itemprop', 'property', 'rel', 'data-testid'];
const RARER_MASK = maskOf(...RARER_LABELS);

/** The attributes by which an element says what it holds. */
export function labelsOf(element: Element): string {
  const labels = attributeOf(element, 'class');
  if (!element.attributes.mayHave(RARER_MASK)) return labels;
  return RARER_LABELS.reduce((all, name) => `${all} ${attributeOf(element, name)}`.trim(), labels);
}

const ABOUT_THE_PAGE = /^This (?:post|entry|article|page) was /;
const LOWER_CASE_WORD = /(?:^| )[a-zà-ÿа-я]{2}/g;

/** Whether a line is running text, in which a date or a "by" says nothing about the page. */
export function isSentence(line: string): boolean {
  if (!endsLikeSentence(line) || /[ap]\.m\.$/.test(line) || ABOUT_THE_PAGE.test(line)) return false;
  return (line.match(LOWER_CASE_WORD)?.length ?? 0) >= 2;
}

/** The first result that is not null, so that later sources cost nothing. */
export function firstOf<Item, Value>(items: Iterable<Item>, read: (item: Item) => Value | null): Value | null {
  for (const item of items) {
    const value = read(item);
    if (value !== null) return value;
  }
  return null;
}

// Markup can tell two values apart with nothing between them. Plain text has to say it, or 10<sup>6</sup> reads as 106.
import { elementAfter, elementBefore } from '../parse/nearby.js';
import { hasShortText, shortText } from '../parse/short-text.js';
import type { Element, Node } from '../parse/tree.js';
import { textAfter, textBefore } from './line-text.js';
import { markBeforeCents } from './prices.js';
import type { Styles } from './styles.js';

const DIGIT = /\p{Nd}/u;
const NUMBER = /^(?:[\p{Pd}\p{Sm}] ?){0,2}[.,]?[\p{N}√∞]/u;
/** Two raised digits are complete, as cents or as a note's number. */
export const START_OF_EXPONENT = /^[\p{Pd}+−]?(?:\d|\d*[.,]\d?)?$/u;
/** Accents and other scripts are for words. */
const VARIABLES = /^[\p{Pd}+−]?[A-Za-zΑ-ω|ℵ𝐀-𝟋][^\sÀ-ɏ]*$|^\(.*[+\-−*/].*\)$/u;
/** The endings of ordinals in several languages, and a few other marks that follow a number. */
const ENDING =
  /^(?:ste?|[nr]d[es]?|ths?|[aeo]s?|ers?|i?e[mr]es?|[dmnrtv][aeo]s?|te[nr]|bis|[ηο]|ος|ης|ου|οι|[ts]m|[ap]m)$/i;
/** A variable or a bracket, where a word would be abbreviated as in M<sup>me</sup>. */
const BASE = /(?:(?<![\p{L}.'’])[a-zα-ω]|\))$/u;
const OPERATOR = /^ ?[+−=×·⋅]/;
const LEADS_IN = /[\p{Ps}⁄∕/]/u;

/** A plain slash also follows a power, as in 10<sup>9</sup>/L, so it needs a denominator that is set low or small. */
function isNumerator(element: Element, text: string): boolean {
  const after = (text.endsWith('/') ? '/' : '') + textAfter(element);
  if (/^ ?⁄/.test(after)) return true;
  let next = element.next;
  while (next !== null && !next.isElement && /^[\s/∕]*$/.test(next.chars)) next = next.next;
  if (!/^ ?[/∕] ?\d/.test(after) || !next?.isElement) return false;
  return next.name === 'sub' || next.name === 'small' || (next.name === 'span' && element.name === 'span');
}

/** Editors cut one exponent into several elements, as in 10<sup>-</sup><sup>6</sup>. */
function areOneExponent(first: Node | null, second: Node | null): boolean {
  if (!first?.isElement || !second?.isElement || first.name !== 'sup' || second.name !== 'sup') return false;
  return hasShortText(first, START_OF_EXPONENT) && first.first !== null && hasShortText(second, /^\d+$/);
}

/** The `a` of 2<sup>a</sup> ends an ordinal, unless it is part of a sum. */
function isVariable(element: Element, text: string): boolean {
  return VARIABLES.test(text) && (!ENDING.test(text) || (text.length === 1 && OPERATOR.test(textAfter(element))));
}

/** What goes between raised text and the character that it touches. A caret only says that it is raised. */
export function markBeforeSuperscript(element: Element, previous: string, styles: Styles): string {
  if (LEADS_IN.test(previous) || areOneExponent(element.previous, element)) return '';
  const text = shortText(element) ?? '';
  if (/^[.,]/.test(text) && markBeforeCents(element, styles, text.slice(1)) !== null) return '';
  if (NUMBER.test(text) || areOneExponent(element, element.next))
    return markBeforeCents(element, styles, text) ?? (isNumerator(element, text) ? ' ' : '^');
  return isVariable(element, text) && (DIGIT.test(previous) || BASE.test(textBefore(element))) ? '^' : '';
}

export function markBeforeSubscript(element: Element, previous: string, styles: Styles): string {
  return DIGIT.test(previous) && hasShortText(element, NUMBER) ? (markBeforeCents(element, styles) ?? '_') : '';
}

/** A raised number is no part of the word after it, nor is a raised letter part of the number after it. */
export function isApartAfterSuperscript(element: Element): boolean {
  if (areOneExponent(element, element.next)) return false;
  const text = shortText(element) ?? '';
  return /\d$/.test(text) || (isVariable(element, text) && /^\d/.test(textAfter(element)));
}

/** Otherwise it is a few letters struck out of a word. */
export function isStruckValue(element: Element): boolean {
  const isReplaced = elementAfter(element)?.name === 'ins' || elementBefore(element)?.name === 'ins';
  return isReplaced || !/^\p{L}{1,3}$/u.test(shortText(element) ?? '');
}

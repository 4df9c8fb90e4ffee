// Markup can tell two values apart with nothing between them. Plain text has to say it, or 10<sup>6</sup> reads as 106.
import { elementAfter, elementBefore } from '../parse/nearby.js';
import { hasShortText, shortText } from '../parse/short-text.js';
import { type Element, type Node, nextNode } from '../parse/tree.js';
import { CURRENCY } from '../text/currencies.js';
import { lazyPattern, remembered } from '../text/memoize.js';
import { textAfter, textBefore } from './line-text.js';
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

// Shops set the cents of a price high or small, with no decimal point. A note's number and a power look the same.

const PRICE_SO_FAR = lazyPattern(`${CURRENCY} ?\\d+(?:[., ]\\d{3})*[.,]?$|\\d ?\\p{Sc}$`);
const ENDS_PRICE = lazyPattern(`^ ?${CURRENCY}(?!\\d)`);
const CENTS = /^\d\d ?\p{Sc}?$/u;
/** Cents follow a whole number, whose groups have three digits. */
const WHOLE_NUMBER = /\d(?<![.,]\d\d?)[.,]? ?\p{Sc}?$/u;
const USUAL_BASE = /(?<![\d.,])(?:2|10)$/;
const USUAL_CENTS = /^(?:[07-9]|[2-6][59]|50)/;
/** Nobody raises the decimals of `$4.50 million`. */
const MAGNITUDE = /^ ?(?:(?:[mb]|tr)il[hijl]{1,2}(?:[oóõã]|ard)|thousand|bn\b|m(?:io|rd|l[dn])\b|млн|млрд)/i;
const END_OF_WORD = lazyPattern('[\\p{L}\\p{Pe}\\p{Pf}"][.,;:!?。]?$|(?:%|\\d{4})[.,;]$');

const notesByPage = new WeakMap<Styles, Set<number>>();

/** The numbers that the page raises after a word, or at the start of a line of words. */
function noteNumbers(styles: Styles): Set<number> {
  const { root } = styles.document;
  const numbers = new Set<number>();
  for (let node = root.first; node !== null; node = nextNode(node, root)) {
    if (!node.isElement || !/^[1-9]\d?$/.test(shortText(node, 2) ?? '')) continue;
    const before = textBefore(node);
    if (before.trim() === '' ? !/^ ?[^\d\s]{2}\S* \S/.test(textAfter(node)) : !END_OF_WORD().test(before)) continue;
    const isRaised = node.name === 'sup' || styles.css.withSheets().styleOf(node).verticalAlign === 'super';
    if (isRaised) numbers.add(Number(shortText(node)));
  }
  return numbers;
}

function mayBeNote(element: Element, text: string, styles: Styles): boolean {
  if (!/^[1-9]\d$/.test(text)) return false;
  const notes = remembered(notesByPage, styles, noteNumbers);
  return MAGNITUDE.test(textAfter(element)) || [-1, 0, 1].some((step) => notes.has(Number(text) + step));
}

/** What goes before an element that holds the cents of a price. Null if it could hold something else. */
export function markBeforeCents(element: Element, styles: Styles, text = shortText(element) ?? ''): string | null {
  if (!CENTS.test(text)) return null;
  const before = textBefore(element);
  const isPrice = PRICE_SO_FAR().test(before) || ENDS_PRICE().test(text.slice(2) + textAfter(element));
  const mayBePower =
    USUAL_BASE.test(before) && (!USUAL_CENTS.test(text) || (/[×x·⋅*] ?10$/.test(before) && text < '5'));
  if (!isPrice || !WHOLE_NUMBER.test(before) || mayBePower || mayBeNote(element, text, styles)) return null;
  return /\.\d{3}$/.test(before) ? ',' : /\d$/.test(before) ? '.' : '';
}

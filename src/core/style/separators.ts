// Markup can tell two values apart with nothing between them. Plain text has to say it, or 10<sup>6</sup> reads as 106.
import { elementAfter, elementBefore, hasShortText, shortText } from '../parse/nearby.js';
import type { Element, Node, Text } from '../parse/tree.js';
import { Char, codeAt } from '../text/char.js';
import { CURRENCY } from '../text/currencies.js';
import { lazyPattern } from '../text/memoize.js';
import { textAfter, textBefore } from './line-text.js';

const DIGIT = /\p{Nd}/u;
const NUMBER = /^(?:[\p{Pd}\p{Sm}] ?){0,2}[.,]?[\p{N}√∞]/u;
const SIGNED_NUMBER_SO_FAR = /^[\p{Pd}+−]?[\d.,]*$/u;
/** Accents and other scripts are for words. */
const VARIABLES = /^[\p{Pd}+−]?[A-Za-zΑ-ω|ℵ𝐀-𝟋][^\sÀ-ɏ]*$|^\(.*[+\-−*/].*\)$/u;
/** The endings of ordinals in several languages, and a few other marks that follow a number. */
const ENDING =
  /^(?:ste?|[nr]d[es]?|ths?|[aeo]s?|ers?|i?e[mr]es?|[dmnrtv][aeo]s?|te[nr]|bis|[ηο]|ος|ης|ου|οι|[ts]m|[ap]m)$/i;
/** A variable or a bracket, where a word would be abbreviated as in M<sup>me</sup>. */
const BASE = /(?:(?<![\p{L}.'’])[a-zα-ω]|\))$/u;
const OPERATOR = /^ ?[+−=×·⋅]/;
const LEADS_IN = /[\p{Ps}⁄∕/]/u;

const PRICE_SO_FAR = /* @__PURE__ */ lazyPattern(`${CURRENCY} ?\\d+(?:[., ]\\d{3})*[.,]?$|\\d ?\\p{Sc}$`);
const ENDS_PRICE = /* @__PURE__ */ lazyPattern(`^ ?${CURRENCY}(?!\\d)`);
const CENTS = /^\d\d ?\p{Sc}?$/u;
/** Cents follow a whole number, whose groups have three digits. */
const WHOLE_NUMBER = /\d(?<![.,]\d\d?)[.,]? ?\p{Sc}?$/u;
const USUAL_BASE = /(?<![\d.,])(?:2|10)$/;
const USUAL_CENTS = /^(?:[07-9]|[2-6][59]|50)/;

/** A caret only says that the digits are raised, so it is the answer wherever they could be a power. */
function isCents(element: Element, text: string): boolean {
  if (!CENTS.test(text)) return false;
  const before = textBefore(element);
  const mayBePower =
    USUAL_BASE.test(before) && (!USUAL_CENTS.test(text) || (/[×x·⋅*] ?10$/.test(before) && text < '5'));
  if (mayBePower || !WHOLE_NUMBER.test(before)) return false;
  return PRICE_SO_FAR().test(before) || ENDS_PRICE().test(text.slice(2) + textAfter(element));
}

/** What goes before an element that holds the cents of a price. Null if it holds something else. */
export function markBeforeCents(element: Element, text = shortText(element) ?? ''): string | null {
  if (!isCents(element, text)) return null;
  const before = textBefore(element);
  return /\.\d{3}$/.test(before) ? ',' : /\d$/.test(before) ? '.' : '';
}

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
  return hasShortText(first, SIGNED_NUMBER_SO_FAR) && first.first !== null && hasShortText(second, /^\d+$/);
}

/** The `a` of 2<sup>a</sup> ends an ordinal, unless it is part of a sum. */
function isVariable(element: Element, text: string): boolean {
  return VARIABLES.test(text) && (!ENDING.test(text) || (text.length === 1 && OPERATOR.test(textAfter(element))));
}

/** What goes between raised text and the character that it touches. */
export function markBeforeSuperscript(element: Element, previous: string): string {
  if (LEADS_IN.test(previous) || areOneExponent(element.previous, element)) return '';
  const text = shortText(element) ?? '';
  if (/^[.,]/.test(text) && isCents(element, text.slice(1))) return '';
  if (NUMBER.test(text) || areOneExponent(element, element.next))
    return markBeforeCents(element, text) ?? (isNumerator(element, text) ? ' ' : '^');
  return isVariable(element, text) && (DIGIT.test(previous) || BASE.test(textBefore(element))) ? '^' : '';
}

export function markBeforeSubscript(element: Element, previous: string): string {
  return DIGIT.test(previous) && hasShortText(element, NUMBER) ? (markBeforeCents(element) ?? '_') : '';
}

/** A raised number is no part of the word after it, nor is a raised letter part of the number after it. */
export function isApartAfterSuperscript(element: Element): boolean {
  if (areOneExponent(element, element.next)) return false;
  const text = shortText(element) ?? '';
  return /\d$/.test(text) || (isVariable(element, text) && /^\d/.test(textAfter(element)));
}

/** As in log<sub>2</sub>8, but not before an exponent, which brings its own mark. */
export function isApartAfterSubscript(element: Element): boolean {
  const { next } = element;
  const isBeforeScript = next?.isElement && (next.name === 'sup' || next.name === element.name);
  return !isBeforeScript && hasShortText(element, /\d$/) && /^\d/.test(textAfter(element));
}

/** Otherwise it is a few letters struck out of a word. */
export function isStruckValue(element: Element): boolean {
  const isReplaced = elementAfter(element)?.name === 'ins' || elementBefore(element)?.name === 'ins';
  return isReplaced || !/^\p{L}{1,3}$/u.test(shortText(element) ?? '');
}

function isCurrency(code: number): boolean {
  return code === Char.Dollar || (code >= 0xa2 && code <= 0xa5) || (code >= 0x20a0 && code <= 0x20c0);
}

/** Whether the run opens an element that holds a price. After a number, that is another value, but for 19<sup>€99</sup>. */
export function opensPrice(run: Text, chars: string): boolean {
  if (!isCurrency(codeAt(chars, 0)) || run.previous !== null) return false;
  const opener = run.parent?.name === 'mark' ? run.parent : run;
  const holder = opener.parent as Element;
  return opener.previous === null && holder.name !== 'sup' && hasShortText(holder, /^.\d/);
}

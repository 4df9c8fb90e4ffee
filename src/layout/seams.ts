// Markup can tell two values apart with nothing between them. Plain text has to say it, or 10<sup>6</sup> reads as 106.
import { elementAfter, elementBefore, hasShortText, shortText } from '../parse/nearby.js';
import type { Element, Node, Text } from '../parse/tree.js';
import { textAfter, textBefore } from '../style/line-text.js';
import { Char, codeAt } from '../text/char.js';

const DIGIT = /\p{Nd}/u;
const NUMBER = /^[+\-−–±]*[.,]?[\p{N}√∞]/u;
const SIGNED_NUMBER_SO_FAR = /^[+\-−–]?[\d.,]*$/;
const VARIABLES = /^[+\-−–]?[a-zA-Zα-ω|][\wα-ω|!'′]*$|^\(.*[+\-−*/].*\)$/;
/** The endings of ordinals in several languages, and a few other marks that follow a number. */
const ENDING = /^(?:ste?|[nr]de?|th|[aeo]s?|ers?|e[mr]es?|[dmnrtv][aeo]s?|te[nr]|bis|[ηο]|ος|ης|ου|οι|[ts]m|[ap]m)$/i;
/** A variable or a bracket, where a word would be abbreviated as in M<sup>me</sup>. */
const BASE = /(?:(?<![\p{L}.])[a-zα-ω]|\))$/u;
const EXPONENT = /^(?:[+\-−–]\p{L}|[i-kmnpqxyα-ω])$/u;
const PRICE_SO_FAR = /\p{Sc} ?\d[\d., ]*$/u;
const CENTS = /^\d\d ?\p{Sc}?$/u;
const CURRENCY = /^ ?(?:\p{Sc}(?!\d)|(?:kr|zł|Kč|lei|руб|CHF|EUR|USD)(?!\p{L}))/u;
/** Cents follow a whole number, whose groups have three digits. */
const HAS_DECIMALS = /\d[.,]\d\d?$/;
const LEADS_IN = /[\p{Ps}⁄/]/u;

/** Sums of money stay below 10^20. After a times sign there is more room for doubt. */
function isPowerOfTen(before: string, exponent: number): boolean {
  return /(?<![\d.,])10$/.test(before) && exponent >= 10 && exponent < (/[×x·⋅*] ?10$/.test(before) ? 50 : 20);
}

function isCents(element: Element, text: string): boolean {
  if (!CENTS.test(text)) return false;
  const before = textBefore(element);
  if (HAS_DECIMALS.test(before) || isPowerOfTen(before, Number.parseInt(text, 10))) return false;
  return PRICE_SO_FAR.test(before) || CURRENCY.test(text.slice(2) + textAfter(element));
}

/** A plain slash also follows a power, as in 10<sup>9</sup>/L, so it needs a denominator that is set apart. */
function isNumerator(element: Element): boolean {
  const after = textAfter(element);
  if (/^ ?⁄/.test(after)) return true;
  let next = element.next;
  while (next !== null && !next.isElement && /^[\s/]*$/.test(next.chars)) next = next.next;
  return /^ ?\/ ?\d/.test(after) && next?.isElement === true && next.name !== 'mark';
}

/** Editors cut one exponent into several elements, as in 10<sup>-</sup><sup>6</sup>. */
function areOneExponent(first: Node | null, second: Node | null): boolean {
  if (!first?.isElement || !second?.isElement || first.name !== 'sup' || second.name !== 'sup') return false;
  return hasShortText(first, SIGNED_NUMBER_SO_FAR) && first.first !== null && hasShortText(second, /^\d+$/);
}

/** What goes between raised text and the character that it touches. */
export function markBeforeSuperscript(element: Element, previous: string): string {
  if (LEADS_IN.test(previous) || areOneExponent(element.previous, element)) return '';
  const text = shortText(element) ?? '';
  const followsDigit = DIGIT.test(previous);
  if (isCents(element, text)) return followsDigit ? '.' : '';
  if (/^[.,]\d\d$/.test(text) && followsDigit && isCents(element, text.slice(1))) return '';
  if (NUMBER.test(text) || areOneExponent(element, element.next)) return isNumerator(element) ? ' ' : '^';
  if (followsDigit) return VARIABLES.test(text) && !ENDING.test(text) ? '^' : '';
  return EXPONENT.test(text) && BASE.test(textBefore(element)) ? '^' : '';
}

export function markBeforeSubscript(element: Element, previous: string): string {
  return DIGIT.test(previous) && NUMBER.test(shortText(element) ?? '') ? '_' : '';
}

/** A raised number is no part of the word after it, nor is a raised letter part of the number after it. */
export function endsInNumber(element: Element): boolean {
  if (areOneExponent(element, element.next)) return false;
  return hasShortText(element, /\d$/) || (hasShortText(element, EXPONENT) && /^\d/.test(textAfter(element)));
}

/** Otherwise it is a few letters struck out of a word. */
export function isStruckValue(element: Element): boolean {
  const isReplaced = elementAfter(element)?.name === 'ins' || elementBefore(element)?.name === 'ins';
  return isReplaced || !/^\p{L}{1,3}$/u.test(shortText(element) ?? '');
}

function isCurrency(code: number): boolean {
  return code === Char.Dollar || (code >= 0xa2 && code <= 0xa5) || (code >= 0x20a0 && code <= 0x20c0);
}

/** Whether the run opens an element that holds a price. After a number, that is another value. */
export function opensPrice(run: Text, chars: string): boolean {
  if (!isCurrency(codeAt(chars, 0)) || run.previous !== null) return false;
  const opener = run.parent?.name === 'mark' ? run.parent : run;
  return opener.previous === null && hasShortText(opener.parent as Element, /^.\d/);
}

// Markup can tell two values apart with nothing between them. Plain text has to say it, or 10<sup>6</sup> reads as 106.
import { elementAfter, elementBefore, hasShortText, shortText } from '../parse/nearby.js';
import type { Element, Text } from '../parse/tree.js';
import { textAfter, textBefore } from '../style/line-text.js';
import { Char, codeAt } from '../text/char.js';

const DIGIT = /\d/;
const NUMBER = /^[+\-−–]*\d/;
/** Not the endings of ordinals, as in 1st, 2e and 3o. */
const VARIABLE = /^[+\-−]?[b-df-np-zA-Z](?:\s?[+\-−]\s?\d+)?$|^[+\-−]\p{L}$/u;
const FRACTION_SLASH = /^\s?[⁄/]/;
const PRICE_SO_FAR = /\p{Sc}\s?\d[\d.,]*$/u;
const CENTS = /^\d\d\s?\p{Sc}?$/u;
const CURRENCY = /^\s?\p{Sc}/u;
const LEADS_IN = /[\p{Ps}⁄/]/u;

function isCents(element: Element, text: string): boolean {
  if (!CENTS.test(text)) return false;
  const line = (element.parent && shortText(element.parent)) ?? '';
  const isAfterCurrency = [textBefore(element), line.slice(0, line.lastIndexOf(text))].some((lead) =>
    PRICE_SO_FAR.test(lead),
  );
  return isAfterCurrency || CURRENCY.test(text.slice(2) + textAfter(element));
}

/** What goes between raised text and the character that it touches. */
export function markBeforeSuperscript(element: Element, previous: string): string {
  const text = shortText(element) ?? '';
  const followsDigit = DIGIT.test(previous);
  if (isCents(element, text)) return followsDigit ? '.' : '';
  if (!NUMBER.test(text)) return followsDigit && VARIABLE.test(text) ? '^' : '';
  if (FRACTION_SLASH.test(textAfter(element))) return ' ';
  return LEADS_IN.test(previous) ? '' : '^';
}

export function markBeforeSubscript(element: Element, previous: string): string {
  return DIGIT.test(previous) && NUMBER.test(shortText(element) ?? '') ? '_' : '';
}

/** A raised number is no part of the word after it. */
export function endsInNumber(element: Element): boolean {
  return /\d$/.test(shortText(element) ?? '');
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

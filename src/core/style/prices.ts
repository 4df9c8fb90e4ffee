// Shops set the cents of a price high or small, with no decimal point. A note's number and a power look the same.
import { shortText } from '../parse/short-text.js';
import { type Element, nextNode } from '../parse/tree.js';
import { CURRENCY } from '../text/currencies.js';
import { lazyPattern, remembered } from '../text/memoize.js';
import { textAfter, textBefore } from './line-text.js';
import type { Styles } from './styles.js';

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

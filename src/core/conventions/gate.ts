// The one place that lets a convention drop or replace an element. A name is never enough: the element must hold no
// more than its row allows, and stand where such a thing stands. When in doubt, the text stays.
import { findAbove, findInside, isTag } from '../parse/nearby.js';
import { collapseWhitespace, shortText } from '../parse/short-text.js';
import type { Element } from '../parse/tree.js';
import type { Box } from '../style/box.js';
import { isBlockTag, textAfter, textBefore } from '../style/line-text.js';
import { lazyPattern } from '../text/memoize.js';
import { isGutter } from './code.js';
import { Holds, type Meaning } from './convention.js';
import { isBesideItsSource } from './formulas.js';

/** Pilcrows, chain links, return arrows and the glyphs of icon fonts. */
const SYMBOL = /^(?:[¶§#◆∞🔗⚓^↑⤴\p{Co}\u200b]|[↩↵⏎]\ufe0e?\ufe0f? ?\d*)[\ufe0e\ufe0f]?$/u;
const BACK_LINKS = /^(?:[↑^]|jump up|\((?=\d+,))(?:[ \d.,:)↑^]|\b[a-z]{1,2}\b|jump up)*$/i;
const ICON_NAME = /^\d*[a-z][a-z\d_]*$/;
const PAGE_NUMBER =
  /^[[{(|— -]*(?:(?:p|pg|page|pág|pag|s|seite|str|blz|стр)(?!\p{L})\.? ?)?(?:\d{1,4}|(?=[clxvi])c?(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3}))[\]})|—. -]*$/iu;
const WORDS = /[\p{L}\p{N}]/u;
const SENTENCE_MARK = /[?？。、,，;]|[.:] /;
/** Scripts without spaces have about two or three characters to a word. */
const wordPattern = lazyPattern(
  '\\p{sc=Han}{1,2}|[\\p{sc=Hira}\\p{sc=Kana}\\p{sc=Thai}ー]{1,4}|[^\\P{L}\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}\\p{sc=Thai}]+|\\d+',
  'gu',
);
const MOST_WORDS_IN_A_LABEL = 5;
/** A note that is cited a hundred times has as many back links. */
const LONGEST_CONTROL = 400;
const NAMES_OR_VALUES = /^(?:t[dh]|d[td]|li|h[1-6]|summary)$/;

export function losesText({ isControl, replacement }: Meaning): boolean {
  return isControl === true || replacement !== undefined;
}

/** False if the meaning would lose text that its row has not allowed for. */
export function passesGate(element: Element, meaning: Meaning, parent: Box): boolean {
  const { holds = Holds.Nothing, repeats, replacement } = meaning;
  if (holds & Holds.Anything) return true;
  if (holds & Holds.Formula) return !!replacement || isBesideItsSource(element);
  if (holds & Holds.LineNumbers) return isGutter(element, parent);
  const held = heldText(element);
  if (held === null) return false;
  const text = repeats === undefined ? held : held.replace(repeats, '').trim();
  if (text === '' || text === replacement) return true;
  if (holds & Holds.IconName && ICON_NAME.test(text)) return true;
  if (holds & Holds.PageNumber && isPageNumber(element, text)) return !fillsItsPlace(element, held);
  const isControl =
    (holds & Holds.Symbol && SYMBOL.test(text)) ||
    (holds & Holds.BackLinks && BACK_LINKS.test(text)) ||
    (holds & Holds.Label && isLabel(text));
  return !!isControl && !isInSentence(element, text) && !fillsItsPlace(element, held);
}

/** Null if it holds a picture, or more text than any control does. */
function heldText(element: Element): string | null {
  if (element.name === 'img') return collapseWhitespace(element.attributes.get('alt') ?? '').trim();
  return findInside(element, isTag('img')) === null ? shortText(element, LONGEST_CONTROL) : null;
}

function isLabel(text: string): boolean {
  return !SENTENCE_MARK.test(text) && (text.match(wordPattern())?.length ?? 0) <= MOST_WORDS_IN_A_LABEL;
}

/** A page break that names one page and holds another number has been put around the author's text. */
function isPageNumber({ attributes }: Element, text: string): boolean {
  const page = /\d+/.exec(attributes.get('aria-label') ?? attributes.get('title') ?? '')?.[0];
  if (page !== undefined && /\d+/.exec(text)?.[0] !== page) return false;
  return PAGE_NUMBER.test(text) && text !== 'I' && !attributes.has('href');
}

/** With words before it and words or a full stop after, or as in § 4. In a paragraph, any word beside a label counts. */
function isInSentence(element: Element, text: string): boolean {
  if (isBlockTag(element)) return false;
  const after = textAfter(element);
  if (element.parent?.name === 'p' && /^\p{L}{3}/u.test(text)) return WORDS.test(textBefore(element) + after);
  if ((text === '§' && /^ ?\d/.test(after)) || (text === '#' && /^\d/.test(after))) return true;
  return /\p{L}|^ ?[\d.,;:?!)。，]/u.test(after) && WORDS.test(textBefore(element));
}

/** Whether it is all that a cell, an item or a heading says. */
function fillsItsPlace(element: Element, text: string): boolean {
  const place = isBlockTag(element) ? element : findAbove(element, isBlockTag);
  return place !== null && NAMES_OR_VALUES.test(place.name) && shortText(place, text.length) === text;
}

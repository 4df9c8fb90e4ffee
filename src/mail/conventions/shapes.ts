// The shapes that the rows for mail look for.

import { betterAlt, saysNothing } from '../../core/conventions/alt-text.js';
import { control, Holds, type Meaning } from '../../core/conventions/convention.js';
import { inlineValue } from '../../core/css/inline-styles.js';
import { BULLET } from '../../core/css/style.js';
import { elementAfter, elementBefore, findAbove, findInside, shortText } from '../../core/parse/nearby.js';
import { type Element, type Node, nextNode, nodeAfter } from '../../core/parse/tree.js';
import { Display, Role } from '../../core/style/box.js';
import { withoutControls } from '../../core/text/char.js';

const WORD_LEVEL = /^l\d+\s+level(\d)/;

function isWordMarker(node: Node): boolean {
  return node.isElement && inlineValue(node, 'mso-list') === 'ignore';
}

/** Word writes an item as a paragraph that opens with its own bullet or number. */
function wordItem(paragraph: Element): Meaning | null {
  const level = paragraph.name === 'p' ? WORD_LEVEL.exec(inlineValue(paragraph, 'mso-list') ?? '')?.[1] : undefined;
  const marker = level === undefined ? null : findInside(paragraph, isWordMarker);
  const written = marker?.isElement ? shortText(marker) : null;
  if (written === null) return null;
  const text = withoutControls(written);
  // A bullet is a small letter or a sign of a symbol font.
  const isBullet = text.length <= 1 && !/[\p{N}\p{Lo}A-Z✗✘☐☑☒]/u.test(text);
  return { as: 'li', display: Display.Item, level: Number(level) - 1, marker: isBullet ? BULLET : `${text} ` };
}

export function isWordParagraph(element: Element): boolean {
  return element.name === 'p' && wordItem(element) === null;
}

export function wordList(element: Element): Meaning | null {
  if (!isWordMarker(element)) return wordItem(element);
  const item = findAbove(element, (above) => wordItem(above) !== null);
  const isItsMarker = item !== null && findInside(item, isWordMarker) === element;
  return isItsMarker ? { ...control(Holds.Nothing), repeats: shortText(element) ?? '' } : null;
}

const QUILL_MARKERS = new Map([
  ['bullet', BULLET],
  ['checked', `${BULLET}[x] `],
  ['unchecked', `${BULLET}[ ] `],
]);
export const QUILL_INDENTS = [1, 2, 3, 4, 5, 6, 7, 8].map((level) => `ql-indent-${level}`);
const QUILL_NUMERALS = '1ai';

/** Quill writes every kind and level of item into one flat list. */
export function quillItem({ name, attributes, parent }: Element): Meaning | null {
  if (name !== 'li') return null;
  const level = QUILL_INDENTS.findIndex((indent) => attributes.hasClass(indent)) + 1;
  const numerals = parent?.name === 'ol' ? (QUILL_NUMERALS[level % QUILL_NUMERALS.length] as string) : BULLET;
  return { level, marker: QUILL_MARKERS.get(attributes.get('data-list') ?? '') ?? numerals };
}

export function citesMessage({ attributes }: Element): boolean {
  return attributes.get('type')?.toLowerCase() === 'cite';
}

const SIDES = ['-left', '-right', '-inline-start'];
const BARS = SIDES.flatMap((side) => ['', '-style', '-width', '-color'].map((part) => `border${side}${part}`));
const MARGINS = ['', ...SIDES].map((side) => `margin${side}`);

/** The indent button writes a quotation with its bar turned off. */
export function isIndent(quote: Element): boolean {
  if (quote.attributes.hasClass('webkit-indent-blockquote')) return true;
  const values = (properties: string[]): string[] => properties.flatMap((name) => inlineValue(quote, name) ?? []);
  const hasNoBar =
    values(['border', 'border-style']).some((value) => /^(?:medium\b|none|0)/.test(value)) && values(BARS).length === 0;
  return hasNoBar && values(MARGINS).some((value) => /[1-9]/.test(value)) && !citesMessage(quote);
}

const SHOWS_ITS_VALUE = /^(?:text|email|tel|url|number|search|date|time|datetime-local|month|week)$/;

export function filledField({ attributes }: Element): Meaning | null {
  const type = attributes.get('type')?.toLowerCase() ?? 'text';
  const tick = attributes.has('checked') ? 'x' : '\u00a0';
  if (type === 'checkbox') return { replacement: `[${tick}]` };
  if (type === 'radio') return { replacement: `(${tick})` };
  return SHOWS_ITS_VALUE.test(type) ? { replacement: attributes.get('value') ?? '' } : null;
}

const LONGEST_OPTION = 10_000;

export function chosenOptions(select: Element): Meaning {
  const options: Element[] = [];
  for (let node = select.first; node !== null; ) {
    if (node.isElement && node.name === 'option') options.push(node);
    node = node.isElement && node.name !== 'optgroup' ? nodeAfter(node, select) : nextNode(node, select);
  }
  const selected = options.filter(({ attributes }) => attributes.has('selected'));
  const shown = selected.length > 0 ? selected : options.slice(0, 1);
  const labels = shown.map((option) => option.attributes.get('label') || shortText(option, LONGEST_OPTION));
  return { display: Display.Spaced, replacement: labels.join(', '), holds: Holds.Anything };
}

export function isSkipped({ attributes }: Element): boolean {
  return attributes.get('data-skip-in-text') !== 'false';
}

const MJML_CONTROLS = ['mj-accordion-ico', 'mj-carousel-previous', 'mj-carousel-next'];

/** The plus sign of an accordion, or an arrow of a carousel. */
function isMjmlControl({ attributes, parent }: Element): boolean {
  const isControlAlt = /^(?:[+-]|previous|next)$/.test(attributes.get('alt') ?? '');
  return isControlAlt && MJML_CONTROLS.some((name) => parent?.attributes.hasClass(name));
}

export function hasPoorAlt(image: Element): boolean {
  return betterAlt(image) !== null || isMjmlControl(image);
}

function isDescribedImage(node: Node): boolean {
  return node.isElement && node.name === 'img' && !!(betterAlt(node) ?? node.attributes.get('alt')?.trim());
}

export function labelledLink(link: Element): Meaning | null {
  if (!link.attributes.has('aria-label') && !link.attributes.has('title')) return null;
  // Each part of a link that the parser has split would repeat the label.
  if (link.attributes.isShared || shortText(link) !== '' || findInside(link, isDescribedImage) !== null) return null;
  const label = link.attributes.get('aria-label') || link.attributes.get('title');
  if (!label || saysNothing(label) || !link.attributes.has('href')) return null;
  return { display: Display.Spaced, replacement: label, holds: Holds.Anything };
}

export function area({ attributes }: Element): Meaning {
  return { display: Display.Line, roles: Role.Link, replacement: attributes.get('alt') ?? '', holds: Holds.Anything };
}

function floats(table: Element | null): boolean {
  if (table?.name !== 'table') return false;
  return /^(?:left|right)$/i.test(table.attributes.get('align') ?? '') && table.attributes.get('width') !== '100%';
}

export function floatsBesideTable(table: Element): boolean {
  return floats(table) && (floats(elementBefore(table)) || floats(elementAfter(table)));
}

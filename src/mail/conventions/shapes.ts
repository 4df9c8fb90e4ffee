// The shapes that the rows for mail look for.

import { betterAlt, saysNothing } from '../../core/conventions/alt-text.js';
import { Holds, type Meaning } from '../../core/conventions/convention.js';
import { wordItem } from '../../core/conventions/lists.js';
import { inlineValue } from '../../core/css/inline-styles.js';
import { elementAfter, elementBefore, findInside } from '../../core/parse/nearby.js';
import { shortText } from '../../core/parse/short-text.js';
import { type Element, type Node, nextNode, nodeAfter } from '../../core/parse/tree.js';
import { Display, Role } from '../../core/style/box.js';

export function isWordParagraph(element: Element): boolean {
  return element.name === 'p' && wordItem(element) === null;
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

/** Also the plus sign of an MJML accordion, and the arrows of a carousel. */
export function hasPoorAlt(image: Element): boolean {
  const isControl = /^(?:[+-]|previous|next)$/.test(image.attributes.get('alt') ?? '');
  return (
    betterAlt(image) !== null || (isControl && MJML_CONTROLS.some((name) => image.parent?.attributes.hasClass(name)))
  );
}

function isDescribedImage(node: Node): boolean {
  return node.isElement && node.name === 'img' && !!(betterAlt(node) ?? node.attributes.get('alt')?.trim());
}

export function labelledLink(link: Element): Meaning | null {
  // Each part of a link that the parser has split would repeat the label.
  const label = !link.attributes.isShared && (link.attributes.get('aria-label') || link.attributes.get('title'));
  if (!label || !link.attributes.has('href') || saysNothing(label)) return null;
  if (shortText(link) !== '' || findInside(link, isDescribedImage) !== null) return null;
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

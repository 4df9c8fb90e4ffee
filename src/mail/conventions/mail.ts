// What mail clients and editors mean by their markup. These rows apply to email alone, after those for pages.

import { betterAlt, saysNothing } from '../../core/conventions/alt-text.js';
import { type Convention, control, Holds, type Meaning, when } from '../../core/conventions/convention.js';
import { wordItem } from '../../core/conventions/lists.js';
import { Conventions } from '../../core/conventions/lookup.js';
import { CELL_CONVENTIONS, PAGE_CONVENTIONS } from '../../core/conventions/pages.js';
import { inlineValue } from '../../core/css/inline-styles.js';
import { cleanHref, decoded } from '../../core/links/urls.js';
import { elementAfter, elementBefore, findInside, openingChild } from '../../core/parse/nearby.js';
import { holdsPlaceholder } from '../../core/parse/placeholders.js';
import { shortText } from '../../core/parse/short-text.js';
import { type Element, type Node, nextNode, nodeAfter } from '../../core/parse/tree.js';
import { Display, Role } from '../../core/style/box.js';
import type { Medium } from '../../core/style/styles.js';
import { MAIL_PROPERTIES } from './properties.js';
import { citesMessage, REPLY_CONVENTIONS } from './replies.js';
import { isPreheader, restyleForMail } from './restyle.js';

const LINE: Meaning = { display: Display.Line };
const NOT_TEXT = control(Holds.Anything);
const WITHOUT_ITS_ALT: Meaning = { display: Display.Spaced, replacement: '', holds: Holds.Anything };
const INDENT: Meaning = { as: 'li', marker: '  ' };

function isWordParagraph(element: Element): boolean {
  return element.name === 'p' && wordItem(element) === null;
}

const SIDES = ['-left', '-right', '-inline-start'];
const BARS = SIDES.flatMap((side) => ['', '-style', '-width', '-color'].map((part) => `border${side}${part}`));
const MARGINS = ['', ...SIDES].map((side) => `margin${side}`);

/** The indent button writes a quotation with its bar turned off. */
function isIndent(quote: Element): boolean {
  if (quote.attributes.hasClass('webkit-indent-blockquote')) return true;
  const values = (properties: string[]): string[] => properties.flatMap((name) => inlineValue(quote, name) ?? []);
  const hasNoBar =
    values(['border', 'border-style']).some((value) => /^(?:medium\b|none|0)/.test(value)) && values(BARS).length === 0;
  return hasNoBar && values(MARGINS).some((value) => /[1-9]/.test(value)) && !citesMessage(quote);
}

const SHOWS_ITS_VALUE = /^(?:text|email|tel|url|number|search|date|time|datetime-local|month|week)$/;

function filledField({ attributes }: Element): Meaning | null {
  const type = attributes.get('type')?.toLowerCase() ?? 'text';
  const tick = attributes.has('checked') ? 'x' : '\u00a0';
  if (type === 'checkbox') return { replacement: `[${tick}]` };
  if (type === 'radio') return { replacement: `(${tick})` };
  return SHOWS_ITS_VALUE.test(type) ? { replacement: attributes.get('value') ?? '' } : null;
}

const LONGEST_OPTION = 10_000;

function chosenOptions(select: Element): Meaning {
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

function isSkipped({ attributes }: Element): boolean {
  return attributes.get('data-skip-in-text') !== 'false';
}

/** The plus sign of an accordion, or an arrow of a carousel. */
function isArrow(element: Element): boolean {
  return (
    shortText(element) === '' && /^(?:[+-]|previous|next)$/.test(openingChild(element)?.attributes.get('alt') ?? '')
  );
}

function isDescribedImage(node: Node): boolean {
  return node.isElement && node.name === 'img' && !!(betterAlt(node) ?? node.attributes.get('alt')?.trim());
}

function labelledLink(link: Element): Meaning | null {
  // Each part of a link that the parser has split would repeat the label.
  const label = !link.attributes.isShared && (link.attributes.get('aria-label') || link.attributes.get('title'));
  if (!label || !link.attributes.has('href') || saysNothing(label)) return null;
  if (shortText(link) !== '' || findInside(link, isDescribedImage) !== null) return null;
  return { display: Display.Spaced, replacement: label, holds: Holds.Anything };
}

function area({ attributes }: Element): Meaning {
  return { display: Display.Line, roles: Role.Link, replacement: attributes.get('alt') ?? '', holds: Holds.Anything };
}

function floats(table: Element | null): boolean {
  if (table?.name !== 'table') return false;
  return /^(?:left|right)$/i.test(table.attributes.get('align') ?? '') && table.attributes.get('width') !== '100%';
}

function floatsBesideTable(table: Element): boolean {
  return floats(table) && (floats(elementBefore(table)) || floats(elementAfter(table)));
}

export const MAIL_CONVENTIONS: Convention[] = [
  ['clients write one for each line', 'div', LINE],
  ['Word', '.MsoNormal .MsoPlainText .MsoListParagraph .MsoNoSpacing', when(isWordParagraph, LINE)],
  ['Gmail, Apple Mail', 'blockquote', when(isIndent, INDENT)],
  ['HTML', 'input', filledField],
  ['HTML', 'select', chosenOptions],
  ['React Email', '[data-skip-in-text]', when(isSkipped, NOT_TEXT)],
  ['settings for Office', 'xml', NOT_TEXT],
  ['logos, spacers and tracking pixels', 'img', when((image) => betterAlt(image) !== null, WITHOUT_ITS_ALT)],
  ['icons that are links', 'a', labelledLink],
  ['MJML', '.mj-accordion-content', { opens: true }],
  ['MJML', '.mj-accordion-ico .mj-carousel-previous .mj-carousel-next', when(isArrow, NOT_TEXT)],
  ['image maps', 'area', area],
  ['columns that stack on a phone', 'table', when(floatsBesideTable, { display: Display.Cell })],
];

const AS_ON_PAGES = PAGE_CONVENTIONS.filter((row) => !CELL_CONVENTIONS.includes(row));

/** These lead somewhere only inside the client that shows the message. */
const INSIDE_THE_CLIENT = /^(?:cid|mid|about|blob|x-msg|applewebdata|x-apple-data-detectors):/i;
const CONTACT_SCHEME = /^(?:mailto|tel|sms|callto):/i;

/** What a reader of an email can use of a URL: an address or number stands alone. Null if that is nothing. */
function urlForMail(url: string): string | null {
  if (!CONTACT_SCHEME.test(url)) return INSIDE_THE_CLIENT.test(url) ? null : url;
  const contact = url.replace(CONTACT_SCHEME, '');
  if (holdsPlaceholder(contact)) return contact;
  return cleanHref(decoded(contact.split('?', 1)[0] as string).replaceAll('%40', '@'));
}

export const EMAIL: Medium = {
  conventions: new Conventions([...AS_ON_PAGES, ...MAIL_CONVENTIONS, ...REPLY_CONVENTIONS]),
  properties: MAIL_PROPERTIES,
  isSelfContained: true,
  readsPlaceholders: true,
  nbsp: 'typed',
  hides: isPreheader,
  restyle: restyleForMail,
  printedUrl: urlForMail,
};

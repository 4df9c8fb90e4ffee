// The shapes that the table's other rows look for.
import {
  elementBefore,
  findAbove,
  findBefore,
  findInside,
  hasShortText,
  isInk,
  MOST_NODES_AHEAD,
  openingChild,
  shortText,
  textAfter,
  textBefore,
} from '../../parse/nearby.js';
import { type Element, type Node, nextNode } from '../../parse/tree.js';
import { Display, Role } from '../box.js';
import { hidesText } from '../hiding.js';
import { CONTROL, type Meaning, type Shape } from './convention.js';

export function isPageNumber(element: Element): boolean {
  return hasShortText(element, /^\W*(?:\p{L}{1,5}\.?\s*)?(?:\d+|[ivxlc]+)\W*$/iu);
}

const ICON: Meaning = { ...CONTROL, display: Display.Spaced };

/** An icon font draws a word such as `shopping_cart` as a picture. */
export function iconLigature(element: Element): Meaning | null {
  return hasShortText(element, /^[a-z\d_]+$/) ? ICON : null;
}

function labelOf(note: Element | null): Element | null {
  const label = note?.name === 'aside' ? openingChild(note) : null;
  return label?.attributes.get('class') === 'label' && shortText(label) ? label : null;
}

/** A note's number stands in the margin beside its first line, and is read as the start of that line. */
export function labelledNote(element: Element): Meaning | null {
  const label = labelOf(element);
  return label && { before: `${shortText(label)} ` };
}

export function isNoteLabel(element: Element): boolean {
  return (
    labelOf(element.parent) === element &&
    /\b(?:footnote|citation)\b/.test(element.parent?.attributes.get('class') ?? '')
  );
}

export function isTitledNote(element: Element): boolean {
  return element.name === 'div' && openingChild(element)?.attributes.get('class') === 'title';
}

export function ariaHeading({ name, attributes }: Element): Meaning | null {
  if (attributes.get('role') !== 'heading' && !/^h[1-6]$/.test(name)) return null;
  const level = Number.parseInt(attributes.get('aria-level') ?? name.slice(1), 10);
  return { as: `h${level >= 1 ? Math.min(level, 6) : 2}` };
}

/** For the parts of a table that is not made of a table's own tags. */
export function standsFor(as: string): Shape {
  return ({ name }) => (/^t(?:able|head|body|foot|[rdh])$/.test(name) ? null : { as });
}

const PANEL = /accordion|collaps|tab-?(?:pane|content)|tabs?__(?:pane|content)|faq|toggle[-_]+content/i;
const POP_UP = /^(?:menu|dialog|alertdialog|listbox|tooltip|navigation|search)$/;
/** Of the page's source, for a wrapper around all of it. */
const MOST_OF_THE_PAGE = 0.6;
const SHORTEST_PAGE = 2000;

function isNavigation({ name, attributes }: Element): boolean {
  return (
    name === 'nav' ||
    name === 'header' ||
    POP_UP.test(attributes.get('role') ?? '') ||
    /nav|menu/i.test(attributes.get('class') ?? '')
  );
}

function wrapsThePage(element: Element): boolean {
  const body = findAbove(element, ({ name }) => name === 'body');
  const length = element.end - element.start;
  if (body === null || length < SHORTEST_PAGE || length < MOST_OF_THE_PAGE * ((body.last?.end ?? 0) - body.start))
    return false;
  for (let node = element.first; node !== null; node = nextNode(node, element)) {
    if (node.isElement && (node.name === 'main' || node.name === 'h1')) return true;
  }
  return false;
}

/** A panel that a control before it opens, or the whole page until a script has run. */
export function canBeOpened(element: Element): boolean {
  const { name, attributes } = element;
  if (attributes.get('role') === 'tabpanel') return true;
  if (name !== 'div' && name !== 'section' && name !== 'dd' && name !== 'p' && name !== 'main') return false;
  if (wrapsThePage(element)) return true;
  const id = attributes.get('id');
  const controlsIt = (node: Node): boolean =>
    node.isElement && node.attributes.get('aria-controls') === id && !node.attributes.has('aria-haspopup');
  const isPanel =
    (attributes.get('role') === 'region' && attributes.has('aria-labelledby')) ||
    PANEL.test(attributes.get('class') ?? '') ||
    (id !== undefined && findBefore(element, controlsIt) !== null);
  return isPanel && !isNavigation(element) && findAbove(element, isNavigation) === null;
}

const EMOJI =
  /^(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f|[\u2600-\u27bf]|[\d#*]\ufe0f?\u20e3)[\p{Extended_Pictographic}\p{Emoji_Component}]*$/u;
const INITIAL = /^["“‘]?\p{Lu}$/u;
const LONGEST_EMOJI = 16;

/** Whether the element shows this text and no other. The search is bounded by the text's own length. */
function saysOnly(element: Element, text: string): boolean {
  let nodesLeft = MOST_NODES_AHEAD + text.length;
  let said = '';
  for (let node = element.first; node !== null; node = nextNode(node, element)) {
    if (--nodesLeft === 0 || said.length > text.length) return false;
    if (!node.isElement && !node.isBlank) said += node.chars.slice(0, 8 * text.length).trim();
  }
  if (said[0] !== text[0] || said.replace(/\s+/g, '') !== text.replace(/\s+/g, '')) return false;
  return findInside(element, (node) => node.isElement && hidesText(node.attributes)) === null;
}

function isSaidByItsCaption(image: Element, alt: string): boolean {
  const link = findAbove(image, ({ name }) => name === 'a');
  if (link !== null && saysOnly(link, alt)) return true;
  const caption = findAbove(image, ({ name }) => name === 'figure')?.last ?? null;
  const last = caption === null || caption.isElement ? caption : elementBefore(caption);
  return last?.name === 'figcaption' && !hidesText(last.attributes) && saysOnly(last, alt);
}

/** The twin for the other colour scheme, of which a reader sees one. */
function isOtherTheme(image: Element, alt: string): boolean {
  const isInPicture = image.parent?.name === 'picture';
  const twin = isInPicture
    ? findBefore(image, (node) => isInk(node) || (node.isElement && node.name === 'img'))
    : elementBefore(image);
  if (!twin?.isElement) return false;
  if (twin.name !== 'img' || twin.attributes.get('alt') !== alt) return false;
  return [twin, image].some(({ attributes }) =>
    /dark/i.test(`${attributes.get('class')} ${attributes.get('src')}`.slice(0, 500)),
  );
}

export function image(element: Element): Meaning | null {
  const alt = element.attributes.get('alt')?.trim();
  if (!alt) return null;
  if (alt.length <= LONGEST_EMOJI) {
    const isDropCap =
      INITIAL.test(alt) &&
      /^\p{L}/u.test(textAfter(element)) &&
      (element.previous === null || !isInk(element.previous));
    if (isDropCap || EMOJI.test(alt)) return { as: 'span', replacement: alt };
  }
  if (isOtherTheme(element, alt)) return CONTROL;
  return isSaidByItsCaption(element, alt) ? { display: Display.Spaced, replacement: '' } : null;
}

const FIELD: Meaning = { display: Display.Spaced };
const CHECKBOX: Meaning = { ...FIELD, role: Role.Checkbox };

export function input({ attributes }: Element): Meaning | null {
  const type = attributes.get('type')?.toLowerCase();
  if (type === 'hidden') return null;
  if (type === 'image') return { as: 'img' };
  if (type === 'checkbox' || type === 'radio') return CHECKBOX;
  const isButton = type === 'submit' || type === 'button' || type === 'reset';
  const label = isButton ? attributes.get('value') : undefined;
  return label ? { ...FIELD, replacement: label } : FIELD;
}

export function option({ name, attributes }: Element): Meaning | null {
  const label = name === 'option' && attributes.get('label');
  return label ? { replacement: label } : null;
}

export function quotation(element: Element): Meaning | null {
  const ink = findInside(element, isInk);
  const hasMarks =
    (ink !== null && !ink.isElement && /^\s*[\p{Pi}"„「]/u.test(ink.chars)) ||
    /[\p{Pi}„「]$/u.test(textBefore(element));
  if (hasMarks) return null;
  return findAbove(element, ({ name }) => name === 'q') ? { before: '‘', after: '’' } : { before: '“', after: '”' };
}

/** Otherwise a browser shows the contents, as it does for a plug-in that it lacks. */
export function showsItsData({ attributes }: Element): boolean {
  const data = attributes.get('data');
  return !!data && /pdf|svg|image|html|png|jpe?g|gif|video|mp4/i.test(attributes.get('type') ?? data.slice(-8));
}

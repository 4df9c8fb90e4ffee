// The shapes that the table's other rows look for.
import { WhiteSpace } from '../css/style.js';
import { elementAfter, findAbove, findBefore, isTag, openingChild } from '../parse/nearby.js';
import { classesOf, collapseWhitespace, hasShortText, openingText, ownText, shortText } from '../parse/short-text.js';
import { type Element, elementsInside, type Node } from '../parse/tree.js';
import { Display, Role } from '../style/box.js';
import { textBefore } from '../style/line-text.js';
import { withoutControls } from '../text/char.js';
import { control, Holds, type Meaning, type Shape } from './convention.js';

const isTable = isTag('table');
const CITES_PAGE = /\b(?:pages?|pp?\.|seite|página) ?$/i;

/** A book's page is a target for links, or has its number in brackets. A mere number may be one that the text cites. */
export function bookPage(element: Element): Meaning | null {
  const text = shortText(element) ?? '';
  const number = /\w+(?=\W*$)/.exec(text)?.[0];
  const isNamedByNumber = (target: Element | null): boolean =>
    number !== undefined && (target?.attributes.get('id') ?? target?.attributes.get('name'))?.endsWith(number) === true;
  const isTarget = [element, openingChild(element)].some(isNamedByNumber) && !CITES_PAGE.test(textBefore(element));
  return isTarget || /^[[{]/.test(text) ? control(Holds.PageNumber) : null;
}

function labelOf(note: Element | null): Element | null {
  const isNote =
    note?.name === 'aside' && (note.attributes.hasClass('footnote') || note.attributes.hasClass('citation'));
  const label = isNote ? openingChild(note) : null;
  return label?.attributes.hasClass('label') && elementAfter(label) !== null && shortText(label) ? label : null;
}

/** A note's number stands in the margin beside its first line, and is read as the start of that line. */
export function labelledNote(element: Element): Meaning | null {
  const label = labelOf(element);
  return label && { before: withoutControls(`${shortText(label)} `) };
}

export function noteLabel(element: Element): Meaning | null {
  return labelOf(element.parent) === element ? { ...control(Holds.Nothing), repeats: shortText(element) ?? '' } : null;
}

export function raisedInteger(element: Element): Meaning | null {
  return hasShortText(element, /^[-−]?\d+$/) ? { as: 'sup' } : null;
}

export function isTitledNote(element: Element): boolean {
  return element.name === 'div' && openingChild(element)?.attributes.hasClass('title') === true;
}

export function ariaHeading({ name, attributes }: Element): Meaning | null {
  if (name === 'img' || (attributes.get('role') !== 'heading' && !/^h[1-6]$/.test(name))) return null;
  const level = Number.parseInt(attributes.get('aria-level') ?? name.slice(1), 10);
  return { as: `h${level >= 1 ? Math.min(level, 6) : 2}` };
}

/** For the parts of a table that is not made of a table's own tags. An image stays one, to keep its alt text. */
export function standsFor(as: string): Shape {
  return ({ name }) => (/^(?:t(?:able|head|body|foot|[rdh])|img)$/.test(name) ? null : { as });
}

const PANEL = /accordion|collaps|tab-?(?:pane|content)|tabs?__(?:pane|content)|faq|toggle[-_]+content/i;
const POP_UP = /^(?:menu|dialog|alertdialog|listbox|tooltip|navigation|search)$/;
/** Of the page's source, for a wrapper around all of it. */
const MOST_OF_THE_PAGE = 0.6;
const SHORTEST_PAGE = 2000;

function isNavigation(element: Element): boolean {
  const { name, attributes } = element;
  const isPopUp = POP_UP.test(attributes.get('role') ?? '');
  return name === 'nav' || name === 'header' || isPopUp || /nav|menu/i.test(classesOf(element));
}

function wrapsThePage(element: Element): boolean {
  const length = element.end - element.start;
  const body = length < SHORTEST_PAGE ? null : findAbove(element, isTag('body'));
  if (body === null || length < MOST_OF_THE_PAGE * ((body.last?.end ?? 0) - body.start)) return false;
  return elementsInside(element).some(isTag('main', 'h1'));
}

/** A panel that a control before it opens, or the whole page until a script has run. */
export function canBeOpened(element: Element): boolean {
  const { name, attributes } = element;
  if (attributes.get('role') === 'tabpanel') return true;
  if (!/^(?:div|section|dd|p|main)$/.test(name)) return false;
  if (wrapsThePage(element)) return true;
  const id = attributes.get('id');
  const controlsIt = (node: Node): boolean =>
    node.isElement && node.attributes.get('aria-controls') === id && !node.attributes.has('aria-haspopup');
  const isPanel =
    (attributes.get('role') === 'region' && attributes.has('aria-labelledby')) ||
    PANEL.test(classesOf(element)) ||
    (id !== undefined && findBefore(element, controlsIt) !== null);
  return isPanel && !isNavigation(element) && findAbove(element, isNavigation) === null;
}

const FIELD: Meaning = { display: Display.Spaced };
const CHECKBOX: Meaning = { ...FIELD, roles: Role.Checkbox };

export function input({ attributes }: Element): Meaning | null {
  const type = attributes.get('type')?.toLowerCase();
  if (type === 'hidden') return null;
  if (type === 'image') return { as: 'img' };
  if (type === 'checkbox' || type === 'radio') return CHECKBOX;
  const isButton = type === 'submit' || type === 'button' || type === 'reset';
  const label = isButton ? attributes.get('value') : undefined;
  return label ? { display: Display.Spaced, replacement: label } : FIELD;
}

/** The label of a group has a line of its own, above the first option. */
export function option(element: Element): Meaning | null {
  const { attributes, parent } = element;
  const label = attributes.get('label');
  const group = parent?.name === 'optgroup' && openingChild(parent) === element && parent.attributes.get('label');
  const text = group ? label || ownText(element) : label;
  if (!text) return null;
  const lines = group ? [group, text] : [text];
  const replacement = lines.map(collapseWhitespace).join('\n');
  return { holds: Holds.Anything, replacement, whiteSpace: WhiteSpace.PreLine };
}

export function quotation(element: Element): Meaning | null {
  if (/^[\p{Pi}"„「]/u.test(openingText(element)) || /[\p{Pi}„「]$/u.test(textBefore(element))) return null;
  return findAbove(element, isTag('q')) ? { before: '‘', after: '’' } : { before: '“', after: '”' };
}

/** Otherwise a browser shows the contents, as it does for a plug-in that it lacks. */
export function showsItsData({ attributes }: Element): boolean {
  const data = attributes.get('data');
  return !!data && /pdf|svg|image|html|png|jpe?g|gif|video|mp4/i.test(attributes.get('type') ?? data.slice(-8));
}

/** Doxygen's stylesheet hides these, and its script shows one when the mouse is over a name. */
export function isDoxygenTooltip(element: Element): boolean {
  return openingChild(element)?.attributes.hasClass('ttname') === true;
}

/** Doxygen aligns the parts of a function's signature in a table. */
export function isInSignature(part: Element): boolean {
  return findAbove(part, isTable)?.attributes.hasClass('memname') === true;
}

/** An empty element that a chat or a wiki draws as an emoji or a picture. */
export function picture({ name, attributes }: Element): Meaning | null {
  const replacement = attributes.get('alt') ?? attributes.get('ac:emoji-fallback') ?? attributes.get('ac:alt');
  return replacement ? { replacement, display: name === 'ac:image' ? Display.Spaced : Display.Inline } : null;
}

/** Only XML closes a `time` in its start tag, and Confluence shows the date of such a one. */
export function date({ attributes, start, end }: Element): Meaning | null {
  const replacement = start === end && attributes.get('datetime');
  return replacement ? { replacement } : null;
}

// Links that a generator adds around the author's text: permalinks, back links and note markers.
import { type Cascade, WhiteSpace } from '../css/style.js';
import {
  closingChild,
  elementAfter,
  elementBefore,
  findAbove,
  findBefore,
  findInside,
  isTag,
  MOST_NODES_AHEAD,
  openingChild,
} from '../parse/nearby.js';
import { hasShortText, shortText } from '../parse/short-text.js';
import { TagKind } from '../parse/tag-names.js';
import { type Element, type Node, nextNode } from '../parse/tree.js';
import { type Box, Role } from '../style/box.js';
import { textAfter, textBefore } from '../style/line-text.js';
import { Char, isAsciiLetter } from '../text/char.js';
import { isInCode } from './code.js';
import { control, Holds, type Meaning } from './convention.js';

const SAYS_PERMALINK = /^(?:perma(?:nent )?link(?: to this \w+)?|(?:direct |copy )?link to this \w+)$/i;
const SAYS_LINK = /^(?:anchor|link|copy link)$/i;
const SAYS_BACK =
  /^\W*(?:go |jump )?(?:back|return|up)(?: to (?:the )?(?:text|content|article|reference|footnote)[ \d-]*)?\W*$/i;
/** Unlike #, § and ∞, these are hardly ever a heading's own. */
const PERMALINK_SIGN = /^[¶🔗⚓\p{Co}\u200b]/u;
const NOTE_LABEL = /^[[(]?(?:\d{1,4}|[a-z]|[ivx]{2,5}|[*†‡§]{1,3}|(?:note|nb|n) ?\d{1,3})[\])]?$/i;
const NOTE_ID = /^.{0,20}(?:note|fn)/i;
const MARKER_ID = /\d|ref|back|note|fn/i;
const BRACKETED = /^\[(?:\d{1,4}|[a-z*†‡])\]$/;
/** Many elements can share one `href`, so a huge one is not searched. */
const LONGEST_HREF = 2000;
const LONGEST_MARKER = 12;

const SYMBOL = control(Holds.Symbol);
const LABEL = control(Holds.Label);
const LINE_NUMBER = control(Holds.LineNumbers);
const MARKER: Meaning = { roles: Role.NoteMarker };
const AROUND_MARKER: Meaning = { ...MARKER, as: 'span' };

/** Empty unless it is a link to a fragment. */
function fragmentOf({ name, attributes }: Element): string {
  const href = name === 'a' ? (attributes.get('href') ?? '') : '';
  const hash = href.length > LONGEST_HREF ? -1 : href.indexOf('#');
  return hash === -1 ? '' : href.slice(hash + 1);
}

export function isHeading(element: Element | null): boolean {
  return element?.tag.kind === TagKind.Heading;
}

/** Whether it leads to itself, to what holds it, or to what stands just beside it. */
function leadsToItsPlace(link: Element, fragment: string): boolean {
  const isTarget = (node: Node | null): boolean => {
    const name = node?.isElement ? (node.attributes.get('id') ?? node.attributes.get('name')) : undefined;
    if (name === undefined || name.length > LONGEST_HREF) return false;
    return name === fragment || name === `user-content-${fragment}` || encodeURI(name.toWellFormed()) === fragment;
  };
  if (isTarget(link) || isTarget(elementAfter(link))) return true;
  return (findAbove(link, isTarget) ?? findBefore(link, isTarget)) !== null;
}

/** A link to the heading beside it, whose label for screen readers repeats that heading. */
function linkBesideHeading(link: Element, fragment: string): Meaning | null {
  const heading = [elementBefore(link), elementAfter(link)].find(isHeading);
  if (heading?.attributes.get('id') !== fragment || link.attributes.get('href') !== `#${fragment}`) return null;
  if (openingChild(link) === null || closingChild(link) === null) return null;
  const repeats = shortText(heading, LONGEST_HREF);
  return repeats && shortText(link, LONGEST_HREF)?.includes(repeats) ? { ...LABEL, repeats } : null;
}

/** A link that a generator's class calls a permalink. One that holds the heading's words is the heading. */
export function namedPermalink(link: Element): Meaning {
  const text = shortText(link) ?? '';
  return SAYS_PERMALINK.test(text) || (SAYS_LINK.test(text) && openingChild(link) !== null) ? LABEL : SYMBOL;
}

/** Not a heading or a note's number that also links back. */
export function backLink(link: Element, parent: Box): Meaning | null {
  if (parent.roles & Role.Heading) return null;
  return hasShortText(link, SAYS_BACK) ? LABEL : SYMBOL;
}

export function isOperable(element: Element, parent: Box): boolean {
  const isControl = isTag('a', 'button', 'input');
  return isControl(element) || (parent.roles & Role.Link) !== Role.None || findInside(element, isControl) !== null;
}

function isNoteLink(node: Node): boolean {
  return node.isElement && node.name === 'a' && hasShortText(node, NOTE_LABEL) && fragmentOf(node) !== '';
}

function isRaised(node: Node, css: Cascade): boolean {
  return node.isElement && (node.name === 'sup' || css.styleOf(node).verticalAlign === 'super');
}

export function noteMarker(marker: Element, parent: Box): Meaning | null {
  const text = shortText(marker, LONGEST_MARKER);
  if (!text || (marker.name !== 'a' && parent.roles & Role.NoteMarker)) return null;
  const isBare = marker.name === 'a' || findInside(marker, isNoteLink) === null;
  const needsBrackets = isBare && !/^[[(]/.test(text) && !/[[(]$/.test(textBefore(marker));
  const meaning = marker.name === 'sup' ? AROUND_MARKER : MARKER;
  return needsBrackets ? { ...meaning, before: '[', after: ']' } : meaning;
}

function opensWithNote(element: Element): boolean {
  const saysSomething = (node: Node): boolean => (node.isElement ? isNoteLink(node) : /[\p{L}\p{N}]/u.test(node.chars));
  return findInside(element, saysSomething)?.isElement === true;
}

/** A `sup` that opens with a note's link, or is all that such a link holds, is part of the marker and no exponent. */
export function raisedText(element: Element, parent: Box, css: Cascade): Meaning | null {
  if (element.name === 'a' || !isRaised(element, css)) return null;
  const marker = parent.roles & Role.NoteMarker ? element.parent : findAbove(element, isNoteLink);
  return (marker !== null && shortText(marker) === shortText(element)) || opensWithNote(element) ? AROUND_MARKER : null;
}

/** A line's number leads to its own line. That of a section or a note leads elsewhere, or has punctuation after it. */
function numbersItsLine(link: Element, text: string): boolean {
  const [fragment, prefix, number] = /^(?:(L|line-?|l)|n)?(\d+)$/.exec(fragmentOf(link)) ?? [''];
  if (number !== text || /^[.)\]] /.test(textAfter(link))) return false;
  return prefix !== undefined || leadsToItsPlace(link, fragment);
}

function linkWithNumber(link: Element, text: string, parent: Box, css: Cascade): Meaning | null {
  if (parent.whiteSpace === WhiteSpace.Pre && numbersItsLine(link, text)) return LINE_NUMBER;
  const raised = (node: Node): boolean => isRaised(node, css);
  const isAllRaised = (node: Node): boolean => node.isElement && raised(node) && shortText(node) === text;
  const isMarker = BRACKETED.test(text) || raised(link) || findAbove(link, raised) || findInside(link, isAllRaised);
  return isMarker ? noteMarker(link, parent) : null;
}

/** Unlike a paragraph or an entry in an index of symbols, a note is the target of a link. */
function isNote({ name, attributes }: Element): boolean {
  const id = attributes.get('id');
  return id !== undefined && (name === 'li' || NOTE_ID.test(id));
}

/** A return arrow after some text, or any arrow or caret in a note. */
function leadsBack(link: Element, text: string, fragment: string): boolean {
  if (!MARKER_ID.test(fragment)) return false;
  if (text[0] === '↩' && textBefore(link).trim() !== '') return true;
  return /^[↩↵⏎⤴↑^]/.test(text) && findAbove(link, isNote) !== null;
}

/** It leaves out the blocks of symbols, private glyphs and emoji, which generators draw on. */
function isLikeLetter(code: number): boolean {
  return isAsciiLetter(code) || (code >= 0xc0 && code < 0x2000) || (code >= 0x3000 && code < Char.FirstSurrogate);
}

/** Whether it has no text, or opens with two letters. Nearly every link does, so this has to be quick. */
function holdsWordsOrNothing(link: Element): boolean {
  let node = link.first;
  for (let seen = 0; node !== null && seen < MOST_NODES_AHEAD; node = nextNode(node, link)) {
    if (node.isElement) {
      if (node.name === 'sup') return false;
      seen++;
    } else if (!node.isBlank) {
      return isLikeLetter(node.codeAfterWhitespace(0)) && isLikeLetter(node.codeAfterWhitespace(1));
    }
  }
  return true;
}

/** Only a heading's permalink and a note's marker can be made of words. */
function isOrdinary(link: Element, parent: Box): boolean {
  if (parent.roles & (Role.Heading | Role.Superscript | Role.NoteMarker)) return false;
  const mayHaveLabel = link.first !== link.last || link.first?.isElement;
  if (mayHaveLabel && (isHeading(elementBefore(link)) || isHeading(elementAfter(link)))) return false;
  return holdsWordsOrNothing(link);
}

/** Not as in "Set your permalink" or "Permalink settings". A label for screen readers has an element of its own. */
function isPermalinkLabel(link: Element, text: string, parent: Box): boolean {
  const isOwnWord = openingChild(link) === null && (text === 'permalink' || /\p{L}/u.test(textAfter(link)));
  return (parent.roles & Role.Heading) !== Role.None && !isOwnWord && leadsToItsPlace(link, fragmentOf(link));
}

export function link(element: Element, parent: Box, css: Cascade): Meaning | null {
  const fragment = isOrdinary(element, parent) ? '' : fragmentOf(element);
  if (fragment === '') return null;
  const text = shortText(element) ?? '';
  if (NOTE_LABEL.test(text) && text !== '§') return linkWithNumber(element, text, parent, css);
  if (SAYS_PERMALINK.test(text)) return isPermalinkLabel(element, text, parent) ? LABEL : null;
  if (/^\p{L}/u.test(text) || text === '') return linkBesideHeading(element, fragment);
  if (isInCode(element, parent) || openingChild(element)?.name === 'code') return null;
  const isHeadingsSign = parent.roles & Role.Heading && PERMALINK_SIGN.test(text);
  if (isHeadingsSign || leadsBack(element, text, fragment) || leadsToItsPlace(element, fragment)) return SYMBOL;
  return text === '§' ? linkWithNumber(element, text, parent, css) : null;
}

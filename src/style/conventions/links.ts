// Links that a generator adds around the author's text: permalinks, back links and note markers.

import { inlineValue } from '../../css/inline-styles.js';
import {
  elementAfter,
  elementBefore,
  findAbove,
  findInside,
  hasShortText,
  isInk,
  MOST_NODES_AHEAD,
  openingChild,
  shortText,
  stepsFor,
  textBefore,
} from '../../parse/nearby.js';
import { type Element, type Node, nextNode } from '../../parse/tree.js';
import { type Box, Role, WhiteSpace } from '../box.js';
import { htmlBox } from '../html-boxes.js';
import { CONTROL, type Meaning } from './convention.js';

/** Pilcrows, chain links, return arrows and the glyphs of icon fonts. */
const GLYPH = /^(?:[¶§#∞🔗⚓^↑⤴\p{Co}\u200b]|[↩↵⏎]\ufe0e?\ufe0f?\s*\d*)[\ufe0e\ufe0f]?$/u;
const NAMES_ITSELF = /^(?:perma(?:nent )?link|(?:direct |copy )?link to|anchor$|link$|section titled)/i;
const NOTE_LABEL = /^[[(]?(?:\d{1,4}|[a-z]|[ivx]{2,5}|[*†‡§]{1,3}|(?:note|nb|n) ?\d{1,3})[\])]?$/i;
const BRACKETED = /^\[(?:\d{1,4}|[a-z*†‡])\]$/;
/** No Roman numeral starts so, and no label such as `note 2`. */
const TWO_LETTERS = /^\s*[A-Za-hj-mo-uwyz][A-Za-z]/;
const LONGEST_GLYPH_OR_LABEL = 8;

const MARKER: Meaning = { role: Role.NoteMarker };
const AROUND_MARKER: Meaning = { ...MARKER, as: 'span' };

function fragmentOf({ name, attributes }: Element): string | null {
  const href = name === 'a' ? (attributes.get('href') ?? '') : '';
  const hash = href.indexOf('#');
  return hash === -1 ? null : href.slice(hash + 1);
}

function isRaised(node: Node): boolean {
  if (!node.isElement || node.name === 'sup') return node.isElement;
  return inlineValue(node, 'vertical-align') === 'super';
}

function isNoteLink(node: Node): boolean {
  return node.isElement && !!fragmentOf(node) && NOTE_LABEL.test(shortText(node) ?? '');
}

function isHeadingOf(link: Element, sibling: Element | null): boolean {
  const isHeading = sibling !== null && sibling.name.length === 2 && htmlBox(sibling.name).role & Role.Heading;
  return !!isHeading && sibling.attributes.get('id') === fragmentOf(link);
}

function isInkAt(node: Node | null): boolean {
  return node !== null && isInk(node);
}

/** A link to its own place that only says so. One that holds the heading's words is the heading. */
export function selfLink(link: Element): Meaning | null {
  const text = shortText(link) ?? '';
  const isAdded =
    isInkAt(link.previous) ||
    elementBefore(link) !== null ||
    (link.next !== null && openingChild(link)?.attributes.has('class'));
  return GLYPH.test(text) || (isAdded && NAMES_ITSELF.test(text)) ? CONTROL : null;
}

/** In a sentence or in code, the glyph is what the link is about. */
function isGlyphControl(link: Element, glyph: string, parent: Box): boolean {
  if (parent.role & Role.Heading) return fragmentOf(link) !== null || glyph !== '#';
  if (fragmentOf(link) === null || parent.role & Role.Code || openingChild(link)?.name === 'code') return false;
  if (glyph === '^') return findAbove(link, ({ name }) => name === 'li') !== null && !isInkAt(link.previous);
  return !(isInkAt(link.previous) && isInkAt(link.next)) || !/^[¶§#∞↑↵⏎]$/.test(glyph);
}

/** Not a heading or a note's number that also links back. */
export function isBackLink(link: Element, parent: Box): boolean {
  return (
    !(parent.role & Role.Heading) &&
    /^(?:[^\p{L}\p{N}]+\d*|\W*(?:go |jump )?(?:back|return|up)\b.*)$/iu.test(shortText(link) ?? '')
  );
}

export function noteMarker(marker: Element, parent: Box): Meaning | null {
  const text = shortText(marker);
  if (!text || (marker.name !== 'a' && parent.role & Role.NoteMarker)) return null;
  const isBare = marker.name === 'a' || findInside(marker, isNoteLink) === null;
  const needsBrackets = isBare && !/^[[(]/.test(text) && !/[[(]$/.test(textBefore(marker));
  const meaning = marker.name === 'sup' ? AROUND_MARKER : MARKER;
  return needsBrackets ? { ...meaning, before: '[', after: ']' } : meaning;
}

/** A `sup` around or inside a note's link is part of the marker, and no exponent. */
export function raisedText(element: Element, parent: Box): Meaning | null {
  if (element.name === 'a' || !isRaised(element)) return null;
  const isMarker = parent.role & Role.NoteMarker || findInside(element, isNoteLink) || findAbove(element, isNoteLink);
  return isMarker ? AROUND_MARKER : null;
}

function briefLink(element: Element, parent: Box): Meaning | null {
  const text = shortText(element);
  if (!text || text.length > LONGEST_GLYPH_OR_LABEL) return null;
  if (GLYPH.test(text)) return isGlyphControl(element, text, parent) ? CONTROL : null;
  const fragment = NOTE_LABEL.test(text) ? fragmentOf(element) : null;
  if (!fragment) return null;
  // A line's number, linked to its line.
  if (
    parent.whiteSpace === WhiteSpace.Pre &&
    /^\d+$/.test(text) &&
    /^(?:L|line-?)?\d+$/.test(fragment) &&
    fragment.endsWith(text)
  )
    return CONTROL;
  const isMarker =
    BRACKETED.test(text) || isRaised(element) || findAbove(element, isRaised) || findInside(element, isRaised);
  return isMarker ? noteMarker(element, parent) : null;
}

/** Whether it has text that does not start with an ordinary word, as that of nearly every link does. */
function mayBeBrief(link: Element): boolean {
  let node = link.first;
  for (let seen = 0; node !== null && seen < MOST_NODES_AHEAD; seen += stepsFor(node), node = nextNode(node, link)) {
    if (!node.isElement && !node.isBlank) return !TWO_LETTERS.test(node.chars);
  }
  return false;
}

function isPermalinkIn(link: Element): boolean {
  return isHeadingOf(link, link.parent) || (fragmentOf(link) !== null && hasShortText(link, /^perma/i));
}

/** This sees every link, so the ordinary ones are ruled out before any attribute is read. */
export function link(element: Element, parent: Box): Meaning | null {
  const meaning = mayBeBrief(element) ? briefLink(element, parent) : null;
  if (meaning !== null) return meaning;
  if (parent.role & Role.Heading) return selfLink(element) && isPermalinkIn(element) ? CONTROL : null;
  const isPermalink = isHeadingOf(element, elementBefore(element)) || isHeadingOf(element, elementAfter(element));
  return isPermalink && !isInkAt(element.next) && findInside(element, isInk) !== null ? CONTROL : null;
}

// Links that a generator adds around the author's text: permalinks, back links and note markers.
import {
  elementAfter,
  elementBefore,
  findAbove,
  findInside,
  isInk,
  shortText,
  textBefore,
} from '../../parse/nearby.js';
import type { Element, Node } from '../../parse/tree.js';
import { type Box, Role } from '../box.js';
import { htmlBox } from '../html-boxes.js';
import { CONTROL, type Meaning } from './convention.js';

/** Pilcrows, chain links, return arrows and the glyphs of icon fonts. */
const GLYPH = /^(?:[¶§#∞🔗⚓^↑⤴\p{Co}\u200b]|[↩↵⏎]\ufe0e?\ufe0f?\s*\d*)[\ufe0e\ufe0f]?$/u;
const NAMES_ITSELF = /^(?:perma(?:nent )?link|(?:direct |copy )?link to|anchor$|link$|section titled)/i;
const NOTE_LABEL = /^[[(]?(?:\d{1,4}|[a-z]|[ivx]{2,5}|[*†‡§]{1,3}|(?:note|nb|n) ?\d{1,3})[\])]?$/i;
const BRACKETED = /^\[(?:\d{1,4}|[a-z*†‡])\]$/;
const LONGEST_GLYPH_OR_LABEL = 8;

function fragmentOf({ name, attributes }: Element): string | null {
  const href = name === 'a' ? (attributes.get('href') ?? '') : '';
  const hash = href.indexOf('#');
  return hash === -1 ? null : href.slice(hash + 1);
}

function isHeading(element: Element | null): element is Element {
  return element !== null && (htmlBox(element.name).role & Role.Heading) !== Role.None;
}

function isRaised(node: Node): boolean {
  return node.isElement && (node.name === 'sup' || /vertical-align:\s*super/.test(node.attributes.get('style') ?? ''));
}

function isNoteLink(node: Node): boolean {
  return node.isElement && !!fragmentOf(node) && NOTE_LABEL.test(shortText(node) ?? '');
}

function isBesideItsHeading(link: Element): boolean {
  const sibling = [elementBefore(link), elementAfter(link)].find(isHeading);
  return sibling !== undefined && sibling.attributes.get('id') === fragmentOf(link);
}

/** A link to its own place that only says so. One that holds the heading's words is the heading. */
export function selfLink(link: Element): Meaning | null {
  const text = shortText(link);
  if (text === null || (link.previous === null && link.next === null)) return null;
  return GLYPH.test(text) || NAMES_ITSELF.test(text) ? CONTROL : null;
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
  const meaning = { role: Role.NoteMarker, ...(marker.name === 'sup' && { as: 'span' }) };
  return needsBrackets ? { ...meaning, before: '[', after: ']' } : meaning;
}

/** A `sup` around or inside a note's link is part of the marker, and no exponent. */
export function raisedText(element: Element, parent: Box): Meaning | null {
  if (element.name === 'a' || !isRaised(element)) return null;
  const isMarker = parent.role & Role.NoteMarker || findInside(element, isNoteLink) || findAbove(element, isNoteLink);
  return isMarker ? { as: 'span', role: Role.NoteMarker } : null;
}

/** This sees every link, so the ordinary ones are ruled out by their text before any attribute is read. */
export function link(element: Element, parent: Box): Meaning | null {
  const ink = findInside(element, isInk);
  const isBrief = ink !== null && !ink.isElement && ink.end - ink.start <= 2 * LONGEST_GLYPH_OR_LABEL;
  const text = isBrief ? (shortText(element) ?? '') : '';
  if (text !== '' && text.length <= LONGEST_GLYPH_OR_LABEL) {
    if (GLYPH.test(text)) return fragmentOf(element) !== null || parent.role & Role.Heading ? CONTROL : null;
    if (NOTE_LABEL.test(text) && fragmentOf(element)) {
      const isMarker =
        BRACKETED.test(text) || isRaised(element) || findAbove(element, isRaised) || findInside(element, isRaised);
      if (isMarker) return noteMarker(element, parent);
    }
  }
  if (parent.role & Role.Heading) return fragmentOf(element) === null ? null : selfLink(element);
  return ink !== null && isBesideItsHeading(element) ? CONTROL : null;
}

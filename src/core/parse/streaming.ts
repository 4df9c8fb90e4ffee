// React streams a page with a fallback in place of each slow part. The part comes later as a hidden segment, and a script
// moves it. This does what that script would: `<div hidden id="S:1">` goes where `<template id="B:1">` or `"P:1"` stands.
import { elementAfter } from './nearby.js';
import { type Document, type Element, elementsInside, type Node } from './tree.js';

const PLACE_ID = /[BP](:[\da-f]+)$/;
const SEGMENT_TAG = /^(?:div|table|tbody|tr|svg|math)$/;
/** A fallback stands between `<!--$?-->` and `<!--/$-->`, and may hold such pairs itself. */
const BOUNDARY = /<!--(\/?)\$[?!~]?-->\s*/g;

/** Where each fallback ends, by where its template starts. The tree has no comments, so the source is searched. */
function fallbackEnds(html: string): Map<number, number> {
  const ends = new Map<number, number>();
  const starts: number[] = [];
  for (const { 0: comment, 1: slash, index } of html.matchAll(BOUNDARY)) {
    if (slash === '') starts.push(index + comment.length);
    else ends.set(starts.pop() ?? -1, index);
  }
  return ends;
}

/** The fallback goes into the template, where it is no text. A node with text on both sides of the end stays. */
function putAway(template: Element, end: number): void {
  const isInFallback = (node: Node | null): node is Node => node !== null && node.start < end && node.end <= end;
  while (isInFallback(template.next)) template.adopt(template.next, null);
}

/** `elements` has the document's templates, in source order. */
export function placeSegments(elements: Element[], document: Document): void {
  const places = elements.filter((each) => each.name === 'template' && PLACE_ID.test(each.attributes.get('id') ?? ''));
  if (places.length === 0) return;
  const byId = new Map(document.named.map((element) => [element.attributes.get('id'), element]));
  const ends = fallbackEnds(document.html);
  const segments = new Map<Element, Element>();
  // From the last to the first, so that no node is put away again for each fallback around it.
  for (const template of places.reverse()) {
    const segment = byId.get(template.attributes.get('id')?.replace(PLACE_ID, 'S$1'));
    // A segment that comes later cannot be around its own place.
    if (segment === undefined || segment.start <= template.start || !SEGMENT_TAG.test(segment.name)) continue;
    segments.set(template, segment);
    // In a fragment that opens with a fallback, the parser has put the template into the head.
    const body = template.parent?.name === 'head' ? elementAfter(template.parent) : null;
    body?.adopt(template, body.first);
    if (template.attributes.get('id')?.includes('B:')) putAway(template, ends.get(template.start) ?? 0);
  }
  for (const [template, segment] of [...segments].reverse()) {
    for (const node of segment.children()) template.parent?.adopt(node, template);
  }
  // Later readers take the first heading in this list for the first on the page.
  const headings = new Set(document.headings);
  document.headings = elementsInside(document.root).filter((element) => headings.has(element));
}

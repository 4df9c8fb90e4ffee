import { NAMING } from '../../core/parse/attributes.js';
import { closingChild, elementAfter, stepsFor } from '../../core/parse/nearby.js';
import { type Document, type Element, type Node, nextNode, nodeAfter } from '../../core/parse/tree.js';
import { DROPPED } from '../../core/style/box.js';
import { BOXES_BY_TAG } from '../../core/style/tag-boxes.js';
import { detach } from '../../core/text/char.js';
import { firstOf } from '../metadata/field-text.js';

/** Documentation tools that predate `section` mark a `div` with a class such as these. */
const SECTION_CLASS = /(?:^|\s)(?:section|(?:ref)?sect\d|refentry|chapter|appendix)(?:\s|$)/;
/** How many nodes around a heading are looked at. */
const REACH = 32;
/** Sections that go on after a list repeat their anchor. */
const LONGEST_ANCHOR = 1000;

const NO_NAMES: readonly string[] = [];

function namesOf({ name, attributes }: Element): readonly string[] {
  if (!attributes.mayHave(NAMING)) return NO_NAMES;
  const id = attributes.get('id');
  const other = name === 'a' ? attributes.get('name') : undefined;
  if (id) return other ? [id, other] : [id];
  return other ? [other] : NO_NAMES;
}

function isSection({ name, attributes }: Element): boolean {
  return name === 'section' || name === 'article' || SECTION_CLASS.test(attributes.get('class') ?? '');
}

function isUnread({ tag }: Element): boolean {
  return BOXES_BY_TAG.get(tag) === DROPPED;
}

function isEmptyOfText(top: Node): boolean {
  let node: Node | null = top;
  for (let seen = 0; node !== null && seen < REACH && (node.isElement || node.isBlank); ) {
    seen += stepsFor(node);
    node = node.isElement && !isUnread(node) ? nextNode(node, top as Element) : nodeAfter(node, top as Element);
  }
  return node === null;
}

function wrapsWholePage(wrapper: Element): boolean {
  let seen = 0;
  for (let node: Element | null = wrapper; node !== null; node = node.parent) {
    for (let sibling: Node | null = node.parent?.first ?? null; sibling !== null; sibling = sibling.next) {
      seen += stepsFor(sibling);
      if (seen > REACH || (sibling !== node && !isEmptyOfText(sibling))) return false;
    }
  }
  return true;
}

/** The element and the first few inside it. */
function elementsOf(top: Element): Element[] {
  const elements: Element[] = [];
  let node: Node | null = top;
  for (let seen = 0; node !== null && seen < REACH; seen += stepsFor(node), node = nextNode(node, top)) {
    if (node.isElement && node.isHtml && !isUnread(node)) elements.push(node);
  }
  return elements;
}

/** The wrappers that the heading opens and the empty elements just before it: sections first, and then the nearest. */
function elementsAround(heading: Element): Element[] {
  const sections: Element[] = [];
  const others: Element[] = [];
  let node: Node = heading;
  for (let seen = 0; seen < REACH; seen += stepsFor(node)) {
    if (node.previous !== null) {
      node = node.previous;
      if (!isEmptyOfText(node)) break;
      if (node.isElement) others.push(...elementsOf(node).filter(isEmptyTarget));
    } else {
      const wrapper: Element | null = node.parent;
      if (wrapper === null || wrapper.name === 'body') break;
      node = wrapper;
      if (namesOf(wrapper).length === 0) continue;
      if (isSection(wrapper)) sections.push(wrapper);
      else if (!wrapsWholePage(wrapper)) others.push(wrapper);
    }
  }
  return [...sections, ...others];
}

/** What a link beside or in the heading names as its place: the wrapper that the heading ends, or that link itself. */
function linkedPlaces(heading: Element): Element[] {
  const { parent } = heading;
  const after = elementAfter(heading);
  const places = after?.name === 'a' && isEmptyOfText(after) ? [after] : [];
  if (parent !== null && closingChild(parent) === heading) places.push(parent);
  return places.filter((place) => {
    const id = place.attributes.get('id')?.replace(/^user-content-/, '');
    return id !== undefined && elementsOf(place).some(({ attributes }) => attributes.get('href') === `#${id}`);
  });
}

/** An image or a form field has its id for its own sake. */
function isEmptyTarget({ name }: Element): boolean {
  return name === 'a' || name === 'span' || name === 'div' || name === 'p';
}

/** The empty elements just before a term. An anchor that follows an unclosed `dd` has become the end of that. */
function targetsBefore(term: Element): Element[] {
  const targets: Element[] = [];
  let node = term.previous;
  for (let seen = 0; node !== null && seen < REACH && !(node.isElement && node.name === 'dt'); seen++) {
    const isEmpty = isEmptyOfText(node);
    if (isEmpty && node.isElement) targets.push(...elementsOf(node).filter(isEmptyTarget));
    node = isEmpty ? node.previous : node.isElement ? node.last : null;
  }
  // Inside a definition, an empty `span` or link is there for a script or an icon.
  return targets.filter((each) => each.parent === term.parent || (each.name === 'a' && !each.attributes.has('href')));
}

/** Finds the fragments that link to the headings of one document. */
export class Anchors {
  /** The index of the first element with each name, as far as the document has been read. */
  private readonly firstUses = new Map<string, number>();
  private read = 0;
  private templateEnd = 0;

  constructor(private readonly document: Document) {}

  /** On the term, inside it or just before it. */
  ofTerm(term: Element): string | null {
    return this.firstAmong(elementsOf(term)) ?? this.firstAmong(targetsBefore(term));
  }

  /** On the heading or inside it, just before it, on a wrapper that it opens, or where its permalink leads. */
  ofHeading(heading: Element): string | null {
    return firstOf([elementsOf, elementsAround, linkedPlaces], (find) => this.firstAmong(find(heading)));
  }

  private firstAmong(candidates: Element[]): string | null {
    for (const element of candidates) {
      for (const name of namesOf(element)) {
        if (name.length <= LONGEST_ANCHOR && this.isFirstUse(name, element)) return detach(name);
      }
    }
    return null;
  }

  private isFirstUse(name: string, element: Element): boolean {
    const { firstUses } = this;
    const { named } = this.document;
    while (this.read < named.length && (named[this.read] as Element).index < element.index) {
      const earlier = named[this.read++] as Element;
      if (earlier.start < this.templateEnd) continue;
      // One that has become a shadow root has left the tree.
      if (earlier.name === 'template' && earlier.parent !== null) this.templateEnd = earlier.end;
      for (const each of namesOf(earlier)) if (!firstUses.has(each)) firstUses.set(each, earlier.index);
    }
    return (firstUses.get(name) ?? element.index) >= element.index;
  }
}

import { maskOf } from '../parse/attributes.js';
import { closingChild, elementAfter, stepsFor } from '../parse/nearby.js';
import { type Document, type Element, type Node, nextNode, nodeAfter } from '../parse/tree.js';
import { DROPPED } from '../style/box.js';
import { htmlBox } from '../style/html-boxes.js';
import { detach } from '../text/detach.js';

/** Documentation tools that predate `section` mark a `div` with a class such as these. */
const SECTION_CLASS = /(?:^|\s)(?:section|(?:ref)?sect\d|refentry|chapter|appendix)(?:\s|$)/;
/** How many nodes around a heading are looked at. */
const REACH = 32;
/** Sections that go on after a list repeat their anchor. */
const LONGEST_ANCHOR = 1000;

const NAMING = maskOf('id', 'name');
const NO_NAMES: readonly string[] = [];

function namesOf({ name, attributes }: Element): readonly string[] {
  if (!attributes.mayHave(NAMING)) return NO_NAMES;
  const id = attributes.get('id');
  const other = name === 'a' ? attributes.get('name') : undefined;
  return id || other ? [id, other].filter((each): each is string => !!each) : NO_NAMES;
}

function isSection({ name, attributes }: Element): boolean {
  return name === 'section' || name === 'article' || SECTION_CLASS.test(attributes.get('class') ?? '');
}

function isEmptyOfText(top: Node): boolean {
  let node: Node | null = top;
  for (let seen = 0; seen < REACH; ) {
    if (node === null) return true;
    seen += stepsFor(node);
    if (!node.isElement && !node.isBlank) return false;
    const isUnread: boolean = !node.isElement || htmlBox(node.name) === DROPPED;
    node = isUnread ? nodeAfter(node, top as Element) : nextNode(node, top as Element);
  }
  return false;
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

function elementsOf(top: Element): Element[] {
  const elements: Element[] = [];
  let node: Node | null = top;
  for (let seen = 0; node !== null && seen < REACH; seen += stepsFor(node), node = nextNode(node, top)) {
    if (node.isElement && node.isHtml && htmlBox(node.name) !== DROPPED) elements.push(node);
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

/** Finds the fragments that link to the headings of one document. */
export class Anchors {
  /** The first element with each name, as far as the document has been read. */
  private readonly firstUses = new Map<string, Element>();
  private unread: Node | null;

  constructor({ root }: Document) {
    this.unread = root;
  }

  /** On the element or inside it. */
  on(element: Element): string | null {
    return this.firstAmong(elementsOf(element));
  }

  /** Also just before the element, on a wrapper that it opens, or where its permalink leads. */
  of(element: Element): string | null {
    return this.on(element) ?? this.firstAmong(elementsAround(element)) ?? this.firstAmong(linkedPlaces(element));
  }

  private firstAmong(candidates: Element[]): string | null {
    for (const element of candidates) {
      const name = namesOf(element).find((each) => each.length <= LONGEST_ANCHOR && this.firstUseOf(each) === element);
      if (name !== undefined) return detach(name);
    }
    return null;
  }

  private firstUseOf(name: string): Element | undefined {
    let isFound = this.firstUses.has(name);
    while (this.unread !== null && !isFound) {
      const node: Node = this.unread;
      this.unread = node.isElement && node.name === 'template' ? nodeAfter(node, null) : nextNode(node, null);
      if (!node.isElement) continue;
      for (const each of namesOf(node)) {
        if (!this.firstUses.has(each)) this.firstUses.set(each, node);
        isFound ||= each === name;
      }
    }
    return this.firstUses.get(name);
  }
}

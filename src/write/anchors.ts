import { type Element, MOST_NODES_AHEAD, type Node, nextNode } from '../parse/tree.js';

/** Documentation tools that predate `section` mark a `div` with a class such as these. */
const SECTION_CLASS = /(?:^|\s)(?:section|sect\d|chapter)(?:\s|$)/;

function targetName({ name, attributes }: Element): string | undefined {
  return attributes.get('id') || (name === 'a' ? attributes.get('name') : undefined) || undefined;
}

function anchorInside(heading: Element): string | undefined {
  let node = heading.first;
  for (let seen = 0; node !== null && seen < MOST_NODES_AHEAD; seen++, node = nextNode(node, heading)) {
    const name = node.isElement ? targetName(node) : undefined;
    if (name !== undefined) return name;
  }
  return undefined;
}

function isSection({ name, attributes }: Element): boolean {
  return name === 'section' || name === 'article' || SECTION_CLASS.test(attributes.get('class') ?? '');
}

function isEmpty(node: Node): boolean {
  return node.isElement ? node.first === null : node.isBlank;
}

/** The id of a section in which nothing comes before the heading. */
function anchorAround(heading: Element): string | undefined {
  let node: Node = heading;
  for (let seen = 0; seen < MOST_NODES_AHEAD; seen++) {
    if (node.previous !== null) {
      node = node.previous;
      if (!isEmpty(node)) break;
    } else if (node.parent !== null) {
      const parent: Element = node.parent;
      const id = parent.attributes.get('id');
      if (id && isSection(parent)) return id;
      node = parent;
    }
  }
  return undefined;
}

/** The fragment that links to a heading, if the page has one. */
export function anchorOf(heading: Element): string | null {
  return targetName(heading) ?? anchorInside(heading) ?? anchorAround(heading) ?? null;
}

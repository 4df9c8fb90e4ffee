import type { TextSettings } from '../options/types.js';
import { type Node, nextNode } from '../parse/tree.js';
import type { Page } from '../walk/walk.js';

const FURNITURE = new Set(['nav', 'aside', 'footer']);

/** The nodes that are no part of what the page is about. */
export function findClutter({ document: { root } }: Page, _settings: TextSettings): ReadonlySet<Node> {
  const clutter = new Set<Node>();
  for (let node = root.first; node !== null; node = nextNode(node, root)) {
    if (node.isElement && FURNITURE.has(node.name)) clutter.add(node);
  }
  return clutter;
}

// Moves the few nodes that a browser shows in another place, so that every reader of the tree meets them in reading order.
import { type Element, type Node, nextNode, nodeAfter } from './tree.js';

function move(node: Node, parent: Element, before: Node | null): void {
  node.parent?.remove(node);
  parent.insert(node, before);
}

function shadowHostOf(template: Element): Element | null {
  const mode = (template.attributes.get('shadowrootmode') ?? template.attributes.get('shadowroot'))?.toLowerCase();
  return (mode === 'open' || mode === 'closed') && template.isHtml ? template.parent : null;
}

/** The first slot of each name, without those of the templates inside. */
function slotsOf(template: Element): Map<string, Element> {
  const slots = new Map<string, Element>();
  for (let node = template.first; node !== null; ) {
    const name = node.isElement && node.name === 'slot' ? (node.attributes.get('name') ?? '') : null;
    if (name !== null && !slots.has(name)) slots.set(name, node as Element);
    node = node.isElement && node.name === 'template' ? nodeAfter(node, template) : nextNode(node, template);
  }
  return slots;
}

/** https://dom.spec.whatwg.org/#finding-slots-and-slotables */
function attachShadowTree(template: Element, host: Element): void {
  const slots = slotsOf(template);
  const filled = new Set<Element>();
  host.remove(template);
  for (const child of host.children()) {
    const slot = slots.get((child.isElement && child.attributes.get('slot')) || '');
    host.remove(child);
    if (slot === undefined) continue;
    if (!filled.has(slot)) for (const fallback of slot.children()) slot.remove(fallback);
    filled.add(slot);
    slot.insert(child, null);
  }
  for (const child of template.children()) move(child, host, null);
}

/** For a `tfoot` or `template`. Give them in source order. */
export function arrangeAsShown(element: Element): void {
  if (element.name === 'template') {
    const host = shadowHostOf(element);
    if (host !== null) attachShadowTree(element, host);
  } else if (element.parent?.name === 'table') {
    move(element, element.parent, null);
  }
}

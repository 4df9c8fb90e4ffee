// Moves the few nodes that a browser shows in another place, so that every reader of the tree meets them in reading order.
import { type Document, type Element, elementsInside, type Node } from './tree.js';

/** https://dom.spec.whatwg.org/#finding-slots-and-slotables */
function attachShadowTree(template: Element, host: Element, document: Document): void {
  const slots = new Map<string, Element>();
  document.shadowHosts ??= new Map();
  for (const element of elementsInside(template)) {
    document.shadowHosts.set(element, host);
    const name = element.name === 'slot' ? (element.attributes.get('name') ?? '') : null;
    if (name !== null && !slots.has(name)) slots.set(name, element);
  }
  const filled = new Set<Element>();
  host.remove(template);
  for (const child of host.children()) {
    const slot = slots.get((child.isElement && child.attributes.get('slot')) || '');
    host.remove(child);
    if (slot === undefined) continue;
    if (!filled.has(slot)) for (const fallback of slot.children()) slot.remove(fallback);
    filled.add(slot);
    slot.adopt(child, null);
  }
  for (const child of template.children()) host.adopt(child, null);
}

/** A table shows its first `thead` above all other rows. Later ones stay where they are. */
function raiseHeader(header: Element, table: Element): void {
  let firstRows: Node = header;
  for (let node = header.previous; node !== null; node = node.previous) {
    if (node.isElement && node.name === 'thead') return;
    if (node.isElement && node.name === 'tbody') firstRows = node;
  }
  if (firstRows !== header) table.adopt(header, firstRows);
}

/** For a `thead`, `tfoot` or `template`. Give them in source order. */
export function arrangeAsShown(element: Element, document: Document): void {
  const { name, attributes, parent } = element;
  const mode = attributes.get('shadowrootmode') ?? attributes.get('shadowroot') ?? '';
  if (parent === null || !element.isHtml) return;
  if (name === 'template' && /^(?:open|closed)$/i.test(mode)) attachShadowTree(element, parent, document);
  else if (name === 'tfoot' && parent.name === 'table') parent.adopt(element, null);
  else if (name === 'thead' && parent.name === 'table') raiseHeader(element, parent);
}

import { cleanLine } from '../layout/clean-line.js';
import { openingChild, shortText } from '../parse/nearby.js';
import { type Element, type Node, nextNode, nodeAfter } from '../parse/tree.js';
import { isRead, type Page } from '../walk/walk.js';

const MOST_ELEMENTS = 16;
/** Their labels say what to do with them, and not what they hold. */
const CONTROLS = /^(?:input|select|textarea|button|form)$/;

function labelOf(icon: Element): string {
  const { name, attributes } = icon;
  // An empty `alt`, or this, says that it is only a decoration. The `title` of an element is still shown on hover.
  const isDecoration = attributes.get('aria-hidden')?.toLowerCase() === 'true' || name === 'img';
  const title = name === 'svg' ? openingChild(icon) : null;
  const spoken = attributes.get('aria-label') || (title?.name === 'title' && shortText(title));
  return cleanLine((!isDecoration && spoken) || (attributes.get('title') ?? ''));
}

/** What the drawings and font icons say in an element that has no text. Empty if they have no label. */
export function iconLabels(holder: Element, page: Page): string {
  const labels: string[] = [];
  let node: Node | null = holder.first;
  for (let seen = 0; node !== null && seen < MOST_ELEMENTS; ) {
    if (!node.isElement) {
      node = nodeAfter(node, holder);
      continue;
    }
    seen++;
    const isShown = !CONTROLS.test(node.name) && isRead(node, page);
    const label = isShown ? labelOf(node) : '';
    if (label !== '') labels.push(label);
    node = isShown && label === '' && !node.isSvg ? nextNode(node, holder) : nodeAfter(node, holder);
  }
  return labels.join(' ');
}

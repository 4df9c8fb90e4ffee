import { cleanLine } from '../../core/layout/clean-line.js';
import { isRead, type Page } from '../../core/layout/walk.js';
import { openingChild } from '../../core/parse/nearby.js';
import { shortText } from '../../core/parse/short-text.js';
import { type Element, type Node, nextNode, nodeAfter } from '../../core/parse/tree.js';

const MOST_ELEMENTS = 16;
/** Their labels say what to do with them, and not what they hold. */
const CONTROLS = /^(?:select|textarea|button|form)$/;

/** The word, such as `check`, that an icon font draws as a picture. */
function ligatureOf(icon: Element, { boxes }: Page): string | null {
  const word = boxes[icon.index]?.replacement === '' && icon.name !== 'a' ? shortText(icon) : null;
  return word !== null && /^[a-z_]+$/.test(word) ? word.replaceAll('_', ' ') : null;
}

function labelOf(icon: Element, page: Page): string {
  const { name, attributes } = icon;
  const tick = attributes.has('checked') ? '[x]' : '[ ]';
  if (name === 'input') return /^(?:checkbox|radio)$/i.test(attributes.get('type') ?? '') ? tick : '';
  // An empty `alt`, or this, says that it is only a decoration. The `title` of an element is still shown on hover.
  const isDecoration = attributes.get('aria-hidden')?.toLowerCase() === 'true' || name === 'img';
  const title = name === 'svg' ? openingChild(icon) : null;
  const spoken = attributes.get('aria-label') || (title?.name === 'title' && shortText(title));
  const label = (!isDecoration && spoken) || attributes.get('title') || (!isDecoration && ligatureOf(icon, page));
  return label ? cleanLine(label) : '';
}

/** What the drawings, font icons and checkboxes say in an element that has no text. Empty if they have no label. */
export function iconLabels(holder: Element, page: Page): string {
  const labels: string[] = [];
  let node: Node | null = holder.first;
  for (let seen = 0; node !== null && seen < MOST_ELEMENTS; ) {
    if (!node.isElement) {
      node = nodeAfter(node, holder);
      continue;
    }
    seen++;
    const isShown = !CONTROLS.test(node.name) && isRead(node, page) && !page.clutter?.has(node);
    const label = isShown ? labelOf(node, page) : '';
    if (label !== '') labels.push(label);
    node = isShown && label === '' && !node.isSvg ? nextNode(node, holder) : nodeAfter(node, holder);
  }
  return labels.join(' ') || labelOf(holder, page);
}

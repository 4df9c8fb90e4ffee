// KaTeX can write a formula for the eye alone. It stacks the parts from the bottom up, so that 3/4 would read as 43.
import { findInside, openingChild } from '../parse/nearby.js';
import { collapseWhitespace } from '../parse/short-text.js';
import { type Element, type Node, textInside } from '../parse/tree.js';
import { asOperand } from '../style/mathml-boxes.js';

const DEEPEST = 80;
/** A private glyph that strikes out the sign after it, as in ≠. */
const NEGATION = /\ue020 ?(.)/gu;

function hasClass(node: Node | null, name: string): boolean {
  return node?.isElement === true && node.attributes.hasClass(name);
}

/** The text of each layer of the first stack in the element, from the top down. */
function layersOf(element: Element, depth: number): string[] {
  const stack = findInside(element, (node) => hasClass(node, 'vlist'));
  const layers = (stack?.isElement ? stack : element).children().map((layer) => linear(layer, depth + 1).trim());
  return layers.filter((text) => text !== '').reverse();
}

function linear(node: Node, depth: number): string {
  if (!node.isElement) return node.chars;
  if (depth > DEEPEST) return textInside(node);
  if (hasClass(node, 'vlist-s')) return '';
  if (hasClass(node, 'mspace')) return ' ';
  if (hasClass(node, 'mfrac')) return ` ${layersOf(node, depth).map(asOperand).join('/')} `;
  if (hasClass(node, 'msupsub')) {
    const scripts = layersOf(node, depth).map(asOperand);
    // A stack of this class reaches below the line, so its lowest layer is an index.
    const index = hasClass(openingChild(node), 'vlist-t2') ? `_${scripts.pop() ?? ''}` : '';
    return `${index}${scripts.map((exponent) => `^${exponent}`).join('')} `;
  }
  const parts = node.children().map((child) => linear(child, depth + 1));
  if (hasClass(node, 'sqrt'))
    return parts.length > 1 ? ` root(${parts.reverse().map((part) => part.trim())})` : ` sqrt(${parts})`;
  return hasClass(node, 'vlist') ? ` ${parts.join(' ')} ` : parts.join('');
}

/** The formula on one line, with its fractions, exponents and roots written as for MathML. */
export function linearKatex(rendering: Element): string {
  const text = collapseWhitespace(linear(rendering, 0)).replace(/(?<=[([]) | (?=[)\],_^])/g, '');
  return text.replace(NEGATION, (_, sign) => `${sign}\u0338`.normalize()).trim();
}

// KaTeX can write a formula for the eye alone. It stacks the parts from the bottom up, so that 3/4 would read as 43.
import { inlineValue } from '../css/inline-styles.js';
import { collapseWhitespace, findInside, openingChild } from '../parse/nearby.js';
import type { Element, Node } from '../parse/tree.js';
import { asOperand } from '../style/mathml-boxes.js';

const DEEPEST = 80;
/** It stands for what lies deeper than that. The parser leaves no NUL in an element's text. */
const TOO_DEEP = '\0';
/** A private glyph that strikes out the sign after it. */
const NEGATION = /\ue020 ?(.)/gu;

function hasClass(node: Node, name: string): boolean {
  return node.isElement && node.attributes.hasClass(name);
}

function elementsIn(element: Element): Element[] {
  return element.children().filter((node) => node.isElement);
}

/** The layers of the first stack in the element. */
function layersOf(element: Element): Element[] {
  const stack = findInside(element, (node) => hasClass(node, 'vlist'));
  return stack?.isElement ? elementsIn(stack) : [];
}

/** A layer is moved up by the height of its strut to reach the baseline. */
function heightOf(layer: Element): number {
  const strut = openingChild(layer);
  const em = (element: Element | null, property: string): number =>
    Number.parseFloat((element && inlineValue(element, property)) ?? '0');
  return -em(layer, 'top') - em(strut, 'height');
}

function fraction(element: Element, depth: number): string {
  const layers = layersOf(element).reverse();
  const parts = layers.map((layer) => linear(layer, depth)).filter((part) => part.trim() !== '');
  // Without the layer of its bar, it is a binomial.
  if (layers.length <= 2) return parts.join('; ');
  const quotient = parts.map(asOperand).join('/');
  const after = element.parent?.next ?? null;
  return after !== null && hasClass(after, 'msupsub') ? ` (${quotient})` : ` ${quotient} `;
}

function scripts(element: Element, depth: number): string {
  const layers = layersOf(element).map((layer) => ({ height: heightOf(layer), text: linear(layer, depth) }));
  const marked = (mark: string, test: (height: number) => boolean): string[] =>
    layers.filter(({ height }) => test(height)).map(({ text }) => (mark === '' ? text : mark + asOperand(text)));
  const isBase = (height: number): boolean => hasClass(element, 'op-limits') && Math.abs(height) < 0.2;
  const below = marked('_', (height) => height < 0 && !isBase(height));
  return `${[...marked('', isBase), ...below, ...marked('^', (height) => height >= 0 && !isBase(height))].join('')} `;
}

function root(element: Element, depth: number): string {
  const [radicand, index] = elementsIn(element)
    .reverse()
    .map((part) => linear(part, depth).trim());
  return index ? ` root(${radicand},${index})` : ` sqrt(${radicand ?? ''})`;
}

/** A matrix is written column by column. */
function matrix(element: Element, depth: number): string {
  const rows: string[][] = [];
  for (const column of elementsIn(element)) {
    for (const [index, cell] of layersOf(column).entries()) {
      rows[index] ??= [];
      rows[index].push(linear(cell, depth));
    }
  }
  return rows.map((row) => row.join(' ').trim()).join('; ');
}

function linear(node: Node, outerDepth: number): string {
  if (!node.isElement) return node.chars;
  const depth = outerDepth + 1;
  if (depth > DEEPEST) return TOO_DEEP;
  if (hasClass(node, 'vlist-s') || node.isSvg || inlineValue(node, 'color') === 'transparent') return '';
  if (hasClass(node, 'mspace')) return ' ';
  if (hasClass(node, 'overline-line')) return '‾';
  if (hasClass(node, 'mfrac')) return fraction(node, depth);
  if (hasClass(node, 'msupsub') || hasClass(node, 'op-limits')) return scripts(node, depth);
  if (hasClass(node, 'sqrt')) return root(node, depth);
  if (hasClass(node, 'mtable')) return matrix(node, depth);
  const parts = node.children().map((child) => linear(child, depth));
  return parts.join(hasClass(node, 'vlist') || hasClass(node, 'katex-html') ? ' ' : '');
}

/** The formula on one line, as MathML would give it. Empty if it cannot be read. */
export function linearKatex(rendering: Element): string {
  const text = collapseWhitespace(linear(rendering, 0)).replace(/(?<=[([]) | (?=[)\],_^‾])/g, '');
  return text.includes(TOO_DEEP) ? '' : text.replace(NEGATION, (_, sign) => `${sign}\u0338`.normalize()).trim();
}

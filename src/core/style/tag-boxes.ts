// What an element is by its tag, in any namespace. SVG is read as the labels that it shows.
import { elementAfter, elementBefore, findInside } from '../parse/nearby.js';
import type { Element, Node } from '../parse/tree.js';
import { byName } from '../text/name-table.js';
import { Box, Display, DROPPED, INLINE, Side } from './box.js';
import { BOXES_BY_TAG, htmlBox } from './html-boxes.js';
import { mathBox } from './mathml-boxes.js';

const SVG_BOXES = byName({
  'title desc defs symbol metadata clipPath mask marker pattern': DROPPED,
  'text foreignObject': new Box({ display: Display.Item }),
  a: htmlBox('a'),
});
const NEXT_LINE = new Box({ apart: Side.Left });

function isSupported({ attributes }: Element): boolean {
  const extensions = attributes.get('requiredextensions');
  return !attributes.has('systemlanguage') && (extensions === undefined || extensions.endsWith('xhtml'));
}

/** A `switch` shows the first child that the browser supports. */
function isPassedOver(child: Element): boolean {
  const before = elementBefore(child);
  return (before !== null && isSupported(before)) || (!isSupported(child) && elementAfter(child) !== null);
}

function startsLine(span: Element): boolean {
  const { attributes } = span;
  const y = attributes.get('y');
  const movesDown = Number.parseFloat(attributes.get('dy') ?? '') > 0 && attributes.has('x');
  return movesDown || (y !== undefined && y !== elementBefore(span)?.attributes.get('y'));
}

function isInvisible(element: Element): boolean {
  const showsAgain = (node: Node): boolean => node.isElement && node.attributes.get('visibility') === 'visible';
  return element.attributes.get('visibility') === 'hidden' && findInside(element, showsAgain) === null;
}

function svgBox(element: Element): Box {
  const { name, parent, first, attributes } = element;
  if (first === null) return INLINE;
  const isHidden = attributes.get('display') === 'none' || isInvisible(element);
  if (isHidden || (parent?.name === 'switch' && isPassedOver(element))) return DROPPED;
  if (attributes.get('baseline-shift') === 'super') return htmlBox('sup');
  return name === 'tspan' && startsLine(element) ? NEXT_LINE : (SVG_BOXES.get(name) ?? INLINE);
}

export function tagBox(element: Element): Box {
  const box = BOXES_BY_TAG.get(element.tag) ?? INLINE;
  if (element.isHtml || box === DROPPED) return box;
  return element.isSvg ? svgBox(element) : mathBox(element);
}

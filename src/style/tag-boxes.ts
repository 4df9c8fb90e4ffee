// What an element is by its tag, in any namespace. SVG is read as the labels that it shows.
import { elementBefore } from '../parse/nearby.js';
import type { Element } from '../parse/tree.js';
import { Box, Display, DROPPED, INLINE, Role, Side } from './box.js';
import { BOXES_BY_TAG, boxesByName } from './html-boxes.js';
import { mathBox } from './mathml-boxes.js';

const SVG_BOXES = boxesByName([
  ['title desc defs symbol metadata clipPath mask marker pattern', DROPPED],
  ['text foreignObject', { display: Display.Item }],
  ['a', { role: Role.Link }],
]);
const NEXT_LINE = new Box({ apart: Side.Left });

function isSupported({ attributes }: Element): boolean {
  const extensions = attributes.get('requiredextensions');
  return !attributes.has('systemlanguage') && (extensions === undefined || extensions.endsWith('xhtml'));
}

/** A `switch` shows the first child that the browser supports. */
function isPassedOver(child: Element): boolean {
  const before = elementBefore(child);
  return (before !== null && isSupported(before)) || (!isSupported(child) && child !== child.parent?.last);
}

function startsLine(span: Element): boolean {
  const { attributes } = span;
  const y = attributes.get('y');
  const movesDown = Number.parseFloat(attributes.get('dy') ?? '') > 0 && attributes.has('x');
  return movesDown || (y !== undefined && y !== elementBefore(span)?.attributes.get('y'));
}

function svgBox(element: Element): Box {
  const { name, parent, first, attributes } = element;
  if (first === null) return INLINE;
  const isHidden = attributes.get('display') === 'none' || attributes.get('visibility') === 'hidden';
  if (isHidden || (parent?.name === 'switch' && isPassedOver(element))) return DROPPED;
  return name === 'tspan' && startsLine(element) ? NEXT_LINE : (SVG_BOXES.get(name) ?? INLINE);
}

export function tagBox(element: Element): Box {
  const box = BOXES_BY_TAG.get(element) ?? INLINE;
  if (element.isHtml || box === DROPPED) return box;
  return element.isSvg ? svgBox(element) : mathBox(element);
}

// What an element is by its tag, before any style applies. SVG is read as the labels that it shows.
// https://html.spec.whatwg.org/multipage/rendering.html

import { WhiteSpace } from '../css/style.js';
import { elementAfter, elementBefore, findInside } from '../parse/nearby.js';
import { NEVER_TEXT } from '../parse/repairs.js';
import { TagTable } from '../parse/tag-names.js';
import type { Element, Node } from '../parse/tree.js';
import { byName } from '../text/name-table.js';
import { Box, Contents, Display, DROPPED, INLINE, Role, Side } from './box.js';
import { mathBox } from './mathml-boxes.js';

const { Block, Item, Spaced } = Display;
const HEADING = new Box({ display: Block, roles: Role.Heading });

const HTML_BOXES = byName({
  [NEVER_TEXT]: DROPPED,
  'p address article section main search hgroup center figure': new Box({ display: Block }),
  'form fieldset legend details summary dialog': new Box({ display: Block }),
  div: new Box({ display: Display.Division }),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, new Box({ level }, HEADING)])),
  'header footer': new Box({ display: Block, roles: Role.Surround }),
  'nav aside': new Box({ display: Block, roles: Role.Surround | Role.Aside }),
  figcaption: new Box({ display: Block, roles: Role.Caption }),
  blockquote: new Box({ display: Block, roles: Role.Quote }),
  hr: new Box({ display: Block, roles: Role.Rule }),
  'pre listing xmp plaintext': new Box({ display: Block, roles: Role.Preformatted, whiteSpace: WhiteSpace.Pre }),
  'ul menu dir': new Box({ display: Block, roles: Role.List }),
  ol: new Box({ display: Block, roles: Role.List, isOrdered: true }),
  li: new Box({ display: Item, roles: Role.ListItem }),
  dl: new Box({ display: Block, roles: Role.TermList }),
  dt: new Box({ display: Item, roles: Role.Term }),
  'dd option': new Box({ display: Item }),
  table: new Box({ display: Block, roles: Role.Table, contents: Contents.TableParts }),
  caption: new Box({ display: Item, roles: Role.Caption }),
  'thead tbody tfoot': new Box({ contents: Contents.TableParts }),
  tr: new Box({ display: Display.Row, roles: Role.TableRow, contents: Contents.TableParts }),
  'td th': new Box({ display: Display.Cell }),
  select: new Box({ contents: Contents.Options }),
  button: new Box({ display: Spaced }),
  textarea: new Box({ display: Spaced, whiteSpace: WhiteSpace.Pre }),
  br: new Box({ roles: Role.LineBreak }),
  img: new Box({ roles: Role.Image }),
  a: new Box({ roles: Role.Link }),
  sup: new Box({ roles: Role.Superscript }),
  sub: new Box({ roles: Role.Subscript }),
  's del strike': new Box({ roles: Role.Struck }),
  'em i': new Box({ roles: Role.Emphasis }),
  'strong b': new Box({ roles: Role.Strong }),
  'code kbd samp tt': new Box({ roles: Role.Code }),
});

export const BOXES_BY_TAG = new TagTable(HTML_BOXES);

export function htmlBox(name: string): Box {
  return HTML_BOXES.get(name) ?? INLINE;
}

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

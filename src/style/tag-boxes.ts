// What each tag is before any style applies. https://html.spec.whatwg.org/multipage/rendering.html
import type { Element } from '../parse/tree.js';
import { Box, Contents, Display, DROPPED, INLINE, Role, WhiteSpace } from './box.js';

function byName(rows: [names: string, box: Box][]): Map<string, Box> {
  return new Map(rows.flatMap(([names, box]) => names.split(' ').map((name): [string, Box] => [name, box])));
}

const BLOCK = new Box(Display.Block);
const ITEM = new Box(Display.Item);

const HTML_BOXES = byName([
  ['head title script style template noscript noembed noframes datalist rt rp', DROPPED],
  ['iframe video audio canvas', DROPPED],
  ['p address article section main search hgroup center dl figure figcaption', BLOCK],
  ['form fieldset legend details summary dialog', BLOCK],
  ['div', new Box(Display.Division)],
  ['h1 h2 h3 h4 h5 h6', new Box(Display.Block, Role.Heading)],
  ['nav header footer aside', new Box(Display.Block, Role.Surround)],
  ['blockquote', new Box(Display.Block, Role.Quote)],
  ['hr', new Box(Display.Block, Role.Rule)],
  ['pre listing xmp plaintext', new Box(Display.Block, Role.None, Contents.Any, WhiteSpace.Pre)],
  ['ul ol menu dir', new Box(Display.Block, Role.List)],
  ['li', new Box(Display.Item, Role.ListItem)],
  ['dt dd option caption', ITEM],
  ['table', new Box(Display.Block, Role.Table, Contents.TableParts)],
  ['thead tbody tfoot', new Box(Display.Inline, Role.RowGroup, Contents.TableParts)],
  ['colgroup', DROPPED],
  ['tr', new Box(Display.Row, Role.TableRow, Contents.TableParts)],
  ['td th', new Box(Display.Cell)],
  ['select', new Box(Display.Inline, Role.None, Contents.Options)],
  ['button', new Box(Display.Spaced)],
  ['textarea', new Box(Display.Spaced, Role.None, Contents.Any, WhiteSpace.Pre)],
  ['br', new Box(Display.Inline, Role.LineBreak)],
  ['img', new Box(Display.Inline, Role.Image)],
  ['a', new Box(Display.Inline, Role.Link)],
  ['sup', new Box(Display.Inline, Role.Superscript)],
  ['sub', new Box(Display.Inline, Role.Subscript)],
  ['s del strike', new Box(Display.Inline, Role.Struck)],
]);

const SVG_BOXES = byName([
  ['title desc defs symbol metadata script style', DROPPED],
  ['text foreignObject', ITEM],
  ['a', new Box(Display.Inline, Role.Link)],
]);

const MATHML_BOXES = byName([['annotation annotation-xml script style', DROPPED]]);

export function htmlBox(name: string): Box {
  return HTML_BOXES.get(name) ?? INLINE;
}

export function tagBox(element: Element): Box {
  if (element.isHtml) return htmlBox(element.name);
  const box = (element.isSvg ? SVG_BOXES : MATHML_BOXES).get(element.name);
  return box ?? (htmlBox(element.name) === DROPPED ? DROPPED : INLINE);
}

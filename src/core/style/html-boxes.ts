// What each tag is before any style applies. https://html.spec.whatwg.org/multipage/rendering.html
import { WhiteSpace } from '../css/style.js';
import { TagTable } from '../parse/tag-names.js';
import { Box, type BoxTraits, Contents, Display, DROPPED, INLINE, Role } from './box.js';

export function boxesByName(rows: [names: string, box: BoxTraits][]): Map<string, Box> {
  const boxes = new Map<string, Box>();
  for (const [names, traits] of rows) {
    const box = traits === DROPPED ? DROPPED : new Box(traits);
    for (const name of names.split(' ')) boxes.set(name, box);
  }
  return boxes;
}

const { Block, Item, Spaced } = Display;

const HTML_BOXES = boxesByName([
  ['head title script style template noscript noembed noframes datalist rt rp', DROPPED],
  ['iframe video audio canvas colgroup', DROPPED],
  ['p address article section main search hgroup center figure', { display: Block }],
  ['form fieldset legend details summary dialog', { display: Block }],
  ['div', { display: Display.Division }],
  ...[1, 2, 3, 4, 5, 6].map((level): [string, BoxTraits] => [
    `h${level}`,
    { display: Block, role: Role.Heading, level },
  ]),
  ['header footer', { display: Block, role: Role.Surround }],
  ['nav aside', { display: Block, role: Role.Surround | Role.Aside }],
  ['figcaption', { display: Block, role: Role.Caption }],
  ['blockquote', { display: Block, role: Role.Quote }],
  ['hr', { display: Block, role: Role.Rule }],
  ['pre listing xmp plaintext', { display: Block, role: Role.Preformatted, whiteSpace: WhiteSpace.Pre }],
  ['ul menu dir', { display: Block, role: Role.List }],
  ['ol', { display: Block, role: Role.List, isOrdered: true }],
  ['li', { display: Item, role: Role.ListItem }],
  ['dl', { display: Block, role: Role.TermList }],
  ['dt', { display: Item, role: Role.Term }],
  ['dd option', { display: Item }],
  ['table', { display: Block, role: Role.Table, contents: Contents.TableParts }],
  ['caption', { display: Item, role: Role.Caption }],
  ['thead tbody tfoot', { role: Role.RowGroup, contents: Contents.TableParts }],
  ['tr', { display: Display.Row, role: Role.TableRow, contents: Contents.TableParts }],
  ['td th', { display: Display.Cell }],
  ['select', { contents: Contents.Options }],
  ['button', { display: Spaced }],
  ['textarea', { display: Spaced, whiteSpace: WhiteSpace.Pre }],
  ['br', { role: Role.LineBreak }],
  ['img', { role: Role.Image }],
  ['a', { role: Role.Link }],
  ['sup', { role: Role.Superscript }],
  ['sub', { role: Role.Subscript }],
  ['s del strike', { role: Role.Struck }],
  ['em i', { role: Role.Emphasis }],
  ['strong b', { role: Role.Strong }],
  ['code kbd samp tt', { role: Role.Code }],
]);

export const BOXES_BY_TAG = new TagTable(HTML_BOXES);

export function htmlBox(name: string): Box {
  return HTML_BOXES.get(name) ?? INLINE;
}

// What each tag is before any style applies. https://html.spec.whatwg.org/multipage/rendering.html
import { WhiteSpace } from '../css/style.js';
import { NEVER_TEXT } from '../parse/repairs.js';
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
  [NEVER_TEXT, DROPPED],
  ['p address article section main search hgroup center figure', { display: Block }],
  ['form fieldset legend details summary dialog', { display: Block }],
  ['div', { display: Display.Division }],
  ...[1, 2, 3, 4, 5, 6].map((level): [string, BoxTraits] => [
    `h${level}`,
    { display: Block, roles: Role.Heading, level },
  ]),
  ['header footer', { display: Block, roles: Role.Surround }],
  ['nav aside', { display: Block, roles: Role.Surround | Role.Aside }],
  ['figcaption', { display: Block, roles: Role.Caption }],
  ['blockquote', { display: Block, roles: Role.Quote }],
  ['hr', { display: Block, roles: Role.Rule }],
  ['pre listing xmp plaintext', { display: Block, roles: Role.Preformatted, whiteSpace: WhiteSpace.Pre }],
  ['ul menu dir', { display: Block, roles: Role.List }],
  ['ol', { display: Block, roles: Role.List, isOrdered: true }],
  ['li', { display: Item, roles: Role.ListItem }],
  ['dl', { display: Block, roles: Role.TermList }],
  ['dt', { display: Item, roles: Role.Term }],
  ['dd option', { display: Item }],
  ['table', { display: Block, roles: Role.Table, contents: Contents.TableParts }],
  ['caption', { display: Item, roles: Role.Caption }],
  ['thead tbody tfoot', { contents: Contents.TableParts }],
  ['tr', { display: Display.Row, roles: Role.TableRow, contents: Contents.TableParts }],
  ['td th', { display: Display.Cell }],
  ['select', { contents: Contents.Options }],
  ['button', { display: Spaced }],
  ['textarea', { display: Spaced, whiteSpace: WhiteSpace.Pre }],
  ['br', { roles: Role.LineBreak }],
  ['img', { roles: Role.Image }],
  ['a', { roles: Role.Link }],
  ['sup', { roles: Role.Superscript }],
  ['sub', { roles: Role.Subscript }],
  ['s del strike', { roles: Role.Struck }],
  ['em i', { roles: Role.Emphasis }],
  ['strong b', { roles: Role.Strong }],
  ['code kbd samp tt', { roles: Role.Code }],
]);

export const BOXES_BY_TAG = new TagTable(HTML_BOXES);

export function htmlBox(name: string): Box {
  return HTML_BOXES.get(name) ?? INLINE;
}

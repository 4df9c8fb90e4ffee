// Whitespace after the edge of a block is a third of all nodes. These tell the parser where it need not be built.
import { AttributeKind } from '../parse/attributes.js';
import type { BlankRules } from '../parse/document-parser.js';
import { Display, Role, WhiteSpace } from './box.js';
import { codeLine } from './conventions/code.js';
import { PAGE_CONVENTIONS } from './conventions/pages.js';
import { BOXES_BY_TAG } from './html-boxes.js';

const CLASSES_THAT_KEEP_SPACES = PAGE_CONVENTIONS.flatMap(([, marks, means]) =>
  (typeof means === 'function' ? means === codeLine : means.whiteSpace) ? (marks.match(/(?<=\.)[\w-]+/g) ?? []) : [],
);
const MENTIONS_WHITE_SPACE = new RegExp(`white-space|&|[\\s"'=](?:${CLASSES_THAT_KEEP_SPACES.join('|')})`, 'i');

/** They hold only as long as no selector can restyle an element. */
export const BLANK_RULES: BlankRules = {
  endsLine(element) {
    const box = element.attributes.kind === AttributeKind.Plain ? BOXES_BY_TAG.get(element) : undefined;
    const isEdge = box !== undefined && (box.display >= Display.Division || box.role === Role.LineBreak);
    return isEdge && element.isHtml && element.name !== 'dialog';
  },
  mayKeepSpaces(element) {
    const { attributes } = element;
    if (attributes.kind !== AttributeKind.Plain && attributes.mayMention(MENTIONS_WHITE_SPACE)) return true;
    return BOXES_BY_TAG.get(element)?.whiteSpace === WhiteSpace.Pre;
  },
};

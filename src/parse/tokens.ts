import { Token } from 'parse5';
import type { Attributes } from './attributes.js';
import type { TagName } from './tag-names.js';

/** Nothing reads a comment's text, so one token serves for all. */
export const COMMENT: Token.CommentToken = { type: Token.TokenType.COMMENT, data: '', location: null };

export function doctypeToken(publicId: string | null, systemId: string | null): Token.DoctypeToken {
  return { type: Token.TokenType.DOCTYPE, name: 'html', forceQuirks: false, publicId, systemId, location: null };
}

const NO_LIST: Token.Attribute[] = [];

/** The fields stand in parse5's order, so that the engine sees one shape of token. */
export function tagToken(
  type: Token.TagToken['type'],
  { name, id }: TagName,
  attributes: Attributes | null,
  selfClosing: boolean,
): Token.TagToken {
  const attrs = attributes === null ? NO_LIST : [attributes];
  return { type, tagName: name, tagID: id, selfClosing, ackSelfClosing: false, attrs, location: null };
}

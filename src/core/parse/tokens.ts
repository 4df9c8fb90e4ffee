// The tokens that parse5's tree builder takes, made only for the tags that no shortcut has dealt with.
import { Token } from 'parse5';
import { Attributes, NO_ATTRIBUTES } from './attributes.js';
import type { Tag } from './tag-names.js';

type TagType = Token.TagToken['type'];

/** Nothing reads a comment's text, so one token serves for all. */
export const COMMENT: Token.CommentToken = { type: Token.TokenType.COMMENT, data: '', location: null };
export const END_OF_INPUT: Token.EOFToken = { type: Token.TokenType.EOF, location: null };

const NO_LIST: Token.Attribute[] = [];

export function tagToken(type: TagType, tag: Tag, attributes: Attributes, selfClosing: boolean): Token.TagToken {
  const attrs = attributes === NO_ATTRIBUTES ? NO_LIST : [attributes];
  return { type, tagName: tag.name, tagID: tag.id, selfClosing, ackSelfClosing: false, attrs, location: null };
}

const SPACE = '[\\t\\n\\f\\r ]';
const ID = `${SPACE}*("[^"]*"|'[^']*')`;
/** Anything may follow it, but for the end of the input. */
const SYSTEM_ID = `${ID}(?!${SPACE}*$)`;
/** Any other form means quirks mode. https://html.spec.whatwg.org/multipage/parsing.html#doctype-state */
const DOCTYPE = /* @__PURE__ */ new RegExp(
  `^<!doctype${SPACE}*html(?:${SPACE}*>|${SPACE}+public${ID}(?:${SPACE}*>|${SYSTEM_ID})|${SPACE}+system${SYSTEM_ID})`,
  'i',
);

export function doctypeToken(source: string): Token.DoctypeToken {
  const [match, publicId, secondId, systemId = secondId] = DOCTYPE.exec(source) ?? [];
  return {
    type: Token.TokenType.DOCTYPE,
    name: 'html',
    forceQuirks: match === undefined,
    publicId: publicId?.slice(1, -1) ?? null,
    systemId: systemId?.slice(1, -1) ?? null,
    location: null,
  };
}

/** The attributes behind the list that the tree builder was given. */
export function attributesIn(list: readonly Token.Attribute[]): Attributes {
  return list.length > 0 && list[0] instanceof Attributes ? list[0] : NO_ATTRIBUTES;
}

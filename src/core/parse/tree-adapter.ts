// What parse5's tree builder works with: the tokens that no shortcut has dealt with, and the operations on our tree.
import { html, Token, type TreeAdapter, type TreeAdapterTypeMap } from 'parse5';
import { PlaintreeError } from '../errors.js';
import { Attributes, NAMING, NO_ATTRIBUTES } from './attributes.js';
import { type Tag, TagKind, tagNamed } from './tag-names.js';
import { Element, type Node, type Text } from './tree.js';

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
function attributesIn(list: readonly Token.Attribute[]): Attributes {
  return list.length > 0 && list[0] instanceof Attributes ? list[0] : NO_ATTRIBUTES;
}

export type TreeTypes = TreeAdapterTypeMap<Node, Element, Node, Element, Element, Element, Text, Text, Element, never>;

const { TEMPLATE } = html.TAG_ID;
const DOCUMENT = tagNamed('#document');

function tooManyNodes(limit: number): PlaintreeError {
  const message = `The document has more than ${limit} nodes. Split it, or raise the maxNodes option.`;
  return new PlaintreeError('TOO_MANY_NODES', message);
}

/**
 * The tree operations that parse5 builds with. Comments and the doctype are not kept. The operations that are left out
 * serve parse5's serializer, its source locations, or methods that our parser overrides.
 */
export class LeanTreeAdapter implements Partial<TreeAdapter<TreeTypes>> {
  nodeCount = 0;
  elementCount = 0;
  /** Where the token being handled starts. */
  position = 0;
  newestElement: Element | null = null;
  /** These save later readers a walk. */
  readonly headings: Element[] = [];
  readonly named: Element[] = [];
  private mode = html.DOCUMENT_MODE.NO_QUIRKS;

  constructor(
    private readonly maxNodes: number,
    /** Without links, only the open elements stay in memory. */
    private readonly linksNodes: boolean,
  ) {}

  countNode(): void {
    if (++this.nodeCount > this.maxNodes) throw tooManyNodes(this.maxNodes);
  }

  createDocument(): Element {
    return new Element(DOCUMENT, html.NS.HTML, NO_ATTRIBUTES, 0, this.elementCount++);
  }

  createDocumentFragment(): Element {
    return this.createDocument();
  }

  createElement(name: string, namespace: html.NS, list: Token.Attribute[]): Element {
    const attributes = attributesIn(list);
    if (attributes !== NO_ATTRIBUTES && attributes.start < this.position) attributes.isShared = true;
    this.newestElement = this.makeElement(tagNamed(name), namespace, attributes);
    return this.newestElement;
  }

  makeElement(tag: Tag, namespace: html.NS, attributes: Attributes): Element {
    this.countNode();
    const element = new Element(tag, namespace, attributes, this.position, this.elementCount++);
    if (tag.kind === TagKind.Heading && this.linksNodes) this.headings.push(element);
    if ((attributes.mayHave(NAMING) || tag.id === TEMPLATE) && this.linksNodes) this.named.push(element);
    return element;
  }

  appendChild(parent: Element, node: Node): void {
    if (this.linksNodes) parent.append(node);
  }

  insertBefore(parent: Element, node: Node, before: Node | null): void {
    if (this.linksNodes) parent.adopt(node, before);
  }

  detachNode(node: Node): void {
    node.parent?.remove(node);
  }

  /** A repeated `html` or `body` tag adds the attributes that the element lacks, but cannot restyle what is read. */
  adoptAttributes(element: Element, list: Token.Attribute[]): void {
    element.attributes = element.attributes.adopt(attributesIn(list), 'style');
  }

  getAttrList(element: Element): Token.Attribute[] {
    return Array.from(element.attributes.all(), ([name, value]) => ({ name, value }));
  }

  getChildNodes(element: Element): Node[] {
    return element.children();
  }

  getParentNode(node: Node): Element | null {
    return node.parent;
  }

  getTagName(element: Element): string {
    return element.name;
  }

  getNamespaceURI(element: Element): html.NS {
    return element.namespace;
  }

  /** A template holds its own contents. Readers of the tree skip it. */
  getTemplateContent(template: Element): Element {
    return template;
  }

  setTemplateContent(): void {}

  getDocumentMode(): html.DOCUMENT_MODE {
    return this.mode;
  }

  setDocumentMode(_document: Element, mode: html.DOCUMENT_MODE): void {
    this.mode = mode;
  }

  setDocumentType(): void {}
}

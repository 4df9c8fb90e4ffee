import { html, type Token, type TreeAdapter, type TreeAdapterTypeMap } from 'parse5';
import { PlaintreeError } from '../errors.js';
import { type Attributes, NAMING, NO_ATTRIBUTES } from './attributes.js';
import { type Tag, TagKind, tagNamed } from './tag-names.js';
import { attributesIn } from './tokens.js';
import { Element, type Node, type Text } from './tree.js';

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

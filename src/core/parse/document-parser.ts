// Builds one document's tree, repairing what the standard's tree construction would lose or run together.
import { html, InsertionMode, Token, TokenizerMode } from 'parse5';
import { type Attributes, NO_ATTRIBUTES } from './attributes.js';
import { BoundedParser } from './bounded-parser.js';
import { arrangeAsShown } from './flat-tree.js';
import { holdsThePage, nextTagCalled, swallowsText } from './repairs.js';
import { placeSegments } from './streaming.js';
import { type Tag, TagKind, tagNamed, VOID_ELEMENTS } from './tag-names.js';
import { type Document, type Element, Text } from './tree.js';
import { COMMENT, doctypeToken, END_OF_INPUT, type LeanTreeAdapter } from './tree-adapter.js';

const { TD, TH, TR, TBODY, THEAD, TFOOT, CAPTION, COLGROUP, COL, UNKNOWN } = html.TAG_ID;
const { TITLE, META, BASE, LINK, SCRIPT, STYLE, TEMPLATE, NOSCRIPT } = html.TAG_ID;
const { AFTER_HEAD, IN_BODY, AFTER_BODY, AFTER_AFTER_BODY } = InsertionMode;
const TABLE_PARTS = new Set([TD, TH, TR, TBODY, THEAD, TFOOT, CAPTION, COLGROUP, COL]);
const METADATA = new Set([TITLE, META, BASE, LINK, SCRIPT, STYLE]);
/** Confluence stores its pages as XML, in which a self-closed tag is always empty. */
const CONFLUENCE_TAG = /^(?:ac|ri):/;

export class DocumentParser extends BoundedParser {
  private readonly metadata: Element[] = [];
  /** The `template`, `thead` and `tfoot` elements, which may be shown in another place. */
  private readonly displaced: Element[] = [];
  private hasPageInNoscript = false;
  private impliedTable: Element | null = null;

  constructor(
    private readonly html: string,
    treeAdapter: LeanTreeAdapter,
  ) {
    super(treeAdapter, html.length);
  }

  /** For a start tag that ends at `end`. */
  open(tag: Tag, attributes: Attributes, selfClosing: boolean, end: number): void {
    const isEmpty = selfClosing && tag.kind !== TagKind.Leaf && this.isEmptyAsInXhtml(tag, attributes, end);
    if (tag.kind > TagKind.Leaf) this.openOther(tag, attributes, selfClosing, end);
    else this.startTag(tag, attributes, selfClosing);
    if (isEmpty) this.closeAtOnce(tag);
  }

  close(tag: Tag): void {
    if ((tag.kind === TagKind.Cell || tag.kind === TagKind.Row) && this.isInBody) this.separateStrayCell();
    this.endTag(tag);
  }

  /** A template's placeholder between the parts of a table stays there, since it stands for rows or cells. */
  placeholder(text: Text): void {
    const id = this.openElements.currentTagId;
    if (id === undefined || this.currentNotInHTML || !this._isElementCausesFosterParenting(id)) {
      this.text(text);
      return;
    }
    // Any token ends the text that the tree builder is holding back.
    this.comment();
    this._insertCharacters(text);
  }

  comment(): void {
    this.onComment(COMMENT);
  }

  doctype(source: string): void {
    this.onDoctype(doctypeToken(source));
  }

  finish(): Document {
    this.onEof(END_OF_INPUT);
    const document: Document = {
      html: this.html,
      root: this.document,
      elementCount: this.treeAdapter.elementCount,
      isQuirks: this.treeAdapter.getDocumentMode() === html.DOCUMENT_MODE.QUIRKS,
      metadata: this.metadata,
      headings: this.treeAdapter.headings,
      named: this.treeAdapter.named,
      shadowHosts: null,
    };
    placeSegments(this.displaced, document);
    for (const element of this.displaced) arrangeAsShown(element, document);
    return document;
  }

  /** Content that follows bare rows stays after them. */
  override _findFosterParentingLocation(): { parent: Element; beforeElement: Element | null } {
    const location = super._findFosterParentingLocation();
    if (location.beforeElement === this.impliedTable) location.beforeElement = null;
    return location;
  }

  private openOther(tag: Tag, attributes: Attributes, selfClosing: boolean, end: number): void {
    const { id } = tag;
    if (id === NOSCRIPT && !this.hasPageInNoscript && !this.currentNotInHTML) {
      this.hasPageInNoscript = holdsThePage(this.html, end);
      if (this.hasPageInNoscript) return;
    }
    if (this.insertionMode <= AFTER_HEAD && TABLE_PARTS.has(id)) {
      this.startTag(tagNamed('table'), NO_ATTRIBUTES, false);
      this.impliedTable = this.current;
    } else if (this.isInBody && TABLE_PARTS.has(id)) this.separateStrayCell();
    this.treeAdapter.newestElement = null;
    this.startTag(tag, attributes, selfClosing);
    const element = this.treeAdapter.newestElement as Element | null;
    if (element?.tag !== tag) return;
    if (id === TEMPLATE || id === THEAD || id === TFOOT) this.displaced.push(element);
    else if (METADATA.has(id) && this.openElements.tmplCount === 0) this.metadata.push(element);
  }

  private isEmptyAsInXhtml({ name, id }: Tag, attributes: Attributes, end: number): boolean {
    if (this.tokenizer.inForeignNode || VOID_ELEMENTS.has(name)) return false;
    if (id === UNKNOWN && CONFLUENCE_TAG.test(name)) return true;
    // Each name may cost one search of the whole input, so a made-up name counts only where its contents are never text.
    if (!swallowsText(name, id === UNKNOWN ? NO_ATTRIBUTES : attributes)) return false;
    return !this.html.startsWith('</', nextTagCalled(name, this.html, end));
  }

  private closeAtOnce(tag: Tag): void {
    const { current } = this;
    if (current.name !== tag.name || current.start !== this.treeAdapter.position) return;
    this.tokenizer.state = TokenizerMode.DATA;
    this.endTag(tag);
  }

  private get isInBody(): boolean {
    const mode = this.insertionMode;
    return mode === IN_BODY || mode === AFTER_BODY || mode === AFTER_AFTER_BODY;
  }

  /** Outside a table the tree builder ignores cell tags, which would join the words on either side. */
  private separateStrayCell(): void {
    const { position } = this.treeAdapter;
    this.text(new Text(Token.TokenType.WHITESPACE_CHARACTER, ' ', position, position + 1));
  }
}

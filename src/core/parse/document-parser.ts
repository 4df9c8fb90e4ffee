// Builds one document's tree, repairing what the standard's tree construction would lose or run together.
import { html, InsertionMode, Token, TokenizerMode } from 'parse5';
import { type Attributes, NO_ATTRIBUTES } from './attributes.js';
import { BoundedParser } from './bounded-parser.js';
import { arrangeAsShown } from './flat-tree.js';
import { holdsThePage } from './noscript.js';
import { nextTagCalled, swallowsText } from './repairs.js';
import { type Tag, TagKind, tagNamed, VOID_ELEMENTS } from './tag-names.js';
import { COMMENT, doctypeToken, END_OF_INPUT } from './tokens.js';
import { type Document, type Element, Text } from './tree.js';
import type { LeanTreeAdapter } from './tree-adapter.js';

const { TD, TH, TR, TBODY, THEAD, TFOOT, CAPTION, COLGROUP, COL, UNKNOWN } = html.TAG_ID;
const { TITLE, META, BASE, LINK, SCRIPT, STYLE, TEMPLATE, NOSCRIPT } = html.TAG_ID;
const { AFTER_HEAD, IN_BODY, AFTER_BODY, AFTER_AFTER_BODY } = InsertionMode;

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
    if (tag.kind === TagKind.Cell || tag.kind === TagKind.Row) this.separateStrayCell();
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
    if (id === NOSCRIPT && this.noscriptHoldsThePage(end)) return;
    if (isTablePart(id)) {
      if (this.insertionMode <= AFTER_HEAD) this.implyTable();
      else this.separateStrayCell();
    }
    this.treeAdapter.newestElement = null;
    this.startTag(tag, attributes, selfClosing);
    const element = this.treeAdapter.newestElement as Element | null;
    if (element?.tag !== tag) return;
    if (id === TEMPLATE || id === THEAD || id === TFOOT) this.displaced.push(element);
    else if (isMetadata(id) && this.openElements.tmplCount === 0) this.metadata.push(element);
  }

  private noscriptHoldsThePage(start: number): boolean {
    if (this.hasPageInNoscript || this.currentNotInHTML) return false;
    this.hasPageInNoscript = holdsThePage(this.html, start);
    return this.hasPageInNoscript;
  }

  private isEmptyAsInXhtml({ name, id }: Tag, attributes: Attributes, end: number): boolean {
    if (this.tokenizer.inForeignNode || VOID_ELEMENTS.has(name)) return false;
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

  private implyTable(): void {
    this.startTag(tagNamed('table'), NO_ATTRIBUTES, false);
    this.impliedTable = this.current;
  }

  /** Outside a table the tree builder ignores cell tags, which would join the words on either side. */
  private separateStrayCell(): void {
    const mode = this.insertionMode;
    if (mode !== IN_BODY && mode !== AFTER_BODY && mode !== AFTER_AFTER_BODY) return;
    const { position } = this.treeAdapter;
    this.text(new Text(Token.TokenType.WHITESPACE_CHARACTER, ' ', position, position + 1));
  }
}

function isTablePart(id: html.TAG_ID): boolean {
  const isGroup = id === TBODY || id === THEAD || id === TFOOT || id === COLGROUP;
  return id === TD || id === TR || id === TH || isGroup || id === CAPTION || id === COL;
}

function isMetadata(id: html.TAG_ID): boolean {
  return id === SCRIPT || id === META || id === LINK || id === STYLE || id === TITLE || id === BASE;
}

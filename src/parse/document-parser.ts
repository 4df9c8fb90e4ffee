import { html, InsertionMode, Token, TokenizerMode } from 'parse5';
import { type Attributes, attributesIn, NO_ATTRIBUTES } from './attributes.js';
import { EndTagFinder } from './end-tags.js';
import { FastLaneTokenizer } from './fast-lane.js';
import { arrangeAsShown } from './flat-tree.js';
import { holdsThePage } from './noscript.js';
import { tagNamed, VOID_ELEMENTS } from './tag-names.js';
import { type SourceHandler, SourceTokenizer, type TokenRules } from './tokenizer.js';
import { COMMENT, tagToken } from './tokens.js';
import { type Document, type Element, Text } from './tree.js';
import { LeanTreeAdapter } from './tree-adapter.js';
import { TreeParser, type TreeRules } from './tree-parser.js';

const { TAG_ID } = html;
const { IN_HEAD, AFTER_HEAD, IN_BODY, IN_TABLE, IN_TABLE_BODY, IN_ROW, AFTER_BODY, AFTER_AFTER_BODY } = InsertionMode;

export interface TagMarkup {
  kind: 'start' | 'end';
  name: string;
  selfClosing: boolean;
  attributes: Attributes;
  start: number;
  end: number;
}

/** A stretch of the source that is not text. */
export type Markup = TagMarkup | { kind: 'comment' | 'cdata' | 'unfinished-tag'; start: number; end: number };

export interface BlankRules {
  /** Whether a line starts at both of its edges. */
  endsLine(element: Element): boolean;
  mayKeepSpaces(element: Element): boolean;
}

export interface ParseRules extends TokenRules, TreeRules {
  maxNodes: number;
  /** Given when whitespace at the start of a line need not be built. */
  blanks?: BlankRules | undefined;
  /** Whether text would be lost inside this element, so that `<name/>` had better be empty. */
  swallowsText(name: string, attributes: Attributes): boolean;
  onMarkup?: ((markup: Markup) => void) | undefined;
  /** For callers that only want `onMarkup`. */
  discardsTree?: boolean;
  /** Leaves every character to parse5's own states. Tests hold the fast lane against this. */
  withoutFastLane?: boolean;
}

/** Parses one document, repairing what the standard's tree construction would lose or run together. */
export class DocumentParser extends TreeParser implements SourceHandler {
  declare tokenizer: SourceTokenizer;
  private readonly metadata: Element[] = [];
  /** The `template` and `tfoot` elements, which may be shown in another place. */
  private readonly displaced: Element[] = [];
  /** The elements inside which whitespace may count. Some of them may have closed. */
  private readonly spaceKeepers: Element[] = [];
  private hasPageInNoscript = false;
  private endTags: EndTagFinder | null = null;
  private lastMarkupStart = -1;
  private impliedTable: Element | null = null;

  constructor(
    private readonly html: string,
    private readonly rules: ParseRules,
  ) {
    super(new LeanTreeAdapter(rules.maxNodes, !rules.discardsTree), html.length, rules);
    this.tokenizer = new (rules.withoutFastLane ? SourceTokenizer : FastLaneTokenizer)(html, rules, this);
  }

  parse(): Document {
    this.tokenizer.start();
    for (const element of this.displaced) arrangeAsShown(element);
    const isQuirks = this.treeAdapter.getDocumentMode() === html.DOCUMENT_MODE.QUIRKS;
    return { html: this.html, root: this.document, isQuirks, metadata: this.metadata };
  }

  override onStartTag(token: Token.TagToken): void {
    this.noteTag('start', token);
    const isEmpty = token.selfClosing && !VOID_ELEMENTS.has(token.tagName) && this.isEmptyAsInXhtml(token);
    switch (token.tagID) {
      case TAG_ID.TD:
      case TAG_ID.TH:
      case TAG_ID.TR:
      case TAG_ID.TBODY:
      case TAG_ID.THEAD:
      case TAG_ID.TFOOT:
      case TAG_ID.CAPTION:
      case TAG_ID.COLGROUP:
      case TAG_ID.COL:
        if (this.insertionMode <= AFTER_HEAD) this.implyTable();
        else this.separateStrayCell();
        if (token.tagID === TAG_ID.TFOOT) this.openAndList(token, this.displaced);
        else super.onStartTag(token);
        break;
      case TAG_ID.TITLE:
      case TAG_ID.META:
      case TAG_ID.BASE:
      case TAG_ID.LINK:
      case TAG_ID.SCRIPT:
      case TAG_ID.STYLE:
        this.openAndList(token, this.openElements.tmplCount === 0 ? this.metadata : []);
        break;
      case TAG_ID.TEMPLATE:
        this.openAndList(token, this.displaced);
        break;
      case TAG_ID.NOSCRIPT:
        if (!this.noscriptHoldsThePage()) super.onStartTag(token);
        break;
      default:
        super.onStartTag(token);
    }
    if (isEmpty) this.closeAtOnce(token);
  }

  override onEndTag(token: Token.TagToken): void {
    this.noteTag('end', token);
    if (token.tagID === TAG_ID.TD || token.tagID === TAG_ID.TH || token.tagID === TAG_ID.TR) this.separateStrayCell();
    super.onEndTag(token);
  }

  override onText(text: Text): void {
    if (text.isPlaceholder && this.isBetweenCells()) {
      // Any token ends the text that the tree builder is holding back.
      super.onComment(COMMENT);
      this._insertCharacters(text);
    } else {
      super.onText(text);
    }
  }

  override onComment(token: Token.CommentToken): void {
    this.noteOther('comment');
    super.onComment(token);
  }

  override onDoctype(token: Token.DoctypeToken): void {
    this.noteOther('comment');
    super.onDoctype(token);
  }

  isAtStartOfLine(): boolean {
    if (!this.isInBody || this.maySpacesCount()) return false;
    const parent = this.openElements.current as Element;
    const edge = parent.last ?? parent;
    return edge.isElement && this.rules.blanks?.endsLine(edge) === true && !this.hasFormattingToReopen;
  }

  isWhereTextIsUnread(): boolean {
    const mode = this.insertionMode;
    return (
      mode === IN_HEAD || ((mode === IN_ROW || mode === IN_TABLE_BODY || mode === IN_TABLE) && this.isBetweenCells())
    );
  }

  override onItemPush(element: Element, id: html.TAG_ID, isTop: boolean): void {
    if (this.rules.blanks?.mayKeepSpaces(element)) this.spaceKeepers.push(element);
    super.onItemPush(element, id, isTop);
  }

  countNode(): void {
    this.treeAdapter.countNode();
  }

  onCdata(): void {
    this.noteOther('cdata');
    super.onComment(COMMENT);
  }

  override onEof(token: Token.EOFToken): void {
    if (this.tokenizer.isInsideTag) this.noteOther('unfinished-tag');
    super.onEof(token);
  }

  /** Content that follows bare rows stays after them. */
  override _findFosterParentingLocation(): { parent: Element; beforeElement: Element | null } {
    const location = super._findFosterParentingLocation();
    if (location.beforeElement === this.impliedTable) location.beforeElement = null;
    return location;
  }

  private noteTag(kind: 'start' | 'end', { tagName: name, selfClosing, attrs }: Token.TagToken): void {
    const { tokenStart: start, position: end } = this.tokenizer;
    this.treeAdapter.position = start;
    if (!this.isNewMarkup()) return;
    this.rules.onMarkup?.({ kind, name, selfClosing, attributes: attributesIn(attrs), start, end });
  }

  private noteOther(kind: 'comment' | 'cdata' | 'unfinished-tag'): void {
    const { tokenStart: start, position } = this.tokenizer;
    if (this.isNewMarkup()) this.rules.onMarkup?.({ kind, start, end: Math.min(position, this.html.length) });
  }

  /** The tree builder hands itself a token again when it changes mode. */
  private isNewMarkup(): boolean {
    if (this.rules.onMarkup === undefined || this.tokenizer.tokenStart === this.lastMarkupStart) return false;
    this.lastMarkupStart = this.tokenizer.tokenStart;
    return true;
  }

  private openAndList(token: Token.TagToken, list: Element[]): void {
    const previous = this.treeAdapter.newestElement;
    super.onStartTag(token);
    const element = this.treeAdapter.newestElement;
    if (element !== previous && element?.name === token.tagName && list.at(-1) !== element) list.push(element);
  }

  /** A site that scripts draw may put all of its text in one `noscript`. */
  private noscriptHoldsThePage(): boolean {
    if (this.hasPageInNoscript || this.currentNotInHTML) return false;
    this.hasPageInNoscript = holdsThePage(this.html, this.tokenizer.position);
    return this.hasPageInNoscript;
  }

  private isEmptyAsInXhtml(token: Token.TagToken): boolean {
    if (this.shouldProcessStartTagTokenInForeignContent(token)) return false;
    // Each name may cost a search, so a made-up name counts only where its contents are always dropped.
    const attributes = token.tagID === TAG_ID.UNKNOWN ? NO_ATTRIBUTES : attributesIn(token.attrs);
    if (!this.rules.swallowsText(token.tagName, attributes)) return false;
    this.endTags ??= new EndTagFinder(this.html);
    return !this.endTags.comesNext(token.tagName, this.tokenizer.position);
  }

  private closeAtOnce({ tagName: name }: Token.TagToken): void {
    const element = this.openElements.current as Element;
    if (element.name !== name || element.start !== this.tokenizer.tokenStart) return;
    this.tokenizer.state = TokenizerMode.DATA;
    super.onEndTag(tagToken(Token.TokenType.END_TAG, tagNamed(name), null, false));
  }

  private implyTable(): void {
    super.onStartTag(tagToken(Token.TokenType.START_TAG, tagNamed('table'), null, false));
    this.impliedTable = this.openElements.current as Element;
  }

  /** Outside a table the tree builder ignores cell tags, which would join the words on either side. */
  private separateStrayCell(): void {
    const mode = this.insertionMode;
    if (mode !== IN_BODY && mode !== AFTER_BODY && mode !== AFTER_AFTER_BODY) return;
    const { tokenStart } = this.tokenizer;
    this.onWhitespaceCharacter(new Text(Token.TokenType.WHITESPACE_CHARACTER, ' ', tokenStart, tokenStart));
  }

  private maySpacesCount(): boolean {
    const { spaceKeepers } = this;
    while (spaceKeepers.length > 0) {
      const { end, name } = spaceKeepers.at(-1) as Element;
      // A form can close while the elements inside it stay open.
      if (end === -1 || name === 'form') return true;
      spaceKeepers.pop();
    }
    return false;
  }

  private isBetweenCells(): boolean {
    const id = this.openElements.currentTagId;
    return id !== undefined && !this.currentNotInHTML && this._isElementCausesFosterParenting(id);
  }
}

// parse5's tree builder, fed with our tags and text runs. Where the standard's step comes down to adding a node to the
// current element, that is done at once. Each shortcut gives the tree that parse5 would, and it gets every other case.
import { html, InsertionMode, Parser, Token, TokenizerMode, type TreeAdapter } from 'parse5';
import { skipWhitespace } from '../text/char.js';
import { type Attributes, NO_ATTRIBUTES } from './attributes.js';
import { type Tag, TagKind, tagNamed } from './tag-names.js';
import { type Element, Text } from './tree.js';
import { type LeanTreeAdapter, type TreeTypes, tagToken } from './tree-adapter.js';

const { A, BUTTON, FONT, INPUT, LINK, META, OL, OPTION, P, SCRIPT, SELECT, STYLE, TABLE, TBODY, TR, UL } = html.TAG_ID;
const { HTML } = html.NS;
const { INITIAL, IN_HEAD, IN_BODY, IN_TABLE, IN_TABLE_BODY, IN_ROW, IN_CELL, IN_SELECT, TEXT } = InsertionMode;
const { START_TAG, END_TAG, WHITESPACE_CHARACTER } = Token.TokenType;
const IMPLIED = { html: tagNamed('html'), head: tagNamed('head'), body: tagNamed('body'), tbody: tagNamed('tbody') };
const SVG_PARTS = new Set(['path', 'g', 'use'].map(tagNamed));

export type FormattingEntry = NonNullable<Parser<TreeTypes>['activeFormattingElements']['newest']>;
export type ElementEntry = Extract<FormattingEntry, { element: Element }>;

/** Undefined for a marker, such as the edge of a cell. */
export function elementOf(entry: FormattingEntry | null): Element | undefined {
  return (entry as { element?: Element } | null)?.element;
}

export class ShortcutParser extends Parser<TreeTypes> {
  declare treeAdapter: LeanTreeAdapter & TreeAdapter<TreeTypes>;
  /** Every block would search the whole stack for a `p` to close, and mostly there is none. */
  private openParagraphs = 0;
  /** True only while text would simply be added to the current element. */
  private isSettled = false;
  /** The newest formatting element. Most close before the tree builder could need them on its list. */
  private unlisted: Element | null = null;

  constructor(treeAdapter: LeanTreeAdapter) {
    super({ treeAdapter: treeAdapter as LeanTreeAdapter & TreeAdapter<TreeTypes> });
  }

  get current(): Element {
    return this.openElements.current as Element;
  }

  /** Whether the current element is a table, a group of rows or a row. */
  get isBetweenCells(): boolean {
    const mode = this.insertionMode;
    if (mode !== IN_ROW && mode !== IN_TABLE_BODY && mode !== IN_TABLE) return false;
    return !this.currentNotInHTML && this._isElementCausesFosterParenting(this.current.tag.id);
  }

  startTag(tag: Tag, attributes: Attributes, selfClosing: boolean): void {
    if (!this.isSettled || !this.onlyAdds(tag)) {
      this.otherStartTag(tag, attributes, selfClosing);
      return;
    }
    const element = this.add(tag, attributes);
    const { kind } = tag;
    if (kind === TagKind.Leaf || kind === TagKind.ListItem) this.framesetOk = false;
    if (kind !== TagKind.Leaf) this.openElements.push(element, tag.id);
    if (kind === TagKind.Formatting) this.unlisted = element;
  }

  endTag(tag: Tag): void {
    const { current } = this;
    if (this.isSettled && current.tag === tag && (tag.kind < TagKind.Formatting || current === this.unlisted)) {
      if (current === this.unlisted) this.unlisted = null;
      this.openElements.pop();
      this.isSettled = !this.currentNotInHTML;
      return;
    }
    this.listFormatting();
    if (!this.closesCurrent(tag)) this.onEndTag(tagToken(END_TAG, tag, NO_ATTRIBUTES, false));
    this.settle();
  }

  /** Takes a run of whitespace, or one that holds other characters too. */
  text(text: Text): void {
    if (this.isSettled && !text.isBlank) this.framesetOk = false;
    if (this.isSettled) this.addText(text);
    else this.otherText(text);
  }

  addText(text: Text): void {
    this.treeAdapter.countNode();
    this.treeAdapter.appendChild(this.current, text);
  }

  override _insertCharacters(token: Token.CharacterToken): void {
    const { parent, beforeElement } = this._getInsertionLocation();
    this.treeAdapter.countNode();
    this.treeAdapter.insertBefore(parent, token as Text, beforeElement);
  }

  override _appendCommentNode(): void {}

  // Among HTML elements, parse5 has nothing to do at a push or a pop.

  override onItemPush(element: Element, id: html.TAG_ID, isTop: boolean): void {
    if (id === P) this.openParagraphs++;
    if (this.currentNotInHTML || !element.isHtml) super.onItemPush(element, id, isTop);
  }

  override onItemPop(element: Element, isTop: boolean): void {
    element.end = this.treeAdapter.position;
    if (element.tag.id === P) this.openParagraphs--;
    if (this.currentNotInHTML || !element.isHtml || !this.current?.isHtml) super.onItemPop(element, isTop);
  }

  protected get hasFormattingToReopen(): boolean {
    const element = elementOf(this.activeFormattingElements.newest);
    return element !== undefined && element.end !== -1;
  }

  protected tokenFor(tag: Tag, attributes: Attributes, selfClosing: boolean): Token.TagToken {
    const token = tagToken(START_TAG, tag, attributes, selfClosing);
    // The tree builder decides by these attributes, and needs only enough of a value to tell `hidden` from any other.
    const names =
      tag.id === INPUT ? ['type'] : tag.id === FONT && this.currentNotInHTML ? ['color', 'face', 'size'] : [];
    for (const name of names) {
      const value = attributes.get(name);
      if (value !== undefined) token.attrs.push({ name, value: value.slice(0, 'hidden'.length + 1) });
    }
    return token;
  }

  private settle(): void {
    const mode = this.insertionMode;
    const isInBody = (mode === IN_BODY || mode === IN_CELL) && !this.currentNotInHTML;
    this.isSettled = isInBody && !this.skipNextNewLine && !this.hasFormattingToReopen;
  }

  private listFormatting(): void {
    const { unlisted } = this;
    if (unlisted === null) return;
    this.activeFormattingElements.pushElement(unlisted, this.tokenFor(unlisted.tag, unlisted.attributes, false));
    this.unlisted = null;
  }

  private add(tag: Tag, attributes: Attributes, namespace = HTML): Element {
    const element = this.treeAdapter.makeElement(tag, namespace, attributes);
    this.treeAdapter.appendChild(this.current, element);
    return element;
  }

  private push(tag: Tag, attributes = NO_ATTRIBUTES): void {
    this.openElements.push(this.add(tag, attributes), tag.id);
  }

  /** Whether the start tag closes no element. */
  private onlyAdds({ kind, id }: Tag): boolean {
    if (kind === TagKind.Formatting) {
      this.listFormatting();
      return id !== A || this.activeFormattingElements.getElementEntryInScopeWithTagName('a') === null;
    }
    if (kind === TagKind.Ordinary || kind === TagKind.Leaf) return true;
    if (kind > TagKind.Leaf || this.openParagraphs > 0) return false;
    if (kind === TagKind.ListItem) return this.current.tag.id === UL || this.current.tag.id === OL;
    return kind === TagKind.Block || this.current.tag.kind !== TagKind.Heading;
  }

  private otherStartTag(tag: Tag, attributes: Attributes, selfClosing: boolean): void {
    const mode = this.insertionMode;
    const takesMetadata = this.isSettled || mode === IN_HEAD;
    this.listFormatting();
    if (tag.kind === TagKind.Cell && mode === IN_ROW && this.isIn(TR)) {
      this.push(tag, attributes);
      this.activeFormattingElements.insertMarker();
      this.insertionMode = IN_CELL;
    } else if (tag.id === TABLE && this.isSettled && this.openParagraphs === 0) {
      this.push(tag, attributes);
      this.framesetOk = false;
      this.insertionMode = IN_TABLE;
    } else if (
      tag.kind === TagKind.Row &&
      (mode === IN_TABLE ? this.isIn(TABLE) : mode === IN_TABLE_BODY && this.isIn(TBODY))
    ) {
      if (mode === IN_TABLE) this.push(IMPLIED.tbody);
      this.push(tag, attributes);
      this.insertionMode = IN_ROW;
    } else if (tag.id === OPTION && mode === IN_SELECT && this.isIn(SELECT)) {
      this.push(tag, attributes);
    } else if (this.tokenizer.inForeignNode && SVG_PARTS.has(tag)) {
      const element = this.add(tag, attributes, this.current.namespace);
      if (!selfClosing) this.openElements.push(element, tag.id);
    } else if (tag.id === INPUT && this.isSettled && !this.framesetOk) {
      this.add(tag, attributes);
    } else if (takesMetadata && (tag.id === META || tag.id === LINK)) {
      this.treeAdapter.newestElement = this.add(tag, attributes);
    } else if (takesMetadata && (tag.id === SCRIPT || tag.id === STYLE)) {
      this.push(tag, attributes);
      this.treeAdapter.newestElement = this.current;
      this.tokenizer.state = tag.id === SCRIPT ? TokenizerMode.SCRIPT_DATA : TokenizerMode.RAWTEXT;
      this.originalInsertionMode = mode;
      this.insertionMode = TEXT;
    } else if (tag.kind <= TagKind.Leaf && mode === INITIAL) {
      this.implyBody();
      this.startTag(tag, attributes, selfClosing);
    } else {
      this.onStartTag(this.tokenFor(tag, attributes, selfClosing));
    }
    this.settle();
  }

  /** The insertion mode alone does not tell, since a template can leave it out of step. */
  private isIn(id: html.TAG_ID): boolean {
    return this.current.tag.id === id && !this.currentNotInHTML;
  }

  /** For a fragment, which starts with what belongs in a body. */
  private implyBody(): void {
    this.treeAdapter.setDocumentMode(this.document, html.DOCUMENT_MODE.QUIRKS);
    this.push(IMPLIED.html);
    this.headElement = this.add(IMPLIED.head, NO_ATTRIBUTES);
    this.headElement.end = this.headElement.start;
    this.push(IMPLIED.body);
    this.insertionMode = IN_BODY;
    this.settle();
  }

  /** Closes the current element if the tag is its own and has nothing else to close, and says whether it did. */
  private closesCurrent(tag: Tag): boolean {
    const { current, activeFormattingElements: formatting, insertionMode: mode } = this;
    if (current.tag !== tag) return false;
    if (this.currentNotInHTML || (tag.id === OPTION && mode === IN_SELECT) || (tag.id === BUTTON && this.isSettled)) {
      this.skipNextNewLine = false;
    } else if (tag.kind === TagKind.Formatting && this.isSettled && elementOf(formatting.newest) === current) {
      formatting.removeEntry(formatting.newest as ElementEntry);
    } else if (tag.kind === TagKind.Cell && mode === IN_CELL) {
      formatting.clearToLastMarker();
      this.insertionMode = IN_ROW;
    } else if (tag.kind === TagKind.Row && mode === IN_ROW) {
      this.insertionMode = IN_TABLE_BODY;
    } else if (mode === TEXT && !this.skipNextNewLine) {
      this.insertionMode = this.originalInsertionMode;
    } else {
      return false;
    }
    this.openElements.pop();
    return true;
  }

  private otherText(text: Text): void {
    const mode = this.insertionMode;
    const isPlain = mode === TEXT || mode === IN_SELECT ? !this.skipNextNewLine : mode === IN_HEAD && text.isBlank;
    if (isPlain) {
      this.addText(text);
      return;
    }
    if (text.isBlank) this.onWhitespaceCharacter(text);
    else this.onCharacter(this.afterLeadingWhitespace(text));
    this.settle();
  }

  /** parse5 expects whitespace in tokens of its own, but that only matters at the start of a run. */
  private afterLeadingWhitespace(text: Text): Text {
    const { chars } = text;
    const length = skipWhitespace(chars, 0, chars.length);
    if (length === 0) return text;
    this.onWhitespaceCharacter(new Text(WHITESPACE_CHARACTER, chars.slice(0, length), text.start, text.end));
    text.chars = chars.slice(length);
    return text;
  }
}

// parse5's tree builder, fed with our tags and text runs. Where the standard's step comes down to adding a node to the
// current element, that is done at once. Each shortcut gives the tree that parse5 would, and it gets every other case.
import { html, InsertionMode, Parser, Token } from 'parse5';
import { skipWhitespace } from '../text/char.js';
import type { Attributes } from './attributes.js';
import { type Tag, TagKind } from './tag-names.js';
import { endTagToken, startTagToken } from './tokens.js';
import { type Element, Text } from './tree.js';
import type { LeanTreeAdapter, TreeTypes } from './tree-adapter.js';

const { A, FONT, INPUT, OL, P, UL } = html.TAG_ID;
const { HTML } = html.NS;
const { IN_BODY, IN_CELL, TEXT } = InsertionMode;
const { WHITESPACE_CHARACTER } = Token.TokenType;

export type FormattingEntry = NonNullable<Parser<TreeTypes>['activeFormattingElements']['newest']>;
export type ElementEntry = Extract<FormattingEntry, { element: Element }>;

/** Undefined for a marker, such as the edge of a cell. */
export function elementOf(entry: FormattingEntry | null): Element | undefined {
  return (entry as { element?: Element } | null)?.element;
}

export class ShortcutParser extends Parser<TreeTypes> {
  declare treeAdapter: LeanTreeAdapter;
  /** Every block would search the whole stack for a `p` to close, and mostly there is none. */
  private openParagraphs = 0;

  constructor(treeAdapter: LeanTreeAdapter) {
    super({ treeAdapter });
  }

  get current(): Element {
    return this.openElements.current as Element;
  }

  startTag(tag: Tag, attributes: Attributes, selfClosing: boolean): void {
    if (tag.kind === TagKind.Other || !this.isSettled || !this.onlyAdds(tag)) {
      this.onStartTag(this.tokenFor(tag, attributes, selfClosing));
      return;
    }
    const element = this.treeAdapter.makeElement(tag, HTML, attributes);
    this.treeAdapter.appendChild(this.current, element);
    if (tag.kind === TagKind.Leaf || tag.kind === TagKind.ListItem) this.framesetOk = false;
    if (tag.kind === TagKind.Leaf) return;
    this.openElements.push(element, tag.id);
    if (tag.kind !== TagKind.Formatting) return;
    this.activeFormattingElements.pushElement(element, this.tokenFor(tag, attributes, false));
  }

  endTag(tag: Tag): void {
    const { current, activeFormattingElements: formatting } = this;
    const { newest } = formatting;
    const isFormatting = tag.kind === TagKind.Formatting;
    const onlyPops = isFormatting ? elementOf(newest) === current : tag.kind !== TagKind.Other;
    if (current.tag !== tag || !onlyPops || !this.isInBody) {
      this.onEndTag(endTagToken(tag));
      return;
    }
    if (isFormatting) formatting.removeEntry(newest as ElementEntry);
    this.openElements.pop();
  }

  /** Takes a run of whitespace, or one that holds other characters too. */
  text(text: Text): void {
    if (this.isSettled) {
      this.treeAdapter.countNode();
      this.treeAdapter.appendChild(this.current, text);
      if (!text.isBlank) this.framesetOk = false;
    } else if (text.isBlank) {
      this.onWhitespaceCharacter(text);
    } else {
      if (this.skipNextNewLine || this.insertionMode !== TEXT) this.sendLeadingWhitespace(text);
      this.onCharacter(text);
    }
  }

  override _insertCharacters(token: Token.CharacterToken): void {
    this.treeAdapter.countNode();
    if (this.fosterParentingEnabled) {
      const { parent, beforeElement } = this._getInsertionLocation();
      this.treeAdapter.insertBefore(parent, token as Text, beforeElement);
    } else {
      this.treeAdapter.appendChild(this.current, token as Text);
    }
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
    const token = startTagToken(tag, attributes, selfClosing);
    if (tag.id === INPUT) reveal(token, attributes, ['type']);
    else if (tag.id === FONT && this.currentNotInHTML) reveal(token, attributes, ['color', 'face', 'size']);
    return token;
  }

  private get isInBody(): boolean {
    const mode = this.insertionMode;
    return (mode === IN_BODY || mode === IN_CELL) && !this.currentNotInHTML && !this.skipNextNewLine;
  }

  /** Whether text would simply be added to the current element. */
  private get isSettled(): boolean {
    return this.isInBody && !this.hasFormattingToReopen;
  }

  /** Whether the start tag closes no element. */
  private onlyAdds({ kind, id }: Tag): boolean {
    switch (kind) {
      case TagKind.Block:
        return this.openParagraphs === 0;
      case TagKind.Heading:
        return this.openParagraphs === 0 && this.current.tag.kind !== TagKind.Heading;
      case TagKind.ListItem:
        return this.openParagraphs === 0 && (this.current.tag.id === UL || this.current.tag.id === OL);
      case TagKind.Formatting:
        return id !== A || this.activeFormattingElements.getElementEntryInScopeWithTagName('a') === null;
      default:
        return true;
    }
  }

  /** parse5 expects whitespace in tokens of its own, but that only matters at the start of a run. */
  private sendLeadingWhitespace(text: Text): void {
    const { chars } = text;
    const length = skipWhitespace(chars, 0, chars.length);
    if (length === 0) return;
    this.onWhitespaceCharacter(new Text(WHITESPACE_CHARACTER, chars.slice(0, length), text.start, text.end));
    text.chars = chars.slice(length);
  }
}

/** Shows the tree builder the attributes that it decides by. */
function reveal(token: Token.TagToken, attributes: Attributes, names: string[]): void {
  for (const name of names) {
    const value = attributes.get(name);
    if (value !== undefined) token.attrs.push({ name, value: value.slice(0, 'hidden'.length + 1) });
  }
}

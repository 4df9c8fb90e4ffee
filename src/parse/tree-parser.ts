import { html, InsertionMode, Parser, Token } from 'parse5';
import { skipWhitespace } from '../text/char.js';
import { attributesIn } from './attributes.js';
import { type Element, Text } from './tree.js';
import type { LeanTreeAdapter, TreeTypes } from './tree-adapter.js';

const { TAG_ID } = html;

/** Real pages reopen a few dozen formatting elements; a page that never closes them would reopen billions. */
const FREE_REOPENINGS = 10_000;
const CHARACTERS_PER_REOPENING = 16;

/**
 * The tree builder remembers each distinct unclosed formatting tag, at a kilobyte apiece, but only three equal ones.
 * From this many nodes on, tags of one name count as equal, so that the node limit is reached before memory runs out.
 */
const NODES_WITH_SIGNATURES = 100_000;

/** parse5's tree builder, fed with our text runs and attributes, and kept linear where it would not be. */
export class TreeParser extends Parser<TreeTypes> {
  declare treeAdapter: LeanTreeAdapter;
  private reopeningsLeft: number;

  constructor(treeAdapter: LeanTreeAdapter, inputLength: number) {
    super({ treeAdapter });
    this.reopeningsLeft = FREE_REOPENINGS + inputLength / CHARACTERS_PER_REOPENING;
  }

  /** parse5 expects whitespace in tokens of its own, but it only matters at the start of a run. */
  onText(text: Text): void {
    const { chars } = text;
    const { length } = chars;
    const blankLength = skipWhitespace(chars, 0, length);
    if (blankLength === length) {
      text.type = Token.TokenType.WHITESPACE_CHARACTER;
      this.onWhitespaceCharacter(text);
      return;
    }
    if (blankLength > 0 && (this.skipNextNewLine || !this.takesAnyText())) {
      const blank = chars.slice(0, blankLength);
      this.onWhitespaceCharacter(new Text(Token.TokenType.WHITESPACE_CHARACTER, blank, text.start, text.end));
      text.chars = chars.slice(blankLength);
    }
    this.onCharacter(text);
  }

  private takesAnyText(): boolean {
    const mode = this.insertionMode;
    return mode === InsertionMode.IN_BODY || mode === InsertionMode.IN_CELL || mode === InsertionMode.TEXT;
  }

  override _insertCharacters(token: Token.CharacterToken): void {
    const text = token as Text;
    // Runs from parse5's own states do not know where they end.
    if (text.end === text.start) text.end += text.chars.length;
    this.treeAdapter.countNode();
    if (this.fosterParentingEnabled) {
      const { parent, beforeElement } = this._getInsertionLocation();
      this.treeAdapter.insertBefore(parent, text, beforeElement);
    } else {
      this.treeAdapter.appendChild(this.openElements.current as Element, text);
    }
  }

  override _appendCommentNode(): void {}

  override onStartTag(token: Token.TagToken): void {
    if (this.treeAdapter.nodeCount > NODES_WITH_SIGNATURES) attributesIn(token.attrs).dropSignature();
    if (token.tagID === TAG_ID.INPUT) this.reveal(token, ['type']);
    else if (token.tagID === TAG_ID.FONT && this.currentNotInHTML) this.reveal(token, ['color', 'face', 'size']);
    super.onStartTag(token);
  }

  /** Shows the tree builder the attributes that it decides by. */
  private reveal(token: Token.TagToken, names: string[]): void {
    const attributes = attributesIn(token.attrs);
    for (const name of names) {
      const value = attributes.get(name);
      if (value !== undefined) token.attrs.push({ name, value: value.slice(0, 'hidden'.length + 1) });
    }
  }

  override onEndTag(token: Token.TagToken): void {
    // parse5 would search the whole stack for a form that is already closed.
    if (token.tagID === TAG_ID.FORM && this.formElement?.end !== -1 && this.openElements.tmplCount === 0) {
      this.formElement = null;
    }
    super.onEndTag(token);
  }

  override onItemPop(element: Element, isTop: boolean): void {
    element.end = this.treeAdapter.position;
    super.onItemPop(element, isTop);
  }

  protected newestFormattingElement(): Element | null {
    const { newest } = this.activeFormattingElements;
    return newest !== null && 'element' in newest ? newest.element : null;
  }

  /** Past the budget the text stays, without the formatting around it. */
  override _reconstructActiveFormattingElements(): void {
    const newest = this.newestFormattingElement();
    if (newest === null || newest.end === -1 || this.reopeningsLeft <= 0) return;
    const before = this.treeAdapter.nodeCount;
    super._reconstructActiveFormattingElements();
    this.reopeningsLeft -= this.treeAdapter.nodeCount - before;
  }
}

import { html, InsertionMode, Token } from 'parse5';
import { skipWhitespace } from '../text/char.js';
import { type Attributes, attributesIn } from './attributes.js';
import { ShortcutParser } from './shortcut-parser.js';
import { type Element, Text } from './tree.js';
import type { LeanTreeAdapter } from './tree-adapter.js';

const { TAG_ID } = html;

/** Real pages reopen a few dozen formatting elements; a page that never closes them would reopen billions. */
const FREE_REOPENINGS = 10_000;
const CHARACTERS_PER_REOPENING = 16;

/**
 * The tree builder remembers each distinct unclosed formatting tag, at a kilobyte apiece, but only three equal ones.
 * From this many nodes on, tags of one name differ only in whether they could hide text, so that the node limit is
 * reached before memory runs out.
 */
const NODES_WITH_SIGNATURES = 100_000;

export interface TreeRules {
  /** Whether text inside an element with these attributes might be left out. */
  mayHide(attributes: Attributes): boolean;
}

type Entry = NonNullable<ShortcutParser['activeFormattingElements']['newest']>;

function isClosed(entry: Entry): entry is Extract<Entry, { element: Element }> {
  return 'element' in entry && entry.element.end !== -1;
}

/** parse5's tree builder, fed with our text runs and attributes, and kept linear where it would not be. */
export class TreeParser extends ShortcutParser {
  private reopeningsLeft: number;
  private hiding: { names: Set<string>; examined: WeakSet<Entry> } | null = null;

  constructor(
    treeAdapter: LeanTreeAdapter,
    inputLength: number,
    private readonly treeRules: TreeRules,
  ) {
    super(treeAdapter);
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
    this.treeAdapter.startTag = token;
    if (this.treeAdapter.nodeCount > NODES_WITH_SIGNATURES && token.attrs.length > 0) {
      const attributes = attributesIn(token.attrs);
      attributes.joinGroup(this.treeRules.mayHide(attributes) ? 'hiding' : 'showing');
    }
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

  protected get hasFormattingToReopen(): boolean {
    const { newest } = this.activeFormattingElements;
    return newest !== null && isClosed(newest);
  }

  override _reconstructActiveFormattingElements(): void {
    if (!this.hasFormattingToReopen) return;
    if (this.reopeningsLeft <= 0) this.forgetClosedFormatting();
    const before = this.treeAdapter.nodeCount;
    super._reconstructActiveFormattingElements();
    this.reopeningsLeft -= this.treeAdapter.nodeCount - before;
  }

  /** Past the budget the text stays, without the formatting around it. What could hide it is still reopened. */
  private forgetClosedFormatting(): void {
    const { newest } = this.activeFormattingElements;
    this.hiding ??= { names: new Set(), examined: new WeakSet() };
    const { names, examined } = this.hiding;
    for (let entry: Entry | null = newest; entry !== null && !examined.has(entry); entry = entry.older) {
      examined.add(entry);
      if ('element' in entry && this.treeRules.mayHide(entry.element.attributes)) names.add(entry.element.name);
    }
    // All of that name stay, or the end tag of one that was forgotten would close the one that hides.
    for (let entry: Entry | null = newest; entry !== null && isClosed(entry); entry = entry.older) {
      if (!names.has(entry.element.name)) this.activeFormattingElements.removeEntry(entry);
    }
  }
}

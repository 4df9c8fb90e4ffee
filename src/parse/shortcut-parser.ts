// Shortcuts through parse5's commonest steps. Each gives the tree that parse5 would, and leaves every other case to it.
import { html, InsertionMode, Parser, type Token } from 'parse5';
import { TagTable } from './tag-table.js';
import type { Element } from './tree.js';
import type { LeanTreeAdapter, TreeTypes } from './tree-adapter.js';

const { P } = html.TAG_ID;

/** The commonest of the elements whose end changes nothing else in the tree builder. */
const ONLY_POPPED = new TagTable(
  new Map('div span p li ul ol dl dt dd h1 h2 h3 h4 h5 h6 sup label section'.split(' ').map((name) => [name, true])),
);

type Stack = ShortcutParser['openElements'];

/** Every block searches the whole stack for a `p` to close, and mostly there is none. */
function hasInButtonScope(this: Stack, id: html.TAG_ID): boolean {
  const { handler } = this as unknown as { handler: ShortcutParser };
  return (id !== P || handler.openParagraphs > 0) && Object.getPrototypeOf(this).hasInButtonScope.call(this, id);
}

export class ShortcutParser extends Parser<TreeTypes> {
  declare treeAdapter: LeanTreeAdapter;
  openParagraphs = 0;

  constructor(treeAdapter: LeanTreeAdapter) {
    super({ treeAdapter });
    this.openElements.hasInButtonScope = hasInButtonScope;
  }

  protected get isInBody(): boolean {
    const mode = this.insertionMode;
    return (mode === InsertionMode.IN_BODY || mode === InsertionMode.IN_CELL) && !this.currentNotInHTML;
  }

  override onEndTag(token: Token.TagToken): void {
    if (!this.closesCurrent(token)) super.onEndTag(token);
  }

  override _insertElement(token: Token.TagToken, namespace: html.NS): void {
    if (this.fosterParentingEnabled) {
      super._insertElement(token, namespace);
      return;
    }
    const element = this.treeAdapter.createElement(token.tagName, namespace, token.attrs);
    this.treeAdapter.appendChild(this.openElements.current as Element, element);
    this.openElements.push(element, token.tagID);
  }

  // Among HTML elements, parse5 has nothing to do at a push or a pop.

  override onItemPush(element: Element, id: html.TAG_ID, isTop: boolean): void {
    if (id === P) this.openParagraphs++;
    if (this.currentNotInHTML || !element.isHtml) super.onItemPush(element, id, isTop);
  }

  override onItemPop(element: Element, isTop: boolean): void {
    if (element.tagId === P) this.openParagraphs--;
    const current = this.openElements.current as Element | undefined;
    if (this.currentNotInHTML || !element.isHtml || !current?.isHtml) super.onItemPop(element, isTop);
  }

  /** Nearly every end tag closes the current element, which parse5 would find after several searches. */
  private closesCurrent({ tagID }: Token.TagToken): boolean {
    const { openElements, activeFormattingElements: formatting } = this;
    if (!this.isInBody || openElements.currentTagId !== tagID) return false;
    const current = openElements.current as Element;
    const { newest } = formatting;
    if (newest !== null && 'element' in newest && newest.element === current) formatting.removeEntry(newest);
    else if (!ONLY_POPPED.get(current)) return false;
    this.skipNextNewLine = false;
    openElements.pop();
    return true;
  }
}

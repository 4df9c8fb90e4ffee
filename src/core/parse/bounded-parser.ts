// Keeps parse5's time and memory linear where the standard's own rules would not.
import { html, type Token } from 'parse5';
import type { Attributes } from './attributes.js';
import { mayHide } from './repairs.js';
import { type ElementEntry, elementOf, type FormattingEntry, ShortcutParser } from './shortcut-parser.js';
import { type Tag, TagKind } from './tag-names.js';
import type { LeanTreeAdapter } from './tree-adapter.js';

const { FORM } = html.TAG_ID;

/** Real pages reopen a few dozen formatting elements; a page that never closes them would reopen billions. */
const FREE_REOPENINGS = 10_000;
const CHARACTERS_PER_REOPENING = 16;
/** Past that budget, so many of the newest are still reopened. */
const ALWAYS_REOPENED = 3;

/**
 * The tree builder remembers each distinct unclosed formatting tag, at a kilobyte apiece, but only three equal ones.
 * From this many nodes on, tags of one name differ only in whether they could hide text, so that the node limit is
 * reached before memory runs out.
 */
const NODES_WITH_SIGNATURES = 100_000;

export class BoundedParser extends ShortcutParser {
  private reopeningsLeft: number;
  private hiding: { names: Set<string>; examined: WeakSet<FormattingEntry> } | null = null;

  constructor(treeAdapter: LeanTreeAdapter, inputLength: number) {
    super(treeAdapter);
    this.reopeningsLeft = FREE_REOPENINGS + Math.floor(inputLength / CHARACTERS_PER_REOPENING);
  }

  override onEndTag(token: Token.TagToken): void {
    // parse5 would search the whole stack for a form that is already closed.
    if (token.tagID === FORM && this.formElement?.end !== -1 && this.openElements.tmplCount === 0) {
      this.formElement = null;
    }
    super.onEndTag(token);
  }

  override _reconstructActiveFormattingElements(): void {
    if (!this.hasFormattingToReopen) return;
    if (this.reopeningsLeft <= 0) this.forgetClosedFormatting();
    const before = this.treeAdapter.nodeCount;
    super._reconstructActiveFormattingElements();
    this.reopeningsLeft -= this.treeAdapter.nodeCount - before;
  }

  protected override tokenFor(tag: Tag, attributes: Attributes, selfClosing: boolean): Token.TagToken {
    const token = super.tokenFor(tag, attributes, selfClosing);
    const isFormatting = tag.kind === TagKind.Formatting || tag.name === 'nobr';
    if (this.treeAdapter.nodeCount > NODES_WITH_SIGNATURES && isFormatting && token.attrs.length > 0) {
      attributes.signature = mayHide(attributes) ? 'hiding' : 'showing';
    }
    return token;
  }

  /** Past the budget the text stays, without the older formatting around it. What could hide it is still reopened. */
  private forgetClosedFormatting(): void {
    const { newest } = this.activeFormattingElements;
    this.hiding ??= { names: new Set(), examined: new WeakSet() };
    const { names, examined } = this.hiding;
    for (let entry = newest; entry !== null && !examined.has(entry); entry = entry.older) {
      examined.add(entry);
      const element = elementOf(entry);
      if (element !== undefined && mayHide(element.attributes)) names.add(element.name);
    }
    // All of that name stay, or the end tag of one that was forgotten would close the one that hides.
    for (let entry = newest, seen = 0; entry !== null; entry = entry.older) {
      const element = elementOf(entry);
      if (element === undefined || element.end === -1) break;
      if (++seen > ALWAYS_REOPENED && !names.has(element.name))
        this.activeFormattingElements.removeEntry(entry as ElementEntry);
    }
  }
}

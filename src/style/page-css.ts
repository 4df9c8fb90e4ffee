import { cascade, NO_STYLE, Reach, type Reader, type Style } from '../css/declarations.js';
import { type InlineStyle, InlineStyles } from '../css/inline-styles.js';
import {
  MAIL_MENTIONS,
  type Mentions,
  PAGE_MENTIONS,
  readMailDeclarations,
  readPageDeclarations,
} from '../css/readers.js';
import { matchStylesheets, type SheetMatches } from '../css/stylesheet.js';
import { AttributeKind } from '../parse/attributes.js';
import type { Document, Element } from '../parse/tree.js';
import { type Box, Display } from './box.js';

/** What a document's own CSS, inline and in stylesheets, says about each element. */
export class PageCss {
  private inlineStyles: InlineStyles | null = null;
  private readonly read: Reader;
  private readonly mentions: Mentions;
  readonly sheets: SheetMatches | null;

  constructor(document: Document, readsStylesheets: boolean, isEmail: boolean) {
    this.read = isEmail ? readMailDeclarations : readPageDeclarations;
    this.mentions = isEmail ? MAIL_MENTIONS : PAGE_MENTIONS;
    this.sheets = readsStylesheets ? matchStylesheets(document, undefined, this.read) : null;
  }

  /** The same as `styleOf`, as far as that could change this box. Most styles are colours and sizes, which cannot. */
  styleFor(element: Element, own: Box, parent: Box): Style {
    const { name, attributes } = element;
    const kind = own.display <= Display.Spaced ? Reach.Words : name === 'p' ? Reach.Paragraphs : Reach.Others;
    const mayChange =
      parent.isShrunk ||
      this.sheets?.get(element)?.some(({ reach }) => reach & kind) ||
      (attributes.kind !== AttributeKind.Plain && attributes.mayMention(this.mentions[kind]));
    return mayChange ? this.styleOf(element) : NO_STYLE;
  }

  styleOf(element: Element): Style {
    const inline = element.attributes.kind === AttributeKind.Plain ? null : this.inlineStyleOf(element);
    const sheet = this.sheets?.get(element);
    if (sheet === undefined) return inline?.style ?? NO_STYLE;
    return cascade(inline?.declarations ? [...sheet, inline.declarations] : sheet);
  }

  private inlineStyleOf(element: Element): InlineStyle | null {
    const css = element.attributes.get('style');
    if (css === undefined) return null;
    this.inlineStyles ??= new InlineStyles(this.read);
    return this.inlineStyles.get(css);
  }
}

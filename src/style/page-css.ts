import { cascade, type Declarations, NO_STYLE, type Reader, type Style } from '../css/declarations.js';
import { MAIL_READERS, PAGE_READERS, type Readers } from '../css/readers.js';
import { matchStylesheets, type SheetMatches } from '../css/stylesheet.js';
import { AttributeKind } from '../parse/attributes.js';
import type { Document, Element } from '../parse/tree.js';
import { type Box, Display } from './box.js';

interface InlineStyle {
  reader: Reader;
  declarations: Declarations | null;
  style: Style;
}

// Most of a page's inline styles are colours and sizes. These tests of the source spare them being read.
const BEARS_ON_A_BLOCK =
  /display|visibility|white-space|float|position|font(?:-size)?\s*:[^;]{0,20}(?<![\d.])[0.]|line-through|&/i;
const BEARS_ON_A_WORD = new RegExp(
  `${BEARS_ON_A_BLOCK.source}|padding|margin|vertical-align|font-(?:weight|style)`,
  'i',
);

/** What a document's own CSS, inline and in stylesheets, says about each element. */
export class PageCss {
  /** Pages repeat the same few inline styles, and reopened elements repeat long ones. */
  private inlineStyles: Map<string, InlineStyle> | null = null;
  private readonly readers: Readers;
  readonly sheets: SheetMatches | null;

  constructor(document: Document, readsStylesheets: boolean, isEmail: boolean) {
    this.readers = isEmail ? MAIL_READERS : PAGE_READERS;
    this.sheets = readsStylesheets ? matchStylesheets(document, undefined, this.readers) : null;
  }

  /** The same as `styleOf`, as far as that could change this box. */
  styleFor(element: Element, own: Box, parent: Box): Style {
    const needsAll = this.readers === MAIL_READERS || this.sheets !== null || parent.isShrunk;
    const mentions = own.display <= Display.Spaced ? BEARS_ON_A_WORD : BEARS_ON_A_BLOCK;
    const { attributes } = element;
    return needsAll || (attributes.kind !== AttributeKind.Plain && attributes.mayMention(mentions))
      ? this.styleOf(element)
      : NO_STYLE;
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
    const { full, lean, isSpaced } = this.readers;
    this.inlineStyles ??= new Map();
    let inline = this.inlineStyles.get(css);
    if (inline === undefined || (inline.reader !== full && isSpaced(element))) {
      const reader = isSpaced(element) ? full : lean;
      const declarations = reader(css);
      inline = { reader, declarations, style: declarations === null ? NO_STYLE : cascade([declarations]) };
      this.inlineStyles.set(css, inline);
    }
    return inline;
  }
}

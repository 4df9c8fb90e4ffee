import { maskOf } from '../parse/attributes.js';
import type { Document, Element } from '../parse/tree.js';
import { cascade, type Declarations, type Properties, readDeclarations } from './declarations.js';
import { unlessTooComplex } from './limits.js';
import { MAIL_PROPERTIES, PAGE_PROPERTIES } from './properties.js';
import { type Cascade, NO_STYLE, type Style } from './style.js';
import { matchStylesheets, type SheetMatches } from './stylesheet.js';

const STYLE = /* @__PURE__ */ maskOf('style');

interface InlineStyle {
  declarations: Declarations;
  style: Style;
}

/** What a document's own CSS, inline and in stylesheets, says about each element. */
export class DocumentCss implements Cascade {
  private readonly properties: Properties;
  private readonly sheets: SheetMatches | null = null;
  /** Pages repeat the same few styles, and reopened elements repeat long ones. */
  private inlineStyles: Map<string, InlineStyle> | null = null;

  constructor(document: Document, readsStylesheets: boolean, isEmail: boolean) {
    this.properties = isEmail ? MAIL_PROPERTIES : PAGE_PROPERTIES;
    if (!readsStylesheets) return;
    const match = (): SheetMatches | null => matchStylesheets(document, this.properties);
    // Whoever receives a message cannot mend its CSS, and without stylesheets no text is lost.
    this.sheets = isEmail ? unlessTooComplex(match) : match();
  }

  styleOf(element: Element): Style {
    return this.sheets === null && !element.attributes.mayHave(STYLE) ? NO_STYLE : this.cascadeFor(element);
  }

  private cascadeFor(element: Element): Style {
    const css = element.attributes.get('style');
    const inline = css === undefined ? undefined : this.inlineStyle(css);
    const sheet = this.sheets?.get(element);
    if (sheet === undefined) return inline?.style ?? NO_STYLE;
    return cascade(inline === undefined ? sheet : [...sheet, inline.declarations]);
  }

  private inlineStyle(css: string): InlineStyle {
    this.inlineStyles ??= new Map();
    let inline = this.inlineStyles.get(css);
    if (inline === undefined) {
      const declarations = readDeclarations(css, this.properties);
      inline = { declarations, style: declarations.length === 0 ? NO_STYLE : cascade([declarations]) };
      this.inlineStyles.set(css, inline);
    }
    return inline;
  }
}

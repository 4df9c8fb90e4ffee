// Decides what an element is, from four sources in rising order: its tag, the conventions, CSS and the user's rules.
import { NO_STYLE, type Style } from '../css/declarations.js';
import { AttributeKind } from '../parse/attributes.js';
import type { Document, Element } from '../parse/tree.js';
import { type Box, Contents, Display, DROPPED } from './box.js';
import type { Conventions } from './conventions/lookup.js';
import { isHidden, isPreheader } from './hiding.js';
import { htmlBox } from './html-boxes.js';
import { restyleForMail } from './mail-styles.js';
import { withMeaning, withRuling } from './meaning.js';
import { PageCss } from './page-css.js';
import { restyle } from './restyle.js';
import { tagBox } from './tag-boxes.js';
import type { Ruling, UserRules } from './user-rules.js';

export interface StyleRules {
  conventions: Conventions;
  userRules: UserRules | null;
  keepsHidden: boolean;
  readsStylesheets: boolean;
  /** An email runs no script and loads no stylesheet, so what it hides stays hidden. */
  isEmail: boolean;
}

const MENTIONS_ALIGNMENT = /align/i;

/** Works out how each element of one document is shown. */
export class Styles {
  private readonly css: PageCss;

  constructor(
    document: Document,
    private readonly rules: StyleRules,
  ) {
    this.css = new PageCss(document, rules.readsStylesheets, rules.isEmail);
  }

  get isEmail(): boolean {
    return this.rules.isEmail;
  }

  boxOf(element: Element, parent: Box): Box {
    const tag = tagBox(element);
    const meaning = this.rules.conventions.meaningOf(element, tag, parent, this.css.styleOf(element), this.css);
    const ruling = this.rules.userRules?.rulingFor(element);
    const own = ruling ? withRuling(tag, meaning, ruling) : meaning === null ? tag : withMeaning(tag, meaning);
    if (own === DROPPED || (meaning?.isControl && ruling === undefined)) return own;
    const isPlain = element.attributes.kind === AttributeKind.Plain && element.name !== 'dialog';
    if (isPlain && parent.isNeutral && this.css.sheets === null && ruling === undefined) return own;
    return this.styledBox(element, own, parent, ruling);
  }

  /** Undefined when the element itself says nothing about it. */
  alignsRight(element: Element): boolean | undefined {
    const { name, attributes } = element;
    const ruled = this.rules.userRules?.rulingFor(element)?.style.alignsRight;
    const { alignsRight } = this.css.styleOf(element);
    const align = name !== 'img' && attributes.mayMention(MENTIONS_ALIGNMENT) ? attributes.get('align') : undefined;
    return ruled ?? alignsRight ?? (align === undefined ? undefined : align.toLowerCase() === 'right');
  }

  private styledBox(element: Element, own: Box, parent: Box, ruling: Ruling | undefined): Box {
    const { name, attributes } = element;
    const { keepsHidden, isEmail } = this.rules;
    if (ruling?.style.display === 'none') return DROPPED;
    const style = ruling ? { ...this.css.styleOf(element), ...ruling.style } : this.css.styleFor(element, own, parent);
    const takesNoRoom = isHidden(name, attributes, style) || (isEmail && isPreheader(name, style));
    const isShownAnyway =
      keepsHidden || ((takesNoRoom || style.isVisible === false) && this.opens(element, parent, ruling));
    if (takesNoRoom && !isShownAnyway) return DROPPED;
    if (style === NO_STYLE && parent.isNeutral) return own;
    const box = restyle(element, own, style, parent, {
      isVisible: ruling?.style.isVisible ?? (isShownAnyway ? parent.isVisible : (style.isVisible ?? parent.isVisible)),
      isShrunk: !keepsHidden && this.isShrunk(element, style, parent),
    });
    if (!isEmail) return box;
    const flexStyle = parent.contents === Contents.Blocks ? this.css.styleOf(element.parent as Element) : null;
    return restyleForMail(element, box, style, flexStyle);
  }

  /** Whether a script or a reader is about to show what is hidden. */
  private opens(element: Element, parent: Box, ruling: Ruling | undefined): boolean {
    if (element.name === 'body' || element.name === 'html') return true;
    return !this.isEmail && ruling?.meaning.as === undefined && this.rules.conventions.opens(element, parent, this.css);
  }

  private isShrunk({ name, attributes }: Element, style: Style, parent: Box): boolean {
    if (name === 'body' || name === 'html') return false;
    if (style.isTiny && this.isEmail) return true;
    if (style.isShrunk !== undefined || !parent.isShrunk) return style.isShrunk === true;
    if (name === 'table' || name === 'button' || (name === 'font' && attributes.has('size'))) return false;
    // A page's container has no font size to close the gaps between its children, which a stylesheet gives their own.
    return this.isEmail || (htmlBox(name).display === Display.Inline && name !== 'a' && !attributes.has('class'));
  }
}

// Decides what an element is, from four sources in rising order: its tag, the conventions, CSS and the user's rules.
import { cascade, type Declarations, type Reader, type Style } from '../css/declarations.js';
import { MAIL_READERS, PAGE_READERS, type Readers } from '../css/readers.js';
import { matchStylesheets, type SheetMatches } from '../css/stylesheet.js';
import { AttributeKind } from '../parse/attributes.js';
import type { Document, Element } from '../parse/tree.js';
import { Box, Contents, Display, DROPPED, Role } from './box.js';
import type { Meaning } from './conventions/convention.js';
import type { Conventions } from './conventions/lookup.js';
import { isHidden, isPreheader } from './hiding.js';
import { htmlBox } from './html-boxes.js';
import { restyleForMail } from './mail-styles.js';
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

interface InlineStyle {
  reader: Reader;
  declarations: Declarations | null;
  style: Style;
}

const MENTIONS_ALIGNMENT = /align/i;
const NO_STYLE: Style = {};

/** Most meanings are constants of the table, and each meets few tags. */
const lastBoxes = new WeakMap<Meaning, [tag: Box, box: Box]>();

function withConvention(tag: Box, meaning: Meaning): Box {
  const last = lastBoxes.get(meaning);
  if (last?.[0] === tag) return last[1];
  const box = withMeaning(tag, meaning);
  lastBoxes.set(meaning, [tag, box]);
  return box;
}

function withMeaning(tag: Box, meaning: Meaning): Box {
  const base = meaning.as === undefined ? tag : htmlBox(meaning.as);
  if (base === DROPPED) return base;
  if (meaning.isControl) {
    // A control that is a block still keeps its neighbours apart.
    const display = meaning.display ?? base.display;
    return display === Display.Inline || display === Display.Cell ? DROPPED : new Box({ display, replacement: '' });
  }
  // Only the parser can promise that no text stands between the parts of a table.
  const contents = base === tag || meaning.role === Role.Formula ? tag.contents : Contents.Any;
  return new Box({ ...base, contents, ...meaning, role: base.role | (meaning.role ?? Role.None) });
}

function withRuling(tag: Box, convention: Meaning | null, { meaning, style }: Ruling): Box {
  const undoesConvention =
    meaning.as !== undefined || (convention?.isControl && (style.display || meaning.replacement));
  const own = convention === null || undoesConvention ? tag : withMeaning(tag, convention);
  const box = withMeaning(own, meaning);
  const replacesImage = meaning.replacement !== undefined && box.role & Role.Image;
  return replacesImage ? new Box({ ...box, display: Display.Spaced, role: Role.None }) : box;
}

/** Works out how each element of one document is shown. */
export class Styles {
  /** Pages repeat the same few inline styles, and reopened elements repeat long ones. */
  private inlineStyles: Map<string, InlineStyle> | null = null;
  private readonly readers: Readers;
  private readonly sheets: SheetMatches | null;

  constructor(
    document: Document,
    private readonly rules: StyleRules,
  ) {
    this.readers = rules.isEmail ? MAIL_READERS : PAGE_READERS;
    this.sheets = rules.readsStylesheets ? matchStylesheets(document, undefined, this.readers) : null;
  }

  get isEmail(): boolean {
    return this.rules.isEmail;
  }

  boxOf(element: Element, parent: Box): Box {
    const tag = tagBox(element);
    const meaning = this.rules.conventions.meaningOf(element, parent);
    const ruling = this.rules.userRules?.rulingFor(element);
    const own = ruling ? withRuling(tag, meaning, ruling) : meaning === null ? tag : withConvention(tag, meaning);
    if (own === DROPPED) return own;
    const isPlain = element.attributes.kind === AttributeKind.Plain && element.name !== 'dialog';
    if (isPlain && parent.isNeutral && this.sheets === null && ruling === undefined) return own;
    return this.styledBox(element, own, parent, meaning, ruling);
  }

  /** Undefined when the element itself says nothing about it. */
  alignsRight(element: Element): boolean | undefined {
    const { name, attributes } = element;
    const ruled = this.rules.userRules?.rulingFor(element)?.style.alignsRight;
    const { alignsRight } = this.styleOf(element);
    const align = name !== 'img' && attributes.mayMention(MENTIONS_ALIGNMENT) ? attributes.get('align') : undefined;
    return ruled ?? alignsRight ?? (align === undefined ? undefined : align.toLowerCase() === 'right');
  }

  private styledBox(element: Element, own: Box, parent: Box, meaning: Meaning | null, ruling: Ruling | undefined): Box {
    const { name, attributes } = element;
    const { keepsHidden, isEmail } = this.rules;
    if (meaning?.isControl && ruling === undefined) return own;
    const opens = meaning?.opens && ruling?.meaning.as === undefined;
    // Pages hide html and body until a script has run.
    const canHide = !keepsHidden && name !== 'body' && name !== 'html' && (isEmail || !opens);
    const style = ruling === undefined ? this.styleOf(element) : { ...this.styleOf(element), ...ruling.style };
    if (ruling?.style.display === 'none') return DROPPED;
    if (canHide && (isHidden(name, attributes, style) || (isEmail && isPreheader(name, style)))) return DROPPED;
    if (style === NO_STYLE && parent.isNeutral) return own;
    const box = restyle(element, own, style, parent, {
      isVisible:
        ruling?.style.isVisible ?? (canHide ? (style.isVisible ?? parent.isVisible) : keepsHidden || parent.isVisible),
      isShrunk:
        canHide && ((isEmail && style.isTiny) || (style.isShrunk ?? (parent.isShrunk && this.inheritsSize(element)))),
    });
    if (!isEmail) return box;
    const flexStyle = parent.contents === Contents.Blocks ? this.styleOf(element.parent as Element) : null;
    return restyleForMail(element, box, style, flexStyle);
  }

  /** A container has no font size to close the gaps between its children, which a stylesheet then gives their own. */
  private inheritsSize({ name, attributes }: Element): boolean {
    if (name === 'table' || name === 'button' || (name === 'font' && attributes.has('size'))) return false;
    return this.rules.isEmail || (htmlBox(name).display === Display.Inline && name !== 'a' && !attributes.has('class'));
  }

  private styleOf(element: Element): Style {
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

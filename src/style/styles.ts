import {
  cascade,
  type Declarations,
  type DisplayValue,
  MENTIONS_BOX,
  readDeclarations,
  type Style,
} from '../css/declarations.js';
import { matchStylesheets, type SheetMatches } from '../css/stylesheet.js';
import { AttributeKind, type Attributes } from '../parse/attributes.js';
import { type Document, type Element, shortTextInside } from '../parse/tree.js';
import { Box, Contents, Display, DROPPED, Role, WhiteSpace } from './box.js';
import { htmlBox, tagBox } from './tag-boxes.js';

export interface StyleRules {
  keepsHidden: boolean;
  readsStylesheets: boolean;
  /** Whether a box clipped to no height counts as hidden, as it does for the preheader of an email. */
  hidesClipped: boolean;
}

const MENTIONS_ALIGNMENT = /align/i;
const NO_STYLE: Style = {};
const STREAMED_BY_REACT = /(?:^|[^A-Z])S:[\da-f]+$/;
const DROP_CAP = /^\s*\p{P}?\p{L}\p{M}*\s*$/u;

function isHiddenByAttribute(name: string, attributes: Attributes): boolean {
  if (name === 'dialog' && !attributes.has('open')) return true;
  if (attributes.kind !== AttributeKind.Rare) return false;
  const hidden = attributes.get('hidden');
  if (hidden === undefined) return name !== 'dialog' && attributes.has('popover');
  return hidden.toLowerCase() !== 'until-found' && !STREAMED_BY_REACT.test(attributes.get('id') ?? '');
}

/** Whether text that ended up inside this HTML element by mistake would be lost, or come out as markup. */
export function swallowsText(name: string, attributes: Attributes): boolean {
  if (htmlBox(name) === DROPPED || name === 'textarea' || name === 'select') return true;
  const inline = readDeclarations(attributes.get('style') ?? '');
  const style = inline === null ? NO_STYLE : cascade([inline]);
  return style.display === 'none' || style.isVisible === false || isHiddenByAttribute(name, attributes);
}

function isInLine(display: Display): boolean {
  return display === Display.Inline || display === Display.Spaced;
}

function overrideDisplay(own: Display, value: DisplayValue | undefined): Display {
  switch (value) {
    case 'inline':
    case 'inline-flex':
      return own === Display.Inline ? own : Display.Spaced;
    case 'block':
    case 'flex':
      return isInLine(own) || own === Display.Cell ? Display.Division : own;
    case 'line':
      return own === Display.Row ? own : Display.Item;
    case 'cell':
      return own === Display.Row ? own : Display.Cell;
    default:
      return own;
  }
}

/** Works out how each element of one document is shown. */
export class Styles {
  /** Pages repeat the same few inline styles, and reopened elements repeat long ones. */
  private inlineStyles: Map<string, { declarations: Declarations; style: Style } | null> | null = null;
  private readonly sheets: SheetMatches | null;

  constructor(
    document: Document,
    private readonly rules: StyleRules,
  ) {
    this.sheets = rules.readsStylesheets ? matchStylesheets(document) : null;
  }

  boxOf(element: Element, parent: Box): Box {
    const own = tagBox(element);
    if (own === DROPPED) return own;
    const isPlain = element.attributes.kind === AttributeKind.Plain && element.name !== 'dialog';
    return isPlain && parent.isNeutral && this.sheets === null ? own : this.styledBox(element, own, parent);
  }

  /** Undefined when the element itself says nothing about it. */
  alignsRight(element: Element): boolean | undefined {
    const { name, attributes } = element;
    if (!this.sheets?.get(element) && !attributes.mayMention(MENTIONS_ALIGNMENT)) return undefined;
    const inline = readDeclarations(attributes.get('style') ?? '');
    const { alignsRight } = cascade([...(this.sheets?.get(element) ?? []), ...(inline ? [inline] : [])]);
    const align = name === 'img' ? undefined : attributes.get('align');
    return alignsRight ?? (align === undefined ? undefined : align.toLowerCase() === 'right');
  }

  private styleOf(element: Element): Style {
    const inline = element.attributes.kind === AttributeKind.Plain ? null : this.inlineStyleOf(element.attributes);
    const sheet = this.sheets?.get(element);
    if (sheet === undefined) return inline?.style ?? NO_STYLE;
    return cascade(inline === null ? sheet : [...sheet, inline.declarations]);
  }

  private inlineStyleOf(attributes: Attributes): { declarations: Declarations; style: Style } | null {
    const css = attributes.mayMention(MENTIONS_BOX) ? attributes.get('style') : undefined;
    if (css === undefined) return null;
    this.inlineStyles ??= new Map();
    let inline = this.inlineStyles.get(css);
    if (inline === undefined) {
      const declarations = readDeclarations(css);
      inline = declarations && { declarations, style: cascade([declarations]) };
      this.inlineStyles.set(css, inline);
    }
    return inline;
  }

  private styledBox(element: Element, own: Box, parent: Box): Box {
    const style = this.styleOf(element);
    // Pages hide html and body until a script has run.
    const canHide = !this.rules.keepsHidden && element.name !== 'body' && element.name !== 'html';
    if (canHide && this.isHidden(element, style)) return DROPPED;
    if (style === NO_STYLE && parent.isNeutral) return own;

    const isVisible = canHide ? (style.isVisible ?? parent.isVisible) : true;
    const whiteSpace = style.whiteSpace ?? (own.whiteSpace === WhiteSpace.Normal ? parent.whiteSpace : own.whiteSpace);
    if (parent.contents === Contents.Options && element.name !== 'option') {
      return new Box({ contents: Contents.Options, whiteSpace, isVisible });
    }
    const isFlex = style.display === 'flex' || style.display === 'inline-flex';
    const contents = isFlex && own.contents === Contents.Any ? Contents.Blocks : own.contents;
    const role = isVisible || own.role > Role.Struck ? own.role : Role.None;
    return new Box({
      display: this.displayOf(element, own, style, parent),
      role,
      contents,
      whiteSpace,
      isVisible,
      level: own.level,
    });
  }

  private isHidden({ name, attributes }: Element, style: Style): boolean {
    if (this.rules.hidesClipped && style.hasNoHeight && style.clips) return true;
    if (style.display !== undefined && style.display !== 'revert') return style.display === 'none';
    return isHiddenByAttribute(name, attributes);
  }

  private displayOf(element: Element, own: Box, style: Style, parent: Box): Display {
    if (own.role === Role.LineBreak) return own.display;
    if (style.floats && own.role !== Role.Image && DROP_CAP.test(shortTextInside(element))) {
      const isStructural = own.display >= Display.Item;
      if (!isStructural) return Display.Inline;
    }
    const display = overrideDisplay(own.display, style.display);
    const isBlockified = style.floats || style.isPositioned || parent.contents === Contents.Blocks;
    return isBlockified && isInLine(display) ? overrideDisplay(own.display, 'block') : display;
  }
}

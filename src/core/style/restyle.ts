// What CSS makes of a box, and what the box inherits.
import { Concern, type DisplayValue, Room, type Style, WhiteSpace } from '../css/style.js';
import { hasShortText } from '../parse/short-text.js';
import type { Element } from '../parse/tree.js';
import { Box, Contents, Display, Role, Side } from './box.js';

/** A drop cap, or one letter of an animated word. */
const ONE_LETTER = /^\p{P}?\p{L}\p{M}*$/u;
const ONE_CHARACTER = /^.\p{M}*$/u;
const SCRIPTS = Role.Superscript | Role.Subscript;
/** What an element that cannot be seen does not have. The structure around visible descendants stays. */
const VISIBLE_ROLES = Role.LineBreak | Role.Rule | Role.Image | Role.Link | Role.Struck | Role.Checkbox | SCRIPTS;

/** How much of an element's CSS can change its box. */
export function concernOf({ name }: Element, { display }: Box, parent: Box): Concern {
  if (parent.isShrunk) return Concern.All;
  return isInLine(display) ? Concern.Inline : name === 'p' ? Concern.Paragraph : Concern.Block;
}

function isInLine(display: Display): boolean {
  return display === Display.Inline || display === Display.Spaced;
}

function overrideDisplay(own: Display, value: DisplayValue | undefined): Display {
  if (value === 'block' || value === 'table' || value === 'flex')
    return isInLine(own) || own === Display.Cell ? Display.Division : own;
  if (value === 'line' || value === 'cell')
    return own === Display.Row ? own : value === 'line' ? Display.Item : Display.Cell;
  if (own === Display.Inline) return own;
  if (value === 'inline-block' || value === 'inline-flex') return Display.Spaced;
  if (value !== 'inline' && value !== 'contents') return own;
  // Any other block has margins or a marker that keep it from its neighbours.
  return own === Display.Division || own === Display.Line ? Display.Inline : Display.Spaced;
}

function displayOf(element: Element, own: Box, style: Style, parent: Box): Display {
  if (own.roles & Role.LineBreak) return own.display;
  const display = overrideDisplay(own.display, style.display);
  if ((style.floats || display === Display.Spaced) && own.display <= Display.Block && own.display !== Display.Spaced) {
    const pictured = own.replacement ?? (element.first?.isElement ? element.first.attributes.get('alt') : undefined);
    if (ONE_LETTER.test(pictured ?? '') || hasShortText(element, ONE_LETTER)) return Display.Inline;
  }
  const isBlockified = style.floats || style.isPositioned || parent.contents === Contents.Blocks;
  const placed =
    isBlockified && isInLine(display) && style.display !== 'contents' ? overrideDisplay(own.display, 'block') : display;
  return placed === Display.Division && parent.whiteSpace === WhiteSpace.Pre ? Display.Line : placed;
}

function contentsOf(own: Box, { display }: Style, parent: Box): Contents {
  const isFlex =
    display === 'flex' || display === 'inline-flex' || (display === 'contents' && parent.contents === Contents.Blocks);
  return isFlex && own.contents === Contents.Any ? Contents.Blocks : own.contents;
}

function withFlag(roles: Role, flag: Role, isSet: boolean | undefined): Role {
  return isSet === undefined ? roles : isSet ? roles | flag : roles & ~flag;
}

function rolesOf(own: Box, style: Style, display: Display, parent: Box): Role {
  let { roles } = own;
  if (style.isStruck) roles |= Role.Struck;
  if (!isInLine(display)) {
    const opensCode =
      style.whiteSpace === WhiteSpace.Pre && parent.whiteSpace !== WhiteSpace.Pre && display <= Display.Block;
    return opensCode && (roles & ~(Role.Block | Role.Cell)) === Role.None ? roles | Role.Preformatted : roles;
  }
  roles = withFlag(withFlag(roles, Role.Strong, style.isBold), Role.Emphasis, style.isItalic);
  if (roles & (Role.NoteMarker | Role.Image | SCRIPTS)) return roles;
  const { verticalAlign } = style;
  return verticalAlign ? roles | (verticalAlign === 'super' ? Role.Superscript : Role.Subscript) : roles;
}

function sidesApart(element: Element, own: Box, style: Style): Side {
  const isBoxed = style.display === 'inline-block' || style.display === 'inline-flex';
  const left = style.paddingLeft || style.marginLeft ? Side.Left : Side.Neither;
  const right = style.paddingRight || style.marginRight ? Side.Right : Side.Neither;
  if ((!isBoxed && !left && !right) || hasShortText(element, ONE_LETTER)) return own.apart;
  return own.apart | left | right | (isBoxed && !hasShortText(element, ONE_CHARACTER) ? Side.Both : Side.Neither);
}

/** `isVisible` and `isShrunk` are the caller's to work out, since options and conventions bear on them. */
export function restyle(
  element: Element,
  own: Box,
  style: Style,
  parent: Box,
  isVisible: boolean,
  isShrunk: boolean,
): Box {
  const whiteSpace = style.whiteSpace ?? (own.whiteSpace === WhiteSpace.Normal ? parent.whiteSpace : own.whiteSpace);
  if (parent.contents === Contents.Options && element.name !== 'option') {
    return new Box({ contents: Contents.Options, whiteSpace, isVisible });
  }
  const display = displayOf(element, own, style, parent);
  const roles = rolesOf(own, style, display, parent) & ~(isVisible ? Role.None : VISIBLE_ROLES);
  const apart = display === Display.Inline ? sidesApart(element, own, style) : Side.Neither;
  const contents = contentsOf(own, style, parent);
  const textTransform = style.textTransform ?? parent.textTransform;
  const isLaidOutAlike =
    display === own.display && contents === own.contents && apart === Side.Neither && own.apart === apart;
  const readsAlike = roles === own.roles && whiteSpace === own.whiteSpace && textTransform === own.textTransform;
  if (isLaidOutAlike && readsAlike && isVisible && own.isVisible && isShrunk === own.isShrunk) return own;
  // So much room is a space even after punctuation, as between a clause's number and its text.
  const isIndented = apart & Side.Left && (style.paddingLeft === Room.Wide || style.marginLeft === Room.Wide);
  const before = isIndented ? ` ${own.before}` : own.before;
  const replacement = isVisible || own.replacement === null ? own.replacement : '';
  const all = { display, roles, contents, whiteSpace, isVisible, isShrunk, textTransform, apart, before, replacement };
  return new Box(all, own);
}

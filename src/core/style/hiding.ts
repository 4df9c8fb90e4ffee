// The ways in which an element keeps its text from being seen.
import { DeclarationList, Declared } from '../css/cascade.js';
import { MAIL_PROPERTIES } from '../css/properties.js';
import { NO_STYLE, type Style } from '../css/style.js';
import { type Attributes, maskOf } from '../parse/attributes.js';
import { Display } from './box.js';
import { htmlBox } from './html-boxes.js';

const STREAMED_BY_REACT = /(?:^|[^A-Z])S:[\da-f]+$/;
const HIDING_ATTRIBUTES = /* @__PURE__ */ maskOf('hidden', 'popover');

function isHiddenByAttribute(name: string, attributes: Attributes): boolean {
  if (name === 'dialog' && !attributes.has('open')) return true;
  if (!attributes.mayHave(HIDING_ATTRIBUTES)) return false;
  if (!attributes.has('hidden')) return name !== 'dialog' && attributes.has('popover');
  return (
    attributes.get('hidden')?.toLowerCase() !== 'until-found' && !STREAMED_BY_REACT.test(attributes.get('id') ?? '')
  );
}

/** Whether the element takes no room at all. */
export function isHidden(name: string, attributes: Attributes, { display }: Style): boolean {
  return display === undefined || display === 'revert' ? isHiddenByAttribute(name, attributes) : display === 'none';
}

/** Whether `visibility` shows it. Undefined where that is inherited, or where an animation is about to fade it in. */
export function visibilityOf({ isVisible, isAnimated }: Style): boolean | undefined {
  return isAnimated ? isVisible || undefined : isVisible;
}

/** A table grows to hold its text, and a part of a line has no size to set. */
function takesSize(name: string, { display, floats, isPositioned }: Style): boolean {
  if (display === 'table' || display === 'cell' || display === 'contents') return false;
  if (floats || isPositioned || name === 'img') return true;
  if (display !== undefined && display !== 'revert' && display !== 'other') return display !== 'inline';
  return htmlBox(name).display !== Display.Inline && !/^t(?:able|body|head|foot|[rdh])$/.test(name);
}

/** Overflow is clipped outside the padding, and a lower limit wins over an upper one. */
export function isClipped(name: string, style: Style): boolean {
  if (!style.hidesOverflow) return false;
  const hasNoHeight =
    (style.hasZeroMaxHeight || style.hasZeroHeight) && !(style.paddingTop || style.paddingBottom || style.hasMinHeight);
  const hasNoWidth = style.hasZeroMaxWidth && !(style.paddingLeft || style.paddingRight || style.hasMinWidth);
  return (hasNoHeight || hasNoWidth) === true && takesSize(name, style);
}

/** Whether the attributes alone could keep an element's text from showing. */
export function hidesText(attributes: Attributes, name = 'div'): boolean {
  const css = attributes.get('style');
  const style = css === undefined ? NO_STYLE : new Declared(new DeclarationList(css, MAIL_PROPERTIES), null).style;
  const isUnseen = style.isVisible === false || style.fontSize === 'zero' || isClipped(name, style);
  return isUnseen || isHidden(name, attributes, style);
}

// The ways in which an element keeps its text from being seen.
import { Declared, readDeclarations } from '../css/declarations.js';
import { MAIL_PROPERTIES } from '../css/properties.js';
import { NO_STYLE, type Style } from '../css/style.js';
import { type Attributes, maskOf } from '../parse/attributes.js';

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

/** Overflow is clipped outside the padding, and a table grows to hold its text. */
function isClipped(name: string, style: Style): boolean {
  if (!style.clips) return false;
  const canShrink = !/^t(?:able|body|[rdh])$/.test(name);
  const hasNoHeight = !style.paddingTop && !style.paddingBottom && (style.hasNoHeight || (style.isFlat && canShrink));
  return hasNoHeight === true || (style.hasNoWidth === true && canShrink);
}

/** The ways in which an email hides the text that an inbox shows beside its subject. */
export function isPreheader(name: string, style: Style): boolean {
  return !style.isAnimated && (style.isTransparent === true || isClipped(name, style));
}

/** Whether the attributes alone could keep an element's text from showing. */
export function hidesText(attributes: Attributes, name = ''): boolean {
  const css = attributes.get('style');
  const style = css === undefined ? NO_STYLE : new Declared(readDeclarations(css, MAIL_PROPERTIES), null).style;
  const isUnseen = style.isVisible === false || style.fontSize === 'zero' || isClipped(name, style);
  return isUnseen || isHidden(name, attributes, style);
}

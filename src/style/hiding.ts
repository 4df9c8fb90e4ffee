import { cascade, NO_STYLE, type Style } from '../css/declarations.js';
import { readPageDeclarations } from '../css/readers.js';
import { AttributeKind, type Attributes } from '../parse/attributes.js';
import { DROPPED } from './box.js';
import { htmlBox } from './html-boxes.js';

const STREAMED_BY_REACT = /(?:^|[^A-Z])S:[\da-f]+$/;

function isHiddenByAttribute(name: string, attributes: Attributes): boolean {
  if (name === 'dialog' && !attributes.has('open')) return true;
  if (attributes.kind !== AttributeKind.Notable) return false;
  const hidden = attributes.get('hidden');
  if (hidden === undefined) return name !== 'dialog' && attributes.has('popover');
  return hidden.toLowerCase() !== 'until-found' && !STREAMED_BY_REACT.test(attributes.get('id') ?? '');
}

/** Whether the element takes no room at all. */
export function isHidden(name: string, attributes: Attributes, { display }: Style): boolean {
  return display === undefined || display === 'revert' ? isHiddenByAttribute(name, attributes) : display === 'none';
}

function isClipped(style: Style): boolean {
  return style.hasNoHeight === true && style.clips === true;
}

/** The ways in which an email hides the text that an inbox shows beside its subject. */
export function isPreheader(name: string, style: Style): boolean {
  // A table grows to hold its text, whatever its height.
  const isCollapsed = (style.isFlat || style.hasNoWidth) && style.clips && !/^t(?:able|body|[rdh])$/.test(name);
  return isClipped(style) || style.isTransparent === true || isCollapsed === true;
}

/** Whether the attributes alone would keep an element's text from showing. */
export function hidesText(attributes: Attributes, name = ''): boolean {
  const inline = attributes.kind === AttributeKind.Plain ? null : readPageDeclarations(attributes.get('style') ?? '');
  const style = inline === null ? NO_STYLE : cascade([inline]);
  return isHidden(name, attributes, style) || isClipped(style) || style.isVisible === false || style.isShrunk === true;
}

/** Whether text that ended up inside this HTML element by mistake would be lost, or come out as markup. */
export function swallowsText(name: string, attributes: Attributes): boolean {
  return htmlBox(name) === DROPPED || name === 'textarea' || name === 'select' || hidesText(attributes, name);
}

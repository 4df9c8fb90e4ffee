// What CSS means in an email alone: preheaders, tight paragraphs, columns and list markers.
import type { Style } from '../../core/css/style.js';
import { closingChild, elementAfter, elementBefore, openingChild } from '../../core/parse/nearby.js';
import type { Element } from '../../core/parse/tree.js';
import { Box, Display, DROPPED, Role } from '../../core/style/box.js';
import { htmlBox } from '../../core/style/tag-boxes.js';

/** Less is no gap to the eye. A length that cannot be worked out, such as `auto`, counts as one. */
function isGap(pixels: number | undefined): boolean {
  return pixels !== undefined && !(pixels < 3);
}

/** Editors that show a paragraph as a line leave an empty one for each blank line. */
function paragraphDisplay(own: Display, style: Style): Display {
  const { marginTop, marginBottom, paddingTop, paddingBottom } = style;
  if (isGap(marginTop) || isGap(marginBottom) || isGap(paddingTop) || isGap(paddingBottom)) return Display.Block;
  return marginTop !== undefined && marginBottom !== undefined ? Display.Line : own;
}

/** For an element that a style sets beside its siblings: a column, or a part of their line. */
function displayBeside(element: Element, own: Display, isInFlexRow: boolean): Display {
  const [name, parent] = [element.name, element.parent as Element];
  const [before, after] = [elementBefore(element), elementAfter(element)];
  const touchesText = (!before && openingChild(parent) !== element) || (!after && closingChild(parent) !== element);
  if ((!isInFlexRow || touchesText) && htmlBox(name).display <= Display.Spaced) return Display.Spaced;
  return isInFlexRow || before?.name === name || after?.name === name ? Display.Cell : own;
}

function displayOf(element: Element, { display }: Box, style: Style, isInFlexRow: boolean): Display {
  if (display === Display.Inline || display >= Display.Item) return display;
  if (isInFlexRow || style.floats || style.display === 'inline-block')
    return displayBeside(element, display, isInFlexRow);
  return element.name === 'p' && display >= Display.Line ? paragraphDisplay(display, style) : display;
}

export function restyleForMail(element: Element, box: Box, style: Style, flexStyle: Style | null): Box {
  // The item's marker repeats this number, with a hanging indent.
  if (box.roles & Role.ItemNumber) return DROPPED;
  const display = displayOf(element, box, style, flexStyle?.isFlex === true && !flexStyle.isFlexColumn);
  const marker = box.marker ?? style.marker ?? null;
  return display === box.display && marker === box.marker ? box : new Box({ display, marker }, box);
}

/** A table grows to hold its text, and a part of a line has no size to set. */
function takesSize(name: string, { display, floats, isPositioned }: Style): boolean {
  if (display === 'table' || display === 'cell' || display === 'contents') return false;
  if (floats || isPositioned || name === 'img') return true;
  if (display !== undefined && display !== 'revert' && display !== 'other') return display !== 'inline';
  return htmlBox(name).display !== Display.Inline && !/^t(?:able|body|head|foot|[rdh])$/.test(name);
}

/** Overflow is clipped outside the padding, and a lower limit wins over an upper one. */
function isClipped(name: string, style: Style): boolean {
  const keepsHeight = isGap(style.paddingTop) || isGap(style.paddingBottom) || style.hasMinHeight;
  const hasNoHeight = (style.hasZeroMaxHeight || style.hasZeroHeight) && !keepsHeight;
  const hasNoWidth = style.hasZeroMaxWidth && !(style.paddingLeft || style.paddingRight || style.hasMinWidth);
  return (hasNoHeight || hasNoWidth) === true && takesSize(name, style);
}

/** The ways in which an email hides the text that an inbox shows beside its subject. */
export function isPreheader(name: string, style: Style): boolean {
  const isTransparent = style.isTransparent === true && style.display !== 'contents';
  return !style.isAnimated && (isTransparent || (style.hidesOverflow === true && isClipped(name, style)));
}

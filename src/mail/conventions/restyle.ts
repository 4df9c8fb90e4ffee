// What CSS means in an email alone: preheaders, tight paragraphs, columns and list markers.
import type { Style } from '../../core/css/style.js';
import type { Element } from '../../core/parse/tree.js';
import { Box, Display } from '../../core/style/box.js';
import { isClipped } from '../../core/style/hiding.js';
import { htmlBox } from '../../core/style/html-boxes.js';
import { neighbour } from './shapes.js';

/** Less is no gap to the eye. A length that cannot be worked out, such as `auto`, counts as one. */
function isGap(pixels: number | boolean | undefined): boolean {
  return typeof pixels === 'number' ? !(pixels < 3) : pixels === true;
}

/** Editors that show a paragraph as a line leave an empty one for each blank line. */
function paragraphDisplay(own: Display, style: Style): Display {
  const { marginTop, marginBottom, paddingTop, paddingBottom } = style;
  if (isGap(marginTop) || isGap(marginBottom) || isGap(paddingTop) || isGap(paddingBottom)) return Display.Block;
  return marginTop !== undefined && marginBottom !== undefined ? Display.Line : own;
}

/** For an element that a style sets beside its siblings: a column, or a part of their line. */
function displayBeside(element: Element, own: Display, isInFlexRow: boolean): Display {
  const { name } = element;
  const siblings = [neighbour(element, 'previous'), neighbour(element, 'next')];
  const isInText = !isInFlexRow || siblings.some((node) => node?.isElement === false);
  if (isInText && htmlBox(name).display <= Display.Spaced) return Display.Spaced;
  return isInFlexRow || siblings.some((node) => node?.isElement && node.name === name) ? Display.Cell : own;
}

function displayOf(element: Element, { display }: Box, style: Style, isInFlexRow: boolean): Display {
  if (display === Display.Inline || display >= Display.Item) return display;
  if (isInFlexRow || style.floats || style.display === 'inline-block')
    return displayBeside(element, display, isInFlexRow);
  return element.name === 'p' && display >= Display.Line ? paragraphDisplay(display, style) : display;
}

export function restyleForMail(element: Element, box: Box, style: Style, flexStyle: Style | null): Box {
  const display = displayOf(element, box, style, flexStyle?.isFlex === true && !flexStyle.isFlexColumn);
  const marker = box.marker ?? style.marker ?? null;
  return display === box.display && marker === box.marker ? box : new Box({ display, marker }, box);
}

/** The ways in which an email hides the text that an inbox shows beside its subject. */
export function isPreheader(name: string, style: Style): boolean {
  return (
    !style.isAnimated && ((style.isTransparent === true && style.display !== 'contents') || isClipped(name, style))
  );
}

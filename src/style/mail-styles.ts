// What CSS means in an email alone: tight paragraphs, columns and list markers.
import type { Style } from '../css/declarations.js';
import { elementAfter, elementBefore } from '../parse/nearby.js';
import type { Element } from '../parse/tree.js';
import { Box, Display } from './box.js';

/** Editors that show a paragraph as a line leave an empty one for each blank line. */
function paragraphDisplay(own: Display, style: Style): Display {
  if (style.marginTop || style.marginBottom || style.paddingTop || style.paddingBottom) return Display.Block;
  return style.marginTop === false && style.marginBottom === false ? Display.Line : own;
}

function standsBesideItsLike(element: Element): boolean {
  const { name } = element;
  return (
    (name === 'div' || name === 'table') &&
    (elementBefore(element)?.name === name || elementAfter(element)?.name === name)
  );
}

function displayOf(element: Element, { display }: Box, style: Style, isInFlexRow: boolean): Display {
  if (display >= Display.Item) return display;
  const isColumn = isInFlexRow
    ? display !== Display.Inline
    : (style.display === 'inline-block' || style.floats) && standsBesideItsLike(element);
  if (isColumn) return Display.Cell;
  return element.name === 'p' && display >= Display.Line ? paragraphDisplay(display, style) : display;
}

export function restyleForMail(element: Element, box: Box, style: Style, flexStyle: Style | null): Box {
  const display = displayOf(element, box, style, flexStyle?.isFlex === true && !flexStyle.stacks);
  const marker = box.marker ?? style.marker ?? null;
  return display === box.display && marker === box.marker ? box : new Box({ ...box, display, marker });
}

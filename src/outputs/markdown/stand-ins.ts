// Markdown shows some things that have no text: a picture without alt text, a labelled icon and a checkbox.
// Each holds its place in the layout with one character.
import type { Span } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import { Role } from '../../core/style/box.js';
import { iconLabels } from '../../page/images/icons.js';

/** Unicode reserves this one for a program's own use. */
export const STAND_IN = '\ufdd0';

const MOST_SPANS_ABOVE = 4;

export function withoutStandIns(text: string): string {
  if (text === STAND_IN) return '';
  return text.includes(STAND_IN) ? text.replaceAll(STAND_IN, '') : text;
}

export function tickOf({ box, element }: Span): string {
  return (box.isTicked ?? element.attributes.has('checked')) ? '[x]' : '[ ]';
}

/** Outside tables, most inputs are the hidden switches of menus and tabs. One that starts an item makes it a task. */
function showsItsState(input: Span): boolean {
  const holder = input.closest(Role.Cell | Role.ListItem, MOST_SPANS_ABOVE);
  if (holder?.is(Role.Cell)) return true;
  if (holder?.start === -1) return false;
  const { attributes, parent } = input.element;
  if (attributes.has('disabled')) return true;
  // A switch is worked by a label elsewhere, which needs its id.
  const maySwitch = attributes.has('id') && parent?.name !== 'label' && !attributes.has('checked');
  return attributes.get('type')?.toLowerCase() === 'checkbox' && !maySwitch;
}

/** What Markdown shows for a checkbox, or for a cell that has only icons. Empty for any other span without text. */
export function labelOfEmpty(span: Span, page: Page, showsIcons: boolean): string {
  if (span.is(Role.Checkbox)) return showsItsState(span) ? tickOf(span) : '';
  const cell = span.is(Role.Link) ? span.parent : span;
  const isEmptyCell = cell?.is(Role.Cell) && cell.start === -1;
  return showsIcons && isEmptyCell ? iconLabels(span.element, page) : '';
}

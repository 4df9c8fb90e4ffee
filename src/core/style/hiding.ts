import type { Style } from '../css/style.js';
import { type Attributes, maskOf } from '../parse/attributes.js';

const STREAMED_BY_REACT = /(?:^|[^A-Z])S:[\da-f]+$/;
const HIDING_ATTRIBUTES = maskOf('hidden', 'popover');

/** Whether the element takes no room at all. */
export function isHidden(name: string, attributes: Attributes, { display }: Style): boolean {
  if (display !== undefined && display !== 'revert') return display === 'none';
  if (name === 'dialog' && !attributes.has('open')) return true;
  if (!attributes.mayHave(HIDING_ATTRIBUTES)) return false;
  if (!attributes.has('hidden')) return name !== 'dialog' && attributes.has('popover');
  if (STREAMED_BY_REACT.test(attributes.get('id') ?? '')) return false;
  return attributes.get('hidden')?.toLowerCase() !== 'until-found';
}

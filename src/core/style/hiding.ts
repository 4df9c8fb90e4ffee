// The ways in which an element keeps its text from being seen.
import type { Style } from '../css/style.js';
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

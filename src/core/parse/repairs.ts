// Tells where the standard's tree would swallow text: a browser keeps `<script/>` open, though its author meant it closed.
import { memoize } from '../text/memoize.js';
import type { Attributes } from './attributes.js';

/** Their contents are raw text, a fallback or a list of choices, and never running text. */
const HOLD_NO_TEXT = new Set(
  'head title script style template noscript noembed noframes datalist rt rp iframe video audio canvas colgroup textarea select'.split(
    ' ',
  ),
);
const HIDING_STYLE =
  /display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|(?:font-size|max-height)\s*:\s*0(?![.\d])/i;

/** Whether a mistake in this element's extent could hide or show text. The styles decide whether it does. */
export function mayHide(attributes: Attributes): boolean {
  return attributes.has('hidden') || attributes.has('popover') || HIDING_STYLE.test(attributes.get('style') ?? '');
}

/** Whether text that ended up inside this element by mistake could be lost, or come out as markup. */
export function swallowsText(name: string, attributes: Attributes): boolean {
  return HOLD_NO_TEXT.has(name) || (name === 'dialog' && !attributes.has('open')) || mayHide(attributes);
}

const tagsCalled = /* @__PURE__ */ memoize((name) => new RegExp(`</?${name}[\\t\\n\\f\\r />]`, 'gi'));

/** Answers whether a self-closed tag has an end tag after all, reading the document at most once for each name. */
export class EndTagFinder {
  private readonly exhausted = new Set<string>();

  constructor(private readonly html: string) {}

  /** Whether the first tag called `name` from `position` on is an end tag. Positions must not go back. */
  comesNext(name: string, position: number): boolean {
    if (this.exhausted.has(name)) return false;
    const pattern = tagsCalled(name);
    pattern.lastIndex = position;
    const match = pattern.exec(this.html);
    if (match === null) this.exhausted.add(name);
    return match?.[0][1] === '/';
  }
}

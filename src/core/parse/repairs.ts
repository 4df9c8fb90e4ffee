// Tells where the standard's tree would swallow text: a browser keeps `<script/>` open, though its author meant it closed.
import { endOfMatch } from '../text/char.js';
import { memoize } from '../text/memoize.js';
import type { Attributes } from './attributes.js';

/** The elements whose contents are code, metadata or a fallback, and never text. */
export const NEVER_TEXT =
  'head title script style template noscript noembed noframes datalist rt rp iframe video audio canvas colgroup';
/** A `time` with text of its own does not show its `datetime`. */
const SWALLOW_TEXT = new Set(`${NEVER_TEXT} textarea select time`.split(' '));
const HIDING_STYLE =
  /display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|(?:font-size|(?<!line-|min-)height)\s*:\s*0(?![.\d])/i;

/** Whether an element's own attributes could hide its text. This is for code that errs on the safe side without styles. */
export function mayHide(attributes: Attributes): boolean {
  return attributes.has('hidden') || attributes.has('popover') || HIDING_STYLE.test(attributes.get('style') ?? '');
}

/** Whether text that ended up inside this element by mistake could be lost, or come out as markup. */
export function swallowsText(name: string, attributes: Attributes): boolean {
  return SWALLOW_TEXT.has(name) || (name === 'dialog' && !attributes.has('open')) || mayHide(attributes);
}

const tagsCalled = memoize((name) => new RegExp(`</?${name}[\\t\\n\\f\\r />]`, 'gi'));

/** Where the next start or end tag of that name begins, or else the end of the input. */
export function nextTagCalled(name: string, html: string, from: number): number {
  const end = endOfMatch(tagsCalled(name), html, from);
  return end === -1 ? html.length : html.lastIndexOf('<', end - 1);
}

/** Nearly every one holds only a tracking pixel, which this rules out in one search. */
const MAY_BE_A_PAGE = /main|<h[12]|<article/i;
const MAIN = /<main[\s>]|\srole\s*=\s*["']?main["'\s>]/i;
const HEADLINE_OR_ARTICLE = /<(?:h[12]|article)[\s>]/i;
const TAG_OR_SPACE = /<[^<>]*>|\s+/g;
// In characters, without spaces.
const SHORTEST_PAGE = 120;
const LONGEST_NOTICE = 800;

/** Whether the `noscript` whose contents start at `start` has all the text of a site that scripts draw, and is no mere plea. */
export function holdsThePage(html: string, start: number): boolean {
  const contents = html.slice(start, nextTagCalled('noscript', html, start));
  if (!MAY_BE_A_PAGE.test(contents)) return false;
  if (MAIN.test(contents)) return true;
  if (!HEADLINE_OR_ARTICLE.test(contents)) return false;
  const text = contents.replace(TAG_OR_SPACE, '');
  return text.length > (/script/i.test(text) ? LONGEST_NOTICE : SHORTEST_PAGE);
}

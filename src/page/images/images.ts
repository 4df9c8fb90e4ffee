import { cleanLine } from '../../core/layout/clean-line.js';
import type { Layout, Span } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import type { LinkTargets } from '../../core/links/link-targets.js';
import { findAbove } from '../../core/parse/nearby.js';
import type { Element } from '../../core/parse/tree.js';
import { ResultLimit } from '../../core/result-limit.js';
import { Role } from '../../core/style/box.js';
import { detach } from '../../core/text/char.js';
import { onOneLine, shorten } from '../../core/text/shorten.js';
import type { Image } from '../types.js';
import { addressOf } from './address.js';

/** What a layout must record for `imagesOf`. */
export const IMAGE_ROLES = Role.Image | Role.Caption;

const MOST_LEVELS_TO_A_FIGURE = 8;
/** Every image of a gallery repeats it. */
const LONGEST_CAPTION = 2000;

/** The text of each caption, by the figure that holds it. */
function captionsOf({ text, spans }: Layout): Map<Element, string> {
  const captions = new Map<Element, string>();
  for (const span of spans) {
    if (!span.is(Role.Caption) || span.isEmpty || span.element.name === 'caption') continue;
    const figure = figureOf(span);
    const caption = onOneLine(text.slice(span.start, Math.min(span.end, span.start + 2 * LONGEST_CAPTION)));
    if (!captions.has(figure)) captions.set(figure, detach(shorten(caption, LONGEST_CAPTION, '…')));
  }
  return captions;
}

/** Themes wrap a `figcaption`, and WordPress has captions outside any `figure`. */
function figureOf({ element }: Span): Element {
  const parent = element.parent as Element;
  return parent.name !== 'figure' && parent.parent?.name === 'figure' ? parent.parent : parent;
}

function captionOf(image: Element, captions: Map<Element, string>): string | null {
  // A caption that stands loose in an article is not that of all its images.
  const hasCaption = (above: Element): boolean => captions.has(above) && /^(?:figure|div)$/.test(above.name);
  return captions.get(findAbove(image, hasCaption, MOST_LEVELS_TO_A_FIGURE) as Element) ?? null;
}

export function imagesOf(layout: Layout, page: Page, targets: LinkTargets): Image[] {
  const limit = new ResultLimit(page.document.html, 'The captions of the images', 'Leave "images" out of add.');
  const captions = captionsOf(layout);
  const images: Image[] = [];
  for (const span of layout.spans) {
    if (!span.is(Role.Image)) continue;
    const { element } = span;
    const url = targets.resolve(addressOf(element, page));
    if (url === null) continue;
    const alt = cleanLine(element.attributes.get('alt') ?? '');
    const caption = captionOf(element, captions);
    limit.add(caption?.length ?? 0);
    images.push({ url: detach(url), alt, caption });
  }
  return images;
}

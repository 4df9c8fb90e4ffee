// Where an image's picture really is. A page that loads pictures late keeps the address out of `src` until then.
import { tinySides } from '../../core/conventions/images.js';
import type { Page } from '../../core/layout/walk.js';
import { cleanHref } from '../../core/links/urls.js';
import { readTextOptions } from '../../core/options/rules.js';
import { type Attributes, maskOf } from '../../core/parse/attributes.js';
import { closingChild, elementAfter, elementBefore } from '../../core/parse/nearby.js';
import { type Element, elementsInside, textInside } from '../../core/parse/tree.js';
import { parse } from '../../core/styled-page.js';

/** These win even over a `src` that looks real, which is then a small or blurred copy. */
const LAZY_ATTRIBUTES = ['data-src', 'data-original', 'data-lazy-src', 'data-lazy'];
const LAZY = maskOf(...LAZY_ATTRIBUTES);
/** Other scripts' names, which count only where `src` is a placeholder. */
const LAZY_NAME =
  /^(?:data|lazy|nitro)-?(?!.*(?:fallback|error|hover|placeholder)).*(?:src|original|lazy|url|image|img|echo)/;
const SMALL_COPY = /thumb|small|low|blur|preview|mobile/;
const NO_PICTURE = /^(?:#|about:blank|\/\/:0)$/i;
const PLACEHOLDER_NAME =
  /(?:^|[_.-])(?:blank|dummy|spacer|placeholder|lazy[a-z]{0,8}|loading|loader|spinner|pixel|transparent|trans|clear|empty|gr[ae]y|1x1|1px)(?:[_.-][^/]{0,40})?\.(?:gif|png|svg|jpe?g|webp)(?:\?|$)/i;
/** A script fills in such an address, as in `pot_{width}x.jpg`. */
const TEMPLATE = /\{[{%]|(?:\{|%7B) ?[\w.$-]+ ?(?:\}|%7D)/i;
const PICTURE_FILE = /\.(?:jpe?g|png|gif|webp|avif|svg)\b/i;
/** Not a flag, a number or JSON. */
const LOOKS_LIKE_A_URL = /^(?![{[]|[\d.]+$)[^./]*[./]/;
/** https://html.spec.whatwg.org/multipage/images.html#parsing-a-srcset-attribute */
const CANDIDATE = /([^\s,]\S*)(?:(?<=,)|\s*([^,]*))/g;
const MOST_SOURCES = 8;
const LONGEST_TWIN = 8000;
function isPlaceholder(url: string): boolean {
  return NO_PICTURE.test(url) || PLACEHOLDER_NAME.test(url.slice(url.lastIndexOf('/') + 1));
}

function fetchable(value: string | undefined): string | null {
  const url = cleanHref(value);
  return url === null || TEMPLATE.test(url) ? null : url;
}

function urlIn(value: string | undefined): string | null {
  return LOOKS_LIKE_A_URL.test(value?.trim() ?? '') ? fetchable(value) : null;
}

function largestCandidate(srcset: string | undefined): string | null {
  let largest: string | null = null;
  let largestSize = 0;
  for (const [, written = '', descriptor = ''] of srcset?.matchAll(CANDIDATE) ?? []) {
    const url = fetchable(written.endsWith(',') ? written.slice(0, -1) : written);
    const size = Number.parseFloat(descriptor) || 1;
    if (url !== null && size > largestSize) [largest, largestSize] = [url, size];
  }
  return largest;
}

function inSourceSet(attributes: Attributes): string | null {
  return largestCandidate(attributes.get('data-srcset')) ?? largestCandidate(attributes.get('srcset'));
}

function inLazyAttribute(attributes: Attributes): string | null {
  // The script picks one of these for `{width}`, and they are listed in rising order.
  const widest = attributes.get('data-widths')?.match(/\d+/g)?.at(-1) ?? '$&';
  return LAZY_ATTRIBUTES.map((name) => urlIn(attributes.get(name)?.replace('{width}', widest))).find(Boolean) ?? null;
}

/** A `src` may only sound like a placeholder, and `data-url` beside it may be that of a page. */
function inOtherAttribute(attributes: Attributes, hasSrc: boolean): string | null {
  const names = [...attributes.all().keys()].filter((name) => name.length <= 40 && LAZY_NAME.test(name));
  // A choice of sizes is best. Equal names go by the alphabet, so that their order in the tag does not matter.
  const rank = (name: string): number =>
    SMALL_COPY.test(name) ? 0 : name.endsWith('set') ? 3 : name.includes('src') ? 2 : 1;
  for (const name of names.sort().sort((a, b) => rank(b) - rank(a))) {
    const value = attributes.get(name);
    const url = name.endsWith('set') ? largestCandidate(value) : urlIn(value);
    if (url !== null && (!hasSrc || name.includes('src') || PICTURE_FILE.test(url))) return url;
  }
  return null;
}

/** The last source is the one that most browsers can show. */
function inPicture(image: Element): string | null {
  let source = image.parent?.name === 'picture' ? elementBefore(image) : null;
  for (let seen = 0; source?.name === 'source' && seen < MOST_SOURCES; seen++, source = elementBefore(source)) {
    const url = inSourceSet(source.attributes);
    if (url !== null) return url;
  }
  return null;
}

/** The copy for browsers without scripts. One with another alt text is another image. */
function inNoscript(image: Element): string | null {
  const shown = image.parent?.name === 'picture' && closingChild(image.parent) === image ? image.parent : image;
  for (const neighbour of [elementAfter(shown), elementBefore(shown)]) {
    if (neighbour?.name !== 'noscript') continue;
    const { root } = parse(textInside(neighbour).slice(0, LONGEST_TWIN), readTextOptions(undefined), {});
    const twin = elementsInside(root).find(({ name }) => name === 'img');
    if (twin === undefined || tinySides(twin) > 0) continue;
    const [alt, twinAlt] = [image.attributes.get('alt'), twin.attributes.get('alt')];
    if (!alt || !twinAlt || alt === twinAlt)
      return fetchable(twin.attributes.get('src')) ?? inSourceSet(twin.attributes);
  }
  return null;
}

/** The address as the page writes it. Null for an image without one, and for a tracking pixel or a spacer. */
export function addressOf(image: Element, { styles }: Page): string | null {
  const { attributes } = image;
  // A sheet's rule for every image would size the tracking pixels too, so only one with a class is looked up.
  const seemsTiny = tinySides(image) > 0;
  const css = seemsTiny && attributes.has('class') ? styles.css.withSheets() : undefined;
  const isTiny = seemsTiny && tinySides(image, css?.writtenValue.bind(css)) > 0;
  const lazy = attributes.mayHave(LAZY) ? inLazyAttribute(attributes) : null;
  if (lazy !== null) return isTiny && !attributes.get('alt') ? null : lazy;
  const src = fetchable(attributes.get('src'));
  if (src === null || attributes.has('data-srcset') || isPlaceholder(src)) {
    const url =
      inOtherAttribute(attributes, src !== null) ?? inSourceSet(attributes) ?? inPicture(image) ?? inNoscript(image);
    if (url !== null) return url;
  }
  // A picture that a stylesheet sizes may give its size as zero.
  return isTiny && !attributes.has('srcset') && !attributes.has('sizes') ? null : src;
}

import { cleanLine } from '../../core/layout/clean-line.js';
import type { Span } from '../../core/layout/layout.js';
import type { Page } from '../../core/layout/walk.js';
import { LinkTargets } from '../../core/links/link-targets.js';
import type { TextSettings } from '../../core/options/types.js';
import { maskOf } from '../../core/parse/attributes.js';
import type { Element } from '../../core/parse/tree.js';
import { sliceOf } from '../../core/text/char.js';
import { remembered } from '../../core/text/memoize.js';
import { addressOf } from '../../page/images/address.js';

const LOCAL_FILE = /^file:/i;
/** Nothing in it needs encoding or an escape. */
const PLAIN_URL = /^(?!file:)[\w!$%&'*+,./:=?@~-]*(?:(?<!&)#[\w!%./:=?-]*)?$/i;
/** A browser reads a numeric one without its semicolon too, and marked passes it on. */
const ENTITIES = /&(?=#[\dx]|[a-z][a-z\d]*;)/gi;
const ENDS_URL = /[\s<>`]/g;
/** As in the names of encyclopedia pages. Others are escaped, as is one that could end a link of its own. */
const ONE_PAIR = /^[^()]*(?<!\])\([^()]*\)[^()]*$/;
const TITLE = maskOf('title');
const TITLE_NEEDS_CARE = /[^ -~]|["&<`[\]\\]|^ | {2}| $/;

// Some renderers decode entities before they undo escapes, so a backslash would not stop one.
function withoutEntities(text: string): string {
  return text.replace(ENTITIES, '&amp;');
}

/** A title is left out if it only repeats the text, or the end of the URL, as those of an encyclopedia do. */
function withTitle(url: string | null, { element: { attributes }, start, end }: Span, text: string): string | null {
  const title = attributes.mayHave(TITLE) ? attributes.get('title') : '';
  if (url === null || !title || title === sliceOf(text, start, end) || url.endsWith(title.replaceAll(' ', '_')))
    return url;
  if (!TITLE_NEEDS_CARE.test(title)) return `${url} "${title}"`;
  // GitHub can take an escaped backslash to escape the closing quote, and marked can take a title for text.
  const escaped = withoutEntities(cleanLine(title)).replaceAll('\\', '&#92;').replaceAll('<', '&lt;');
  return escaped === '' ? url : `${url} "${escaped.replace(/["`[]|(?<=\])\(/g, '\\$&')}"`;
}

/**
 * Where the links and images of one document lead. A destination is a URL and any title, as Markdown writes them.
 * Null is nowhere that Markdown can lead.
 */
export class Addresses {
  private readonly targets: LinkTargets;
  /** Both by the index of the element, since each part of a page may be written many times. */
  private readonly imageUrls = new Map<number, string | null>();
  private readonly links: (string | null)[];

  constructor(
    private readonly page: Page,
    private readonly settings: TextSettings,
  ) {
    this.targets = new LinkTargets(page.document, settings.baseUrl, settings.rewriteUrl);
    this.links = new Array(page.document.elementCount);
  }

  /** `text` is the layout's. */
  ofLink(span: Span, text: string): string | null {
    if (this.settings.links === 'text') return null;
    const { element } = span;
    let destination = this.links[element.index];
    if (destination !== undefined) return destination;
    destination = withTitle(this.written(this.targets.of(element)), span, text);
    this.links[element.index] = destination;
    return destination;
  }

  ofImage(span: Span, text: string): string | null {
    return withTitle(this.urlOfImage(span.element), span, text);
  }

  urlOfImage(image: Element): string | null {
    return remembered(this.imageUrls, image.index, () =>
      this.written(this.targets.resolve(addressOf(image, this.page))),
    );
  }

  private written(url: string | null): string | null {
    if (url === null || PLAIN_URL.test(url)) return url;
    // Renderers refuse a file URL, and show the markup instead.
    if (LOCAL_FILE.test(url) && !LOCAL_FILE.test(this.settings.baseUrl)) return null;
    const encoded = withoutEntities(url.replace(ENDS_URL, encodeURIComponent));
    return encoded.replace(ONE_PAIR.test(url) ? /\\/g : /[\\()]/g, '\\$&');
  }
}

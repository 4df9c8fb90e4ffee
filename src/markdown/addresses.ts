import { addressOf } from '../images/address.js';
import { LinkTargets } from '../links/link-targets.js';
import { baseOf } from '../links/urls.js';
import { TEXT_RULES } from '../options/rules.js';
import type { TextSettings } from '../options/types.js';
import type { Document, Element } from '../parse/tree.js';

/** Nothing in it needs cleaning, encoding or an escape. */
const PLAIN_URL = /^(?:[/#]|https?:\/\/\w)[\w!$%&'*+,./:=?@~-]*(?:(?<!&)#[\w!%./:=?-]*)?$/;
const LOCAL_FILE = /^file:/i;
/** A browser reads a numeric one without its semicolon too, and marked passes it on. */
const ENTITIES = /&(?=#[\dx]|[a-z][a-z\d]*;)/gi;
const ENDS_URL = /[\s<>`]/g;
/** As in the names of encyclopedia pages. Others are escaped, as is one that could end a link of its own. */
const ONE_PAIR = /^[^()]*(?<!\])\([^()]*\)[^()]*$/;

// Some renderers decode entities before they undo escapes, so a backslash would not stop one.
export function withoutEntities(text: string): string {
  return text.replace(ENTITIES, '&amp;');
}

function escapedUrl(url: string): string {
  if (PLAIN_URL.test(url)) return url;
  const encoded = withoutEntities(url.replace(ENDS_URL, encodeURIComponent));
  return encoded.replace(ONE_PAIR.test(url) ? /\\/g : /[\\()]/g, '\\$&');
}

/** Where the links and images of one document lead, as Markdown writes it. Null is nowhere that Markdown can lead. */
export class Addresses {
  private readonly targets: LinkTargets;
  private readonly isLocalPage: boolean;
  /** Without a base or a rewriter, a plain URL needs only one look. */
  private readonly keepsPlainUrls: boolean;
  private readonly images = new Map<Element, string | null>();
  private links: Map<Element, string | null> | null = null;

  constructor(document: Document, { baseUrl, rewriteUrl }: TextSettings) {
    this.targets = new LinkTargets(document, baseUrl, rewriteUrl);
    this.isLocalPage = LOCAL_FILE.test(baseUrl);
    this.keepsPlainUrls = rewriteUrl === TEXT_RULES.rewriteUrl.fallback && baseOf(document, baseUrl) === '';
  }

  /** For a page whose parts are written many times: each link is still resolved and rewritten once. */
  rememberLinks(): void {
    this.links ??= new Map();
  }

  ofLink(link: Element): string | null {
    let url = this.links?.get(link);
    if (url !== undefined) return url;
    const href = this.keepsPlainUrls ? link.attributes.get('href') : undefined;
    url = href !== undefined && PLAIN_URL.test(href) ? href : this.written(this.targets.of(link));
    this.links?.set(link, url);
    return url;
  }

  ofImage(image: Element): string | null {
    let url = this.images.get(image);
    if (url !== undefined) return url;
    url = this.written(this.targets.resolve(addressOf(image) ?? undefined));
    this.images.set(image, url);
    return url;
  }

  /** Renderers refuse a file URL, and show the markup instead. */
  private written(url: string | null): string | null {
    return url === null || (!this.isLocalPage && LOCAL_FILE.test(url)) ? null : escapedUrl(url);
  }
}

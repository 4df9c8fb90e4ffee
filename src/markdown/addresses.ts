import { addressOf } from '../images/address.js';
import { LinkTargets } from '../links/link-targets.js';
import type { TextSettings } from '../options/types.js';
import type { Document, Element } from '../parse/tree.js';
import { codeAt, LOWER_CASE_BIT } from '../text/char.js';

const LOCAL_FILE = /^file:/i;
const LOWER_F = 0x66;

/** Where the links and images of one document lead. Null is nowhere that Markdown can lead. */
export class Addresses {
  private readonly targets: LinkTargets;
  private readonly isLocalPage: boolean;
  private readonly images = new Map<Element, string | null>();
  private links: Map<Element, string | null> | null = null;

  constructor(document: Document, { baseUrl, rewriteUrl }: TextSettings) {
    this.targets = new LinkTargets(document, baseUrl, rewriteUrl);
    this.isLocalPage = LOCAL_FILE.test(baseUrl);
  }

  /** For a page whose parts are written many times: each link is still resolved and rewritten once. */
  rememberLinks(): void {
    this.links ??= new Map();
  }

  ofLink(link: Element): string | null {
    let url = this.links?.get(link);
    if (url !== undefined) return url;
    url = this.usable(this.targets.of(link));
    this.links?.set(link, url);
    return url;
  }

  ofImage(image: Element): string | null {
    let url = this.images.get(image);
    if (url !== undefined) return url;
    url = this.usable(this.targets.resolve(addressOf(image) ?? undefined));
    this.images.set(image, url);
    return url;
  }

  /** Renderers refuse a file URL, and show the markup instead. */
  private usable(url: string | null): string | null {
    if (url === null || this.isLocalPage || (codeAt(url, 0) | LOWER_CASE_BIT) !== LOWER_F) return url;
    return LOCAL_FILE.test(url) ? null : url;
  }
}

import { invalidOption } from '../options/check.js';
import type { TextSettings } from '../options/types.js';
import type { Attributes } from '../parse/attributes.js';
import type { Document, Element } from '../parse/tree.js';
import { ResultLimit } from '../result-limit.js';
import { remembered } from '../text/memoize.js';
import { absoluteUrl, baseOf, cleanHref, isOrdinaryUrl, resolve } from './urls.js';

/**
 * Gives all the parts of one link the same value. The parser splits a link that is left open, as in `<p><a>one<p>two`,
 * into any number of elements, and each would otherwise repeat its URL.
 */
export class PerLink<Value> {
  private splitLinks: Map<Attributes, Value> | null = null;

  /** `make` is called for the first part alone. */
  of({ attributes }: Element, make: () => Value): Value {
    if (!attributes.isShared) return make();
    this.splitLinks ??= new Map();
    return remembered(this.splitLinks, attributes, make);
  }
}

/** A path from the root in which a URL parser would change nothing. */
const PLAIN_PATH = /^(?!\/\/|.*\/\.)\/[\w#&()+,./:=?~-]*$/;

/** Where the links and images of one document lead. */
export class LinkTargets {
  private readonly base: string;
  /** What the base has ahead of its path, if it is on the web. */
  private readonly origin: string | undefined;
  private readonly limit: ResultLimit;
  private readonly urls = new PerLink<string | null>();

  constructor(
    document: Document,
    baseUrl: string,
    private readonly rewriteUrl: TextSettings['rewriteUrl'],
  ) {
    this.base = baseOf(document, baseUrl);
    this.origin = /^https?:/.test(this.base) ? resolve('/', this.base)?.slice(0, -1) : undefined;
    this.limit = new ResultLimit(
      document.html,
      'With the base URL repeated in each, the links',
      'Remove its <base>, or give a shorter baseUrl.',
    );
  }

  /** After `rewriteUrl`. Null for a link that leads nowhere. */
  of(link: Element): string | null {
    return this.urls.of(link, () => {
      const url = this.resolve(link.attributes.get('href'));
      return url === null ? null : this.rewrite(url);
    });
  }

  /** Null for an empty, script or data URL. */
  resolve(written: string | null | undefined): string | null {
    if (!written) return null;
    const isOrdinary = isOrdinaryUrl(written);
    if (isOrdinary && (this.base === '' || written.startsWith('http'))) return written;
    const href = isOrdinary ? written : cleanHref(written);
    if (href === null) return null;
    const url = this.origin !== undefined && PLAIN_PATH.test(href) ? this.origin + href : absoluteUrl(href, this.base);
    this.limit.add(url.length);
    return url;
  }

  private rewrite(url: string): string | null {
    const { rewriteUrl } = this;
    const result: unknown = rewriteUrl(url);
    if (result === url) return url;
    if (result === null) return null;
    if (typeof result !== 'string') {
      throw invalidOption(`The option rewriteUrl must return a string or null, not a value of type ${typeof result}.`);
    }
    // It is not resolved again, so that a caller can make links relative.
    const href = cleanHref(result);
    return href === null ? null : absoluteUrl(href, '');
  }
}

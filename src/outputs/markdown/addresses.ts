import { cleanLine } from '../../core/layout/clean-line.js';
import type { Span } from '../../core/layout/layout.js';
import { LinkTargets } from '../../core/links/link-targets.js';
import { TEXT_RULES } from '../../core/options/rules.js';
import type { TextSettings } from '../../core/options/types.js';
import { maskOf } from '../../core/parse/attributes.js';
import type { Document, Element } from '../../core/parse/tree.js';
import { Char, codeAt, sliceOf } from '../../core/text/char.js';
import { addressOf } from '../../page/images/address.js';

/** Nothing in it needs cleaning, encoding or an escape. */
const PLAIN_URL = /^(?:[/#.?]|https?:\/\/\w|[\w-]+[./])[\w!$%&'*+,./:=?@~-]*(?:(?<!&)#[\w!%./:=?-]*)?$/;
const LOCAL_FILE = /^file:/i;
const URL_NEEDS_CARE = /[\s<>`\\()]|&(?:#|\w+;)/;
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

function escapedUrl(url: string): string {
  if (!URL_NEEDS_CARE.test(url)) return url;
  const encoded = withoutEntities(url.replace(ENDS_URL, encodeURIComponent));
  return encoded.replace(ONE_PAIR.test(url) ? /\\/g : /[\\()]/g, '\\$&');
}

/** As the address of an encyclopedia page ends in its name. */
function endsInName(url: string, name: string): boolean {
  const { length } = name;
  const start = url.length - length;
  for (let index = 0; start >= 0 && index < length; index++) {
    const code = codeAt(name, index);
    if (codeAt(url, start + index) !== (code === Char.Space ? Char.Underscore : code)) return false;
  }
  return start >= 0;
}

/** A title that only repeats the text, or the name in the URL, is left out. */
function withTitle(url: string, title: string | undefined, text: string): string {
  if (!title || title === text || endsInName(url, title)) return url;
  if (!TITLE_NEEDS_CARE.test(title)) return `${url} "${title}"`;
  // GitHub can take an escaped backslash to escape the closing quote.
  const escaped = withoutEntities(cleanLine(title)).replaceAll('\\', '&#92;');
  return escaped === '' ? url : `${url} "${escaped.replace(/["<`[]|(?<=\])\(/g, '\\$&')}"`;
}

/**
 * Where the links and images of one document lead. A destination is a URL and any title, as Markdown writes them.
 * Null is nowhere that Markdown can lead.
 */
export class Addresses {
  private readonly targets: LinkTargets;
  /** Without a base or a rewriter, a plain URL needs only one look. */
  private readonly keepsPlainUrls: boolean;
  /** Both by the index of the element. */
  private imageUrls: Map<number, string | null> | null = null;
  private links: (string | null)[] | null = null;

  constructor(
    private readonly document: Document,
    private readonly settings: TextSettings,
  ) {
    this.targets = new LinkTargets(document, settings.baseUrl, settings.rewriteUrl);
    this.keepsPlainUrls = settings.rewriteUrl === TEXT_RULES.rewriteUrl.fallback && this.targets.base === '';
  }

  /** For a page whose parts are written many times: each link is still resolved and rewritten once. */
  rememberLinks(): void {
    this.links ??= new Array(this.document.elementCount);
  }

  /** `text` is the layout's. */
  ofLink({ element, start, end }: Span, text: string): string | null {
    if (this.settings.links === 'text') return null;
    let destination = this.links?.[element.index];
    if (destination !== undefined) return destination;
    const { attributes } = element;
    destination = this.ifPlain(attributes.get('href')) ?? this.written(this.targets.of(element));
    if (destination !== null && attributes.mayHave(TITLE))
      destination = withTitle(destination, attributes.get('title'), sliceOf(text, start, end));
    if (this.links !== null) this.links[element.index] = destination;
    return destination;
  }

  ofImage(image: Element, alt: string): string | null {
    const url = this.urlOfImage(image);
    return url === null ? null : withTitle(url, image.attributes.get('title'), alt);
  }

  urlOfImage(image: Element): string | null {
    this.imageUrls ??= new Map();
    let url = this.imageUrls.get(image.index);
    if (url !== undefined) return url;
    const address = addressOf(image) ?? undefined;
    url = this.ifPlain(address) ?? this.written(this.targets.resolve(address));
    this.imageUrls.set(image.index, url);
    return url;
  }

  private ifPlain(url: string | undefined): string | undefined {
    return this.keepsPlainUrls && url !== undefined && PLAIN_URL.test(url) ? url : undefined;
  }

  /** Renderers refuse a file URL, and show the markup instead. */
  private written(url: string | null): string | null {
    return url === null || (LOCAL_FILE.test(url) && !LOCAL_FILE.test(this.settings.baseUrl)) ? null : escapedUrl(url);
  }
}

/** Numbers the destinations of one piece of Markdown, whose links refer to a list at its end. */
export class References {
  private readonly numbers = new Map<string, number>();

  numberOf(destination: string): number {
    const number = this.numbers.get(destination) ?? this.numbers.size + 1;
    this.numbers.set(destination, number);
    return number;
  }

  toString(): string {
    return Array.from(this.numbers, ([destination, number]) => `[${number}]: ${destination}`).join('\n');
  }
}

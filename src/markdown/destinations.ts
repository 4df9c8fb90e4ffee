import { cleanLine } from '../layout/clean-line.js';
import type { LinkTargets } from '../links/link-targets.js';
import type { TextSettings } from '../options/types.js';
import type { Attributes } from '../parse/attributes.js';
import type { Element } from '../parse/tree.js';
import { ENTITY } from './hazards.js';

const ENTITIES = new RegExp(ENTITY.source, 'gi');
const NEEDS_CARE = /[\s<>`\\();]/;
const ENDS_URL = /[\s<>`]/g;
/** As in the names of encyclopedia pages. Other parentheses are escaped. */
const ONE_PAIR = /^[^()]*\([^()]*\)[^()]*$/;
const AUTOLINK = /^https?:\/\/[\w./:?=&#+~@-]+$/;
const LOCAL_FILE = /^file:/i;
const TRACKING_SIZE = /^[01](?:px)?$/;

/** A link of the page. The parts into which the parser or the blocks inside it split it share one. */
export interface Link {
  readonly url: string;
  readonly title: string;
  /** How many times it has been written, and whether around text or in a heading. */
  uses: number;
  hasText: boolean;
  hasHeading: boolean;
}

// Some renderers decode entities before they undo escapes, so a backslash would not stop one.
function withoutEntities(text: string): string {
  return text.replace(ENTITIES, '&amp;');
}

function writtenUrl(url: string): string {
  if (!NEEDS_CARE.test(url)) return url;
  const encoded = withoutEntities(url.replace(ENDS_URL, encodeURIComponent));
  return encoded.replace(ONE_PAIR.test(url) ? /\\/g : /[\\()]/g, '\\$&');
}

function writtenTitle(title: string): string {
  if (title === '') return '';
  // GitHub can take an escaped backslash to escape the closing quote.
  const escaped = withoutEntities(title).replaceAll('\\', '&#92;');
  return ` "${escaped.replace(/["<`[]/g, '\\$&')}"`;
}

/** Empty for a title that only repeats the text, or the name in the URL. */
function titleOf(attributes: Attributes, url: string, text: string): string {
  const title = attributes.get('title') ?? '';
  return title === text || url.endsWith(title.replaceAll(' ', '_')) ? '' : cleanLine(title);
}

/** Whether `<url>` says all that a link with this text does. */
export function isAutolink({ url, title }: Link, text: string): boolean {
  return text === url && title === '' && AUTOLINK.test(url);
}

/** Where the links and images of one document lead, and how that is written. */
export class Destinations {
  readonly usesReferences: boolean;
  private readonly isLocalPage: boolean;
  private readonly splitLinks = new Map<Attributes, Link | null>();
  private readonly references = new Map<string, number>();

  constructor(
    private readonly targets: LinkTargets,
    { links, baseUrl }: TextSettings,
  ) {
    this.usesReferences = links === 'footnote';
    this.isLocalPage = LOCAL_FILE.test(baseUrl);
  }

  /** Null for a link that leads nowhere. */
  linkOf(element: Element, text: string): Link | null {
    const { attributes } = element;
    let link = attributes.isShared ? this.splitLinks.get(attributes) : undefined;
    if (link !== undefined) return link;
    link = this.link(this.targets.of(element), attributes, text);
    if (attributes.isShared) this.splitLinks.set(attributes, link);
    return link;
  }

  /** Null for an image without an address. One that loads late has its address in `data-src`. */
  imageOf({ attributes }: Element, alt: string): Link | null {
    const url = this.targets.resolve(attributes.get('data-src')) ?? this.targets.resolve(attributes.get('src'));
    return this.link(url, attributes, alt);
  }

  /** Whether an image is worth writing though it has no alt text. */
  isPicture(image: Element): boolean {
    const isPixel = ['width', 'height'].some((name) => TRACKING_SIZE.test(image.attributes.get(name) ?? ''));
    return !isPixel && this.imageOf(image, '') !== null;
  }

  /** What follows the text of a link or image. */
  ending({ url, title }: Link): string {
    const destination = writtenUrl(url) + writtenTitle(title);
    if (!this.usesReferences) return `](${destination})`;
    const number = this.references.get(destination) ?? this.references.size + 1;
    this.references.set(destination, number);
    return `][${number}]`;
  }

  definitions(): string {
    return Array.from(this.references, ([destination, number]) => `[${number}]: ${destination}`).join('\n');
  }

  private link(url: string | null, attributes: Attributes, text: string): Link | null {
    // Renderers refuse a file URL, and show the markup instead.
    if (url === null || (!this.isLocalPage && LOCAL_FILE.test(url))) return null;
    return {
      url,
      title: attributes.has('title') ? titleOf(attributes, url, text) : '',
      uses: 0,
      hasText: false,
      hasHeading: false,
    };
  }
}

import { cleanLine } from '../layout/clean-line.js';
import type { Span } from '../layout/layout.js';
import type { Attributes } from '../parse/attributes.js';
import type { Element } from '../parse/tree.js';
import { Char, codeAt, sliceOf } from '../text/char.js';
import { type Addresses, withoutEntities } from './addresses.js';

const TITLE_NEEDS_CARE = /[^ -~]|["&<`[\]\\]|^ | {2}| $/;
const AUTOLINK = /^https?:\/\/[\w./:?=&#+~@-]+$/;

/** A link of the page. The parts into which the parser or the blocks inside it split it share one. */
export interface Link {
  /** Both as they are written. */
  readonly url: string;
  readonly title: string;
  /** How many times it has been written, and whether around text or in a heading. */
  uses: number;
  hasText: boolean;
  hasHeading: boolean;
}

/** As the address of an encyclopedia page ends in its name. */
function endsInName(url: string, name: string): boolean {
  const start = url.length - name.length;
  for (let index = 0; start >= 0 && index < name.length; index++) {
    const code = codeAt(name, index);
    if (codeAt(url, start + index) !== (code === Char.Space ? Char.Underscore : code)) return false;
  }
  return start >= 0;
}

/** As it is written after the URL. Empty for a title that only repeats the text, or the name in the URL. */
function writtenTitle(title: string | undefined, url: string, text: string): string {
  if (!title || title === text || endsInName(url, title)) return '';
  if (!TITLE_NEEDS_CARE.test(title)) return ` "${title}"`;
  // GitHub can take an escaped backslash to escape the closing quote.
  const escaped = withoutEntities(cleanLine(title)).replaceAll('\\', '&#92;');
  return escaped && ` "${escaped.replace(/["<`[]|(?<=\])\(/g, '\\$&')}"`;
}

/** Whether `<url>` says all that a link with this text does. */
export function isAutolink({ url, title }: Link, text: string): boolean {
  return text === url && title === '' && AUTOLINK.test(url);
}

function newLink(url: string, title: string): Link {
  return { url, title, uses: 0, hasText: false, hasHeading: false };
}

/** Writes where links and images lead, and numbers the references of one piece of Markdown. */
export class Destinations {
  private readonly splitLinks = new Map<Attributes, Link | null>();
  private readonly references = new Map<string, number>();

  constructor(
    private readonly addresses: Addresses,
    readonly usesReferences: boolean,
  ) {}

  /** Null for a link that leads nowhere. `text` is the layout's. */
  linkOf({ element, start, end }: Span, text: string): Link | null {
    const { attributes } = element;
    const known = attributes.isShared ? this.splitLinks.get(attributes) : undefined;
    if (known !== undefined) return known;
    const url = this.addresses.ofLink(element);
    const title = attributes.get('title');
    const link = url === null ? null : newLink(url, title ? writtenTitle(title, url, sliceOf(text, start, end)) : '');
    if (attributes.isShared) this.splitLinks.set(attributes, link);
    return link;
  }

  /** Null for an image without an address. */
  imageOf(image: Element, alt: string): Link | null {
    const url = this.addresses.ofImage(image);
    return url === null ? null : newLink(url, writtenTitle(image.attributes.get('title'), url, alt));
  }

  /** What follows the text of a link or image. */
  ending({ url, title }: Link): string {
    const destination = url + title;
    if (!this.usesReferences) return `](${destination})`;
    const number = this.references.get(destination) ?? this.references.size + 1;
    this.references.set(destination, number);
    return `][${number}]`;
  }

  definitions(): string {
    return Array.from(this.references, ([destination, number]) => `[${number}]: ${destination}`).join('\n');
  }
}

import { maskOf } from '../../core/parse/attributes.js';
import type { Element } from '../../core/parse/tree.js';
import { attributeOf, firstOf } from './field-text.js';

function names(list: string): string[] {
  return list.split(/\s+/);
}

/** The names for each thing, in order of trust. */
export const TAGS = {
  title: names('og:title'),
  headline: names('citation_title og:title twitter:title'),
  description: names('description og:description twitter:description'),
  siteName: names('og:site_name'),
  applicationName: names('application-name'),
  url: names('og:url'),
  image: names('og:image og:image:url og:image:secure_url twitter:image twitter:image:src'),
  locale: names('og:locale'),
  type: names('og:type'),
  citedAuthor: names('citation_author'),
  author: names('parsely-author sailthru.author byl'),
  /** These often name whoever runs the site. */
  owner: names('author authors article:author og:article:author og:author'),
  citedOwner: names('dc.creator dcterms.creator'),
  itemAuthor: names('itemprop:author'),
  published: names(`article:published_time og:article:published_time itemprop:datepublished citation_publication_date
    citation_date citation_online_date dcterms.issued dc.date.issued parsely-pub-date`),
  modified: names('article:modified_time og:article:modified_time itemprop:datemodified'),
};

const LONGEST_NAME = 60;
const CANONICAL = /(?:^|\s)canonical(?:\s|$)/i;
const MOST_MICRODATA = 500;
const ITEMPROP = maskOf('itemprop');
const FIELD_PROPERTY = /\b(?:author|date(?:Published|Modified))\b/i;

/** A page's `meta` elements by name, in any case. Pages mix up `name` and `property`, so both count. */
export class MetaTags {
  private readonly byName = new Map<string, string[]>();
  private readonly microdata: Element[] = [];
  /** The address in the first canonical link. */
  readonly canonical: string | undefined;

  constructor(elements: readonly Element[]) {
    const link = elements.find((each) => each.name === 'link' && CANONICAL.test(each.attributes.get('rel') ?? ''));
    this.canonical = link?.attributes.get('href');
    for (const element of elements) {
      if (element.name !== 'meta') continue;
      const { attributes } = element;
      const name = attributes.get('name');
      const property = attributes.get('property');
      if (name) this.add(name, element);
      if (property && property !== name) this.add(property, element);
      if (attributes.mayHave(ITEMPROP) && this.microdata.length < MOST_MICRODATA) this.microdata.push(element);
    }
  }

  private add(name: string, element: Element): void {
    if (name.length > LONGEST_NAME) return;
    const key = name.toLowerCase();
    const content = element.attributes.get('content') ?? '';
    if (!this.byName.get(key)?.push(content)) this.byName.set(key, [content]);
  }

  /** Adds the microdata that `isOwn` accepts, as `itemprop:NAME`. */
  addMicrodata(isOwn: (element: Element) => boolean): void {
    for (const element of this.microdata) {
      const own = attributeOf(element, 'itemprop');
      const property = own === 'name' ? attributeOf(element.parent as Element, 'itemprop') : own;
      const name = FIELD_PROPERTY.exec(property)?.[0];
      if (name !== undefined && isOwn(element)) this.add(`itemprop:${name}`, element);
    }
  }

  contentsOf(name: string): readonly string[] {
    return this.byName.get(name) ?? [];
  }

  /** The first content that `read` accepts, by the order of the names. */
  first<Value>(names: readonly string[], read: (content: string) => Value | null): Value | null {
    return firstOf(names, (name) => firstOf(this.contentsOf(name), read));
  }

  /** Each publishing system has names of its own for the same things. */
  firstLike<Value>(pattern: RegExp, read: (content: string) => Value | null): Value | null {
    const names = [...this.byName.keys()].filter((name) => pattern.test(name));
    return this.first(names, read);
  }
}

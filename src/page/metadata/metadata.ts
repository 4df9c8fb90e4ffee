import type { Page } from '../../core/layout/walk.js';
import { absoluteUrl, baseOf, cleanHref } from '../../core/links/urls.js';
import type { Element } from '../../core/parse/tree.js';
import { detach } from '../../core/text/char.js';
import type { Metadata } from '../types.js';
import { readAuthors } from './authors.js';
import { dayOrderOf } from './calendar.js';
import { readModified, readPublished } from './dates.js';
import { cleaned, shortField } from './field-text.js';
import { type FieldSources, headlineOf, headOf } from './head.js';
import { TAGS } from './meta-tags.js';
import { Nearby } from './nearby.js';
import { Site } from './titles.js';

const NOINDEX = /(?:^|[,;\s])(?:noindex|(?<!:\s)none)(?:[,;\s]|$)/i;
const LONGEST_URL = 2048;

function addressOf(href: string | null | undefined, base: string): string | null {
  const url = href && href.length <= LONGEST_URL ? cleanHref(href) : null;
  const absolute = url ? absoluteUrl(url, base) : '';
  return absolute !== '' && absolute.length <= LONGEST_URL ? detach(absolute) : null;
}

/** Reads the whole document, whatever part of it the text comes from. */
export function readMetadata(page: Page, baseUrl: string): Metadata {
  const { title, tags, data, siteName, headline } = headOf(page);
  const { attributes } = page.document.root.last as Element;
  const lang = cleaned(attributes.get('lang') ?? attributes.get('xml:lang'));
  const base = baseOf(page.document, baseUrl);
  const address = (href: string | null | undefined): string | null => addressOf(href, base);
  const canonical = address(tags.canonical) ?? tags.first(TAGS.url, address);
  const linkedImage = (value: unknown) => address(data.stringOf(value, 'contentUrl') ?? data.stringOf(value, 'url'));
  const url = baseUrl || (canonical ?? '');
  const site = new Site(siteName, url);
  const nearby = new Nearby(headline.place);
  tags.addMicrodata((element) => nearby.isAboutPage(element));
  const dayOrder = dayOrderOf(lang ?? tags.first(TAGS.locale, shortField), url);
  const sources: FieldSources = { tags, data, nearby, page, site, url, dayOrder };
  const published = readPublished(sources);
  const modified = readModified(sources);

  return {
    title: title ?? tags.first(TAGS.title, cleaned),
    lang,
    description: tags.first(TAGS.description, cleaned),
    headline: headlineOf(page, baseUrl),
    authors: readAuthors(sources, (published ?? modified) !== null)?.map(detach) ?? [],
    published,
    modified,
    siteName,
    canonical,
    image: tags.first(TAGS.image, address) ?? data.first('image', linkedImage),
    noindex: tags.contentsOf('robots').some((content) => NOINDEX.test(content)),
  };
}

// What a page declares about itself, read once for both the metadata and the main content.
import type { Page } from '../../core/layout/walk.js';
import { titleOf } from '../../core/parse/tree.js';
import type { DayOrder } from './calendar.js';
import { cleaned, shortField } from './field-text.js';
import { findHeadline, type Headline } from './headline.js';
import { LinkedData } from './linked-data.js';
import { MetaTags, TAGS } from './meta-tags.js';
import type { Nearby } from './nearby.js';
import { Site, Titles } from './titles.js';

const isText = (text: string | null) => text !== null;

/** No option that narrows or formats the text changes any of this, so all outputs agree on the main content. */
export class PageHead {
  /** The text of the `title` element. */
  readonly title: string | null;
  readonly tags: MetaTags;
  readonly data: LinkedData;
  readonly siteName: string | null;
  /** The page's address as it gives it, which may be relative. Empty if it gives none. */
  readonly url: string;
  readonly titles: Titles;
  readonly headline: Headline;

  constructor(page: Page) {
    const { metadata } = page.document;
    this.title = cleaned(titleOf(page.document));
    this.tags = new MetaTags(metadata);
    this.data = new LinkedData(metadata, shortField(this.title) ?? '');
    const { tags, data, title } = this;
    const field = (names: string[]) => tags.first(names, shortField);
    this.siteName = field(TAGS.siteName) ?? data.siteName ?? field(TAGS.applicationName);
    this.url = tags.canonical ?? tags.first(TAGS.url, String) ?? '';
    const declared = [data.first('headline', (value) => data.textOf(value)), field(TAGS.headline)].filter(isText);
    this.titles = new Titles(declared, shortField(title), new Site(this.siteName, this.url));
    this.headline = findHeadline(page, this.titles);
  }
}

/** All the places where a page may name its authors and dates. */
export interface FieldSources extends Pick<PageHead, 'tags' | 'data'> {
  nearby: Nearby;
  page: Page;
  site: Site;
  url: string;
  dayOrder: DayOrder;
}

/** The head is kept on the page, and so passes to each copy that is made of the page afterwards. */
export function headOf(page: Page & { head?: PageHead }): PageHead {
  page.head ??= new PageHead(page);
  return page.head;
}

/** The headline that the page shows, or else the one that it declares. `baseUrl` helps to tell the site's name. */
export function headlineOf(page: Page, baseUrl: string): string | null {
  const { headline, titles, siteName } = headOf(page);
  return headline.text ?? cleaned((baseUrl === '' ? titles : titles.on(new Site(siteName, baseUrl))).own[0]);
}

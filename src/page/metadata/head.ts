// What a page declares about itself, read once for both the metadata and the main content.
import type { Page } from '../../core/layout/walk.js';
import { titleOf } from '../../core/parse/tree.js';
import type { DayOrder } from './calendar.js';
import { cleaned, shortField } from './field-text.js';
import { findHeadline, type Headline, Titles } from './headline.js';
import { LinkedData } from './linked-data.js';
import { MetaTags, TAGS } from './meta-tags.js';
import type { Nearby } from './nearby.js';
import { Site } from './site.js';

/** No option that narrows or formats the text changes any of this, so all outputs agree on the main content. */
export class PageHead {
  /** The text of the `title` element. */
  readonly title: string | null;
  readonly tags: MetaTags;
  readonly data: LinkedData;
  readonly siteName: string | null;
  /** The page's address as it gives it, which may be relative. Empty if it gives none. */
  readonly url: string;
  readonly headline: Headline;

  constructor(page: Page) {
    const { document } = page;
    const title = cleaned(titleOf(document));
    const tags = new MetaTags(document.metadata);
    const data = new LinkedData(document.metadata, shortField(title) ?? '');
    this.title = title;
    this.tags = tags;
    this.data = data;
    this.siteName =
      tags.first(TAGS.siteName, shortField) ?? data.siteName ?? tags.first(TAGS.applicationName, shortField);
    this.url = tags.canonical ?? tags.first(TAGS.url, String) ?? '';
    this.headline = findHeadline(page, this.titlesOn(new Site(this.siteName, this.url)));
  }

  titlesOn(site: Site): Titles {
    const { tags, data, title } = this;
    const declared = [data.first('headline', (value) => data.textOf(value)), tags.first(TAGS.headline, shortField)];
    return new Titles(
      declared.filter((text) => text !== null),
      shortField(title),
      site,
    );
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

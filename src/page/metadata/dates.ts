import { dayInUrl, dayMeant, daysBetween } from './calendar.js';
import { TAGS } from './meta-tags.js';
import { LINES_IN_A_BYLINE } from './nearby.js';
import { DayReader } from './shown-dates.js';
import type { FieldSources } from './sources.js';

const LIKE_PUBLISHED =
  /publi(?:sh|cation).*(?:date|time|at$)|pub[-_.]?(?:date|time)|date.?publi|(?:published|created|issued)$|(?:creat|releas|post).*(?:date|time)|sailthru.date/i;
const LIKE_A_DATE = /(?:^p?|[.:]|display|erstellungs)dat(?:e|um)$/i;
const LIKE_MODIFIED = /modified|updated|lastmod/i;
const YEAR_FOLDER = /\/\d{4}\//;
const MOST_DAYS_APART = 7;

export function readPublished(sources: FieldSources): string | null {
  const { data, tags, nearby, url, dayOrder } = sources;
  const anyDay = new DayReader('published', sources);
  const near = (): string | null => dayInUrl(url) ?? nearby.first('below', anyDay, LINES_IN_A_BYLINE);
  const shown = (): string | null => near() ?? nearby.first('above', anyDay, LINES_IN_A_BYLINE);
  const declared = (value: unknown): string | null => dayMeant(data.stringOf(value), dayOrder, shown);
  const stated =
    data.first('datePublished', declared) ??
    tags.first(TAGS.published, declared) ??
    data.first('dateCreated', declared) ??
    data.first('uploadDate', declared);
  if (stated !== null) {
    // A post that is moved or put out again is stamped anew, but keeps its URL.
    const first = YEAR_FOLDER.test(url) ? near() : null;
    const isOlder = first !== null && daysBetween(first, stated) > MOST_DAYS_APART;
    return isOlder && url.includes(`/${first.slice(0, 4)}/`) ? first : stated;
  }
  return (
    dayInUrl(url) ??
    nearby.first('below', anyDay) ??
    nearby.first('above', anyDay) ??
    tags.firstLike(LIKE_PUBLISHED, declared) ??
    nearby.first('end', new DayReader('published', sources, true)) ??
    tags.firstLike(LIKE_A_DATE, declared)
  );
}

export function readModified(sources: FieldSources): string | null {
  const { data, tags, nearby, dayOrder } = sources;
  const inByline = (): string | null => nearby.first('below', new DayReader('modified', sources), LINES_IN_A_BYLINE);
  const declared = (value: unknown): string | null => dayMeant(data.stringOf(value), dayOrder, inByline);
  return (
    data.first('dateModified', declared) ??
    tags.first(TAGS.modified, declared) ??
    tags.firstLike(LIKE_MODIFIED, declared) ??
    inByline()
  );
}

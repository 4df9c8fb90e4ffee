import { dayInUrl, dayMeant } from './calendar.js';
import { TAGS } from './meta-tags.js';
import { LINES_IN_A_BYLINE } from './nearby.js';
import { dayInDateline, shownDay } from './shown-dates.js';
import type { Sources } from './sources.js';

const LIKE_PUBLISHED =
  /publi(?:sh|cation).*(?:date|time|at$)|pub[-_.]?(?:date|time)|date.?publi|(?:published|created|issued)$|(?:creat|releas|post).*(?:date|time)|sailthru.date/i;
const LIKE_A_DATE = /(?:^|[.:])date$/i;
const LIKE_MODIFIED = /modified|updated|lastmod/i;

export function readPublished(sources: Sources): string | null {
  const { data, tags, url, dayOrder } = sources;
  const inByline = (): string | null =>
    dayInUrl(url) ??
    shownDay('below', 'published', sources, LINES_IN_A_BYLINE) ??
    shownDay('above', 'published', sources, LINES_IN_A_BYLINE);
  const declared = (value: unknown): string | null => dayMeant(data.stringOf(value), dayOrder, inByline);
  return (
    data.first('datePublished', declared) ??
    tags.first(TAGS.published, declared) ??
    data.first('dateCreated', declared) ??
    data.first('uploadDate', declared) ??
    dayInUrl(url) ??
    shownDay('below', 'published', sources) ??
    shownDay('above', 'published', sources) ??
    tags.firstLike(LIKE_PUBLISHED, declared) ??
    tags.first(TAGS.created, declared) ??
    dayInDateline(sources) ??
    shownDay('end', 'published', sources) ??
    tags.firstLike(LIKE_A_DATE, declared)
  );
}

export function readModified(sources: Sources): string | null {
  const { data, tags, dayOrder } = sources;
  const inByline = (): string | null => shownDay('below', 'modified', sources, LINES_IN_A_BYLINE);
  const declared = (value: unknown): string | null => dayMeant(data.stringOf(value), dayOrder, inByline);
  return (
    data.first('dateModified', declared) ??
    tags.first(TAGS.modified, declared) ??
    tags.firstLike(LIKE_MODIFIED, declared) ??
    inByline()
  );
}

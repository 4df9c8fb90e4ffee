import type { Element } from '../parse/tree.js';
import { dayInUrl, dayOf, daysIn, localDayOf } from './calendar.js';
import { collapsed, firstOf, shownRuns } from './field-text.js';
import { type Clue, labelsOf, type Place } from './nearby.js';
import type { Source, Sources } from './sources.js';

type Event = 'published' | 'modified';

const PUBLISHED_TAGS = `article:published_time og:article:published_time og:published_time article:published
  datepublished citation_publication_date citation_date citation_online_date dcterms.issued dc.date.issued
  parsely-pub-date sailthru.date pubdate publishdate publish-date publish_date publication_date published_time
  dcterms.created dc.date.created datecreated`.split(/\s+/);
const UNSPECIFIC_TAGS = ['dc.date', 'dcterms.date', 'date'];
const MODIFIED_TAGS = `article:modified_time og:article:modified_time datemodified og:updated_time dcterms.modified
  dc.date.modified last-modified`.split(/\s+/);

const SAYS_MODIFIED =
  /update|modifi|edited|revised|reviewed|aktualis|geändert|änderung|bearbeitet|à jour|a[ck]?tualiz|aggiorna|bijgewerkt|обновл|更新/i;
const SAYS_PUBLISHED = /publi|posted|created|veröffentlicht|erstellt|pubblicat|geplaatst|опублик|发布|公開/i;
const NAMES_A_DATE = /date|datum|time|publi|posted/i;
const MENTIONS_A_DATE = /date(?!d)|datum|time|publi|posted|updated/i;
const LABEL_LENGTH = 30;
/** A date among more words than a byline has belongs to a sentence. */
const MOST_WORDS_BESIDE = 100;

function eventOf(label: string): Event {
  return SAYS_MODIFIED.test(label) && !SAYS_PUBLISHED.test(label) ? 'modified' : 'published';
}

/** The label of a date is what stands before it, which may be a short line of its own. */
function dayInLine(line: string, heading: string, event: Event, { dayOrder }: Sources): string | null {
  let from = 0;
  return firstOf(daysIn(line, dayOrder), ({ day, start, end }) => {
    const label = start === 0 ? heading : line.slice(Math.max(from, start - LABEL_LENGTH), start);
    from = end;
    return eventOf(label) === event && line.length - (end - start) <= MOST_WORDS_BESIDE ? day : null;
  });
}

function textBefore({ previous }: Element, { styles }: Sources): string {
  const node = previous !== null && !previous.isElement && previous.isBlank ? previous.previous : previous;
  if (node === null) return '';
  const text = node.isElement ? shownRuns(node, styles).join('') : node.chars;
  return text.trimEnd().slice(-LABEL_LENGTH).replace(/.*\d/s, '');
}

function dayInElement(element: Element, heading: string, event: Event, sources: Sources): string | null {
  const { name, attributes } = element;
  if (name !== 'time' && !attributes.mayMention(MENTIONS_A_DATE)) return null;
  const labels = labelsOf(element);
  const datetime = attributes.get('datetime');
  if (name !== 'time' && datetime === undefined && !NAMES_A_DATE.test(labels)) return null;
  const text = collapsed(shownRuns(element, sources.styles).join(' ')).trim();
  const stated = dayOf(datetime ?? attributes.get('content') ?? attributes.get('title'), sources.dayOrder);
  if (stated === null && !/\d/.test(text)) return null;
  const label = `${labels} ${textBefore(element, sources) || heading}`;
  if (stated !== null) return eventOf(`${label} ${text}`) === event ? stated : null;
  return dayInLine(text, label, event, sources);
}

function labelIn(clue: Clue | undefined): string {
  return typeof clue === 'string' && clue.length <= LABEL_LENGTH && !/\d/.test(clue) ? clue : '';
}

function shown(place: Place, event: Event): Source<string> {
  return (sources) =>
    sources.nearby.first(place, (clue, previous) => {
      if (typeof clue !== 'string') return dayInElement(clue, labelIn(previous), event, sources);
      if (!/\d/.test(clue) || (place === 'end' && !SAYS_PUBLISHED.test(clue) && !SAYS_MODIFIED.test(clue))) return null;
      return dayInLine(clue, labelIn(previous), event, sources);
    });
}

const inUrl: Source<string> = ({ url }) => dayInUrl(url);
const AS_SHOWN = [inUrl, shown('below', 'published'), shown('above', 'published')];

/** A time in UTC may fall on the day next to the one that the page shows, and then that one is meant. */
function declaredDay(value: unknown, event: Event, sources: Sources): string | null {
  const local = event === 'published' ? localDayOf(value) : null;
  const isShown = local !== null && firstOf(AS_SHOWN, (source) => source(sources)) === local;
  return isShown ? local : dayOf(value, sources.dayOrder);
}

function linked(property: string, event: Event): Source<string> {
  return (sources) => sources.data.first(property, (value) => declaredDay(value, event, sources));
}

function tagged(names: string[], event: Event): Source<string> {
  return (sources) => sources.tags.first(names, (content) => declaredDay(content, event, sources));
}

export const PUBLISHED: Source<string>[] = [
  linked('datePublished', 'published'),
  tagged(PUBLISHED_TAGS, 'published'),
  linked('dateCreated', 'published'),
  linked('uploadDate', 'published'),
  inUrl,
  shown('below', 'published'),
  shown('above', 'published'),
  tagged(UNSPECIFIC_TAGS, 'published'),
  shown('end', 'published'),
];

export const MODIFIED: Source<string>[] = [
  linked('dateModified', 'modified'),
  tagged(MODIFIED_TAGS, 'modified'),
  shown('below', 'modified'),
];

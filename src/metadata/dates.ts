import { collapseWhitespace, elementBefore } from '../parse/nearby.js';
import type { Element } from '../parse/tree.js';
import { textBefore } from '../style/line-text.js';
import { dayInUrl, dayOf, daysIn, localDayOf } from './calendar.js';
import { firstOf, isSentence, shownRuns } from './field-text.js';
import type { Clue, Place } from './nearby.js';
import type { Source, Sources } from './sources.js';

type Event = 'published' | 'modified';

const PUBLISHED_TAGS = `article:published_time og:article:published_time og:published_time article:published
  itemprop:datepublished datepublished citation_publication_date citation_date citation_online_date dcterms.issued dc.date.issued
  parsely-pub-date sailthru.date pubdate publishdate publish-date publish_date publication_date published_time
  dcterms.created dc.date.created itemprop:datecreated`.split(/\s+/);
const UNSPECIFIC_TAGS = ['dc.date', 'dcterms.date', 'date'];
const MODIFIED_TAGS =
  `article:modified_time og:article:modified_time itemprop:datemodified og:updated_time dcterms.modified
  dc.date.modified last-modified`.split(/\s+/);

const SAYS_MODIFIED =
  /update|modifi|edited|revised|reviewed|aktualis|geändert|änderung|bearbeitet|à jour|a[ck]?tualiz|aggiorna|bijgewerkt|обновл|更新/i;
const SAYS_PUBLISHED = /publi|posted|created|veröffentlicht|erstellt|pubblicat|geplaatst|опублик|发布|公開/i;
const SAYS_DATE = /date|datum|time|publi|posted/i;
const DIGIT = /\d/;
const CLUES_IN_A_BYLINE = 16;
const LABEL_LENGTH = 30;
/** A date beside more text than a byline has is about something else. */
const MOST_TEXT_BESIDE = 100;

function eventOf(label: string): Event {
  return SAYS_MODIFIED.test(label) && !SAYS_PUBLISHED.test(label) ? 'modified' : 'published';
}

function namesAnEvent(text: string): boolean {
  return SAYS_PUBLISHED.test(text) || SAYS_MODIFIED.test(text);
}

/** The label of a date is what stands before it in its line, or else `outerLabel`. */
function dayInLine(line: string, outerLabel: string, event: Event, { dayOrder }: Sources): string | null {
  let from = 0;
  return firstOf(daysIn(line, dayOrder), ({ day, start, end }) => {
    const label = line.slice(Math.max(from, start - LABEL_LENGTH), start);
    const isFirst = from === 0;
    from = end;
    if (line.length - (end - start) > MOST_TEXT_BESIDE || (isSentence(line) && !namesAnEvent(label))) return null;
    return eventOf(isFirst && !namesAnEvent(label) ? outerLabel : label) === event ? day : null;
  });
}

function dayInElement(element: Element, labels: string, event: Event, sources: Sources): string | null {
  const { attributes } = element;
  const text = collapseWhitespace(shownRuns(element, sources.page).join(' ')).trim();
  const value = attributes.get('datetime') ?? attributes.get('content') ?? attributes.get('title');
  const stated = dayOf(value, sources.dayOrder);
  if (stated === null && !DIGIT.test(text)) return null;
  const before = elementBefore(element)?.name === 'time' ? '' : textBefore(element).replace(/^.*\d/, '');
  const label = `${labels} ${before}`;
  if (stated === null) return dayInLine(text, label, event, sources);
  return eventOf(`${label} ${text}`) === event ? stated : null;
}

function mayBeADate(clue: Clue): boolean {
  return clue.element === null ? DIGIT.test(clue.line) : clue.element.name === 'time' || SAYS_DATE.test(clue.labels);
}

function dayInClue(clue: Clue, place: Place, event: Event, sources: Sources): string | null {
  if (!mayBeADate(clue)) return null;
  const { lineBefore } = clue;
  const label = lineBefore.length <= LABEL_LENGTH && !DIGIT.test(lineBefore) ? lineBefore : '';
  if (clue.element !== null) return dayInElement(clue.element, `${clue.labels} ${label}`, event, sources);
  // Far from the headline, and for a change, only a date that says what it is counts.
  if ((place === 'end' || event === 'modified') && !namesAnEvent(`${label} ${clue.line}`)) return null;
  return dayInLine(clue.line, label, event, sources);
}

function shown(place: Place, event: Event, mostClues?: number): Source<string> {
  return (sources) => sources.nearby.first(place, (clue) => dayInClue(clue, place, event, sources), mostClues);
}

const inUrl: Source<string> = ({ url }) => dayInUrl(url);
const AS_SHOWN = [
  inUrl,
  shown('below', 'published', CLUES_IN_A_BYLINE),
  shown('above', 'published', CLUES_IN_A_BYLINE),
];

/** A time in UTC may fall on the day next to the one that the page shows, and then that one is meant. */
function declaredDay(value: unknown, event: Event, sources: Sources): string | null {
  const day = dayOf(value, sources.dayOrder);
  const local = day !== null && event === 'published' ? localDayOf(day, value as string) : null;
  return local !== null && firstOf(AS_SHOWN, (source) => source(sources)) === local ? local : day;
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
  shown('below', 'modified', CLUES_IN_A_BYLINE),
];

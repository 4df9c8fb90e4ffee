import { collapseWhitespace, elementBefore } from '../parse/nearby.js';
import type { Element } from '../parse/tree.js';
import { textAfter, textBefore } from '../style/line-text.js';
import { type DayOrder, dayInUrl, dayOf, daysIn, localDayOf } from './calendar.js';
import { type Clue, Says } from './clues.js';
import { firstOf, isSentence, shownRuns } from './field-text.js';
import type { Place } from './nearby.js';
import type { Sources } from './sources.js';

type DaySource = (sources: Sources) => string | null;
type Field = 'published' | 'modified';
/** What a date is the date of. A paper's "Received" and a member's "Joined" are other things. */
type Event = Field | 'other';

const PUBLISHED_TAGS =
  `article:published_time og:article:published_time itemprop:datepublished citation_publication_date
  citation_date citation_online_date dcterms.issued dc.date.issued parsely-pub-date`.split(/\s+/);
const LIKE_PUBLISHED =
  /publi(?:sh|cation).*(?:date|time|at$)|pub[-_.]?(?:date|time)|date.?publi|(?:published|created|issued)$|(?:creat|releas|post).*(?:date|time)|sailthru.date/;
const LIKE_A_DATE = /(?:^|[.:])date$/;
const MODIFIED_TAGS = ['article:modified_time', 'og:article:modified_time', 'itemprop:datemodified'];
const LIKE_MODIFIED = /modified|updated|lastmod/;

const SAYS_MODIFIED =
  /update(?!s)|modifi|edited|revised|reviewed|aktualis|geändert|änderung|bearbeitet|à jour|a[ck]?tualiz|aggiorna|bijgewerkt|обновл|更新|修改|수정/i;
const SAYS_PUBLISHED =
  /publi|posted|created|written|veröffentlich|erstellt|geschrieben|verfasst|erschienen|\bstand\b|datum|\bdate ?:|pubblicat|geplaatst|опублик|[发發][布佈表]|时间|日期|公開|投稿|掲載|配信|입력|등록|작성/i;
const SAYS_OTHER =
  /received|accepted|accessed|retrieved|joined|registered|deadline|expires|abgerufen|registriert|注册/i;
/** In Japanese and Korean, the label may follow. */
const LABEL_AFTER = /^ ?(?:[(（].[)）] ?)?(?:\d\d?:\d\d ?)?(?:公開|更新|投稿|掲載|配信|发布|입력|수정)(?![日時时:：])/;
const BEFORE_DATELINE = /^$|[,(] ?(?:den |le )?$/;
const AFTER_DATELINE = /^\)? ?[-–—:/|(]|^[.)] \p{Lu}/u;
const LONGEST_DATELINE = 70;
const DIGIT = /[\d０-９]/;
const CLUES_IN_A_BYLINE = 16;
const LABEL_LENGTH = 30;
/** A date beside more text than a byline has is about something else. */
const MOST_TEXT_BESIDE = 100;

function eventOf(label: string): Event | null {
  if (SAYS_MODIFIED.test(label)) return /publi|posted/i.test(label) ? 'published' : 'modified';
  if (SAYS_PUBLISHED.test(label)) return 'published';
  return SAYS_OTHER.test(label) ? 'other' : null;
}

/** The first day in a line that is labelled as this event's. `unlabelled` is what a date without a label means here. */
function dayInLine(line: string, event: Event, unlabelled: Event | null, order: DayOrder): string | null {
  const days = daysIn(line, order);
  const labelsFollow = days.length > 0 && LABEL_AFTER.test(line.slice(days.at(-1)?.end));
  let from = 0;
  for (const { day, start, end } of days) {
    if (line.length - (end - start) > MOST_TEXT_BESIDE) return null;
    const label = labelsFollow
      ? (LABEL_AFTER.exec(line.slice(end))?.[0] ?? '')
      : line.slice(Math.max(from, start - LABEL_LENGTH), start);
    const implied = isSentence(line) ? null : from === 0 ? unlabelled : 'published';
    if ((eventOf(label) ?? implied) === event) return day;
    from = end;
  }
  return null;
}

/** The words just before an element, back to the last date, or else the label that follows it. */
function labelBeside(element: Element): string {
  const before = textBefore(element);
  const isLabelled = !DIGIT.test(before) && eventOf(before) !== null;
  const after = isLabelled ? undefined : LABEL_AFTER.exec(textAfter(element))?.[0];
  return after ?? (elementBefore(element)?.name === 'time' ? '' : before.replace(/^.*\d/, ''));
}

/** A time in UTC may fall on the day next to the one that the page shows, and then that one is meant. */
function dayMeant(timestamp: string | null | undefined, order: DayOrder, shownDay: () => string | null): string | null {
  const day = dayOf(timestamp, order);
  const local = day === null ? null : localDayOf(day, timestamp as string);
  return local !== null && shownDay() === local ? local : day;
}

function dayInElement(element: Element, label: string, event: Event, { page, dayOrder }: Sources): string | null {
  const { attributes } = element;
  const text = collapseWhitespace(shownRuns(element, page).join(' ')).trim();
  const value = attributes.get('datetime') ?? attributes.get('content') ?? attributes.get('title');
  const stated = dayMeant(value, dayOrder, () => dayOf(text, dayOrder));
  if (stated === null && !DIGIT.test(text)) return null;
  const outer = `${label} ${labelBeside(element)}`;
  if (stated === null) return dayInLine(text, event, eventOf(outer) ?? 'published', dayOrder);
  return (eventOf(`${outer} ${text}`) ?? 'published') === event ? stated : null;
}

function dayInClue(clue: Clue, place: Place, event: Event, sources: Sources): string | null {
  if (clue.element === null ? !DIGIT.test(clue.line) : !(clue.says & Says.Date)) return null;
  const { lineBefore } = clue;
  const label = lineBefore.length <= LABEL_LENGTH && !DIGIT.test(lineBefore) ? lineBefore : '';
  if (clue.element !== null) return dayInElement(clue.element, `${clue.labels} ${label}`, event, sources);
  // Far from the headline, only a date that says what it is counts.
  return dayInLine(clue.line, event, eventOf(label) ?? (place === 'end' ? null : 'published'), sources.dayOrder);
}

function bestOf(ranking: DaySource[], sources: Sources): string | null {
  return firstOf(ranking, (source) => source(sources));
}

function shown(place: Place, event: Event, mostClues?: number): DaySource {
  return (sources) => sources.nearby.first(place, (clue) => dayInClue(clue, place, event, sources), mostClues);
}

/** As in "Alby, 4 March 2026 – The quay has reopened." */
const inDateline: DaySource = ({ nearby, dayOrder }) => {
  const opening = nearby.opening.slice(0, LONGEST_DATELINE);
  const [first] = daysIn(opening, dayOrder);
  if (first === undefined) return null;
  return BEFORE_DATELINE.test(opening.slice(0, first.start)) && AFTER_DATELINE.test(opening.slice(first.end))
    ? first.day
    : null;
};

function speaksOfChange(clue: Clue): true | null {
  return SAYS_MODIFIED.test(clue.element === null ? clue.line : clue.labels) || null;
}

/** Most bylines mention no change, which is quicker to see than their dates are to read. */
const shownChange: DaySource = (sources) =>
  sources.nearby.first('below', speaksOfChange, CLUES_IN_A_BYLINE) &&
  shown('below', 'modified', CLUES_IN_A_BYLINE)(sources);

const inUrl: DaySource = ({ url }) => dayInUrl(url);
const AS_SHOWN = {
  published: [inUrl, shown('below', 'published', CLUES_IN_A_BYLINE), shown('above', 'published', CLUES_IN_A_BYLINE)],
  modified: [shownChange],
};

function declaredDay(value: string | null, event: Field, sources: Sources): string | null {
  return dayMeant(value, sources.dayOrder, () => bestOf(AS_SHOWN[event], sources));
}

function linked(property: string, event: Field): DaySource {
  return (sources) =>
    sources.data.first(property, (value) => declaredDay(sources.data.stringOf(value), event, sources));
}

function tagged(names: string[] | RegExp, event: Field): DaySource {
  return (sources) =>
    sources.tags.first(Array.isArray(names) ? names : sources.tags.namesLike(names), (content) =>
      declaredDay(content, event, sources),
    );
}

const PUBLISHED: DaySource[] = [
  linked('datePublished', 'published'),
  tagged(PUBLISHED_TAGS, 'published'),
  linked('dateCreated', 'published'),
  linked('uploadDate', 'published'),
  inUrl,
  shown('below', 'published'),
  shown('above', 'published'),
  tagged(LIKE_PUBLISHED, 'published'),
  tagged(LIKE_A_DATE, 'published'),
  inDateline,
  shown('end', 'published'),
];

const MODIFIED: DaySource[] = [
  linked('dateModified', 'modified'),
  tagged(MODIFIED_TAGS, 'modified'),
  tagged(LIKE_MODIFIED, 'modified'),
  shownChange,
];

export function readDates(sources: Sources): Record<Field, string | null> {
  return { published: bestOf(PUBLISHED, sources), modified: bestOf(MODIFIED, sources) };
}

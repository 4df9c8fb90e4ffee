// Chooses among the dates that a page declares and shows. Labels tell what a shown date is the date of.
import { maskOf } from '../../core/parse/attributes.js';
import { elementBefore } from '../../core/parse/nearby.js';
import { collapseWhitespace } from '../../core/parse/short-text.js';
import type { Element } from '../../core/parse/tree.js';
import { textAfter, textBefore } from '../../core/style/line-text.js';
import { type DayOrder, dayInUrl, dayMeant, dayOf, daysBetween, daysIn, mayHoldADay } from './calendar.js';
import { isSentence, labelsOf } from './field-text.js';
import type { FieldSources } from './head.js';
import { TAGS } from './meta-tags.js';
import type { LineReader, NearbyLine } from './nearby.js';
import { shownRuns } from './shown-text.js';

type Field = 'published' | 'modified';
/** What a date is the date of. A paper's "Received" and a member's "Joined" are other things. */
type Event = Field | 'other';

const SAYS_MODIFIED =
  /update(?!s)|modifi|edited|revised|reviewed|aktualis|geändert|änderung|bearbeitet|à jour|a[ck]?tualiz|aggiorna|bijgewerkt|обновл|更新|修改|수정/i;
const SAYS_PUBLISHED =
  /publi|posted|created|written|veröffentlich|erstellt|geschrieben|verfasst|erschienen|\bstand\b|datum|\bdate ?:|pubblicat|geplaatst|опублик|[发發][布佈表]|时间|日期|公開|投稿|掲載|配信|입력|등록|작성/i;
const SAYS_OTHER =
  /received|accepted|accessed|retrieved|joined|registered|deadline|expires|abgerufen|registriert|注册/i;
/** In Japanese and Korean, the label may follow. */
const LABEL_AFTER = /^ ?(?:[(（].[)）] ?)?(?:\d\d?:\d\d ?)?(?:公開|更新|投稿|掲載|配信|发布|입력|수정)(?![日時时:：])/;
const DIGIT = /[\d０-９]/;
const SAYS_DATE = /dat(?:e|um)|time|publi|posted|created|fecha|by-?line/i;
const STATING = maskOf('datetime', 'content', 'title');
/** A calendar leaf has a line for each part of its date. */
const LONGEST_PART = 4;
const LABEL_LENGTH = 30;
/** A date beside more text than a byline has is about something else. */
const MOST_TEXT_BESIDE = 100;
const LIKE_PUBLISHED =
  /publi(?:sh|cation).*(?:date|time|at$)|pub[-_.]?(?:date|time)|date.?publi|(?:published|created|issued)$|(?:creat|releas|post).*(?:date|time)|sailthru.date/i;
const LIKE_A_DATE = /(?:^p?|[.:]|display|erstellungs)dat(?:e|um)$/i;
const LIKE_MODIFIED = /modified|updated|lastmod/i;
const YEAR_FOLDER = /\/\d{4}\//;
const MOST_DAYS_APART = 7;
/** A byline is within so many lines of the headline. */
const LINES_IN_A_BYLINE = 8;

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
    // A timestamp beside a date for readers is one that a stylesheet hides.
    const isHidden = days.length > 1 && line[end] === 'T';
    if (!isHidden && (eventOf(label) ?? implied) === event) return day;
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

function valueStatedBy({ attributes }: Element): string | undefined {
  if (!attributes.mayHave(STATING)) return undefined;
  return attributes.get('datetime') ?? attributes.get('content') ?? attributes.get('title');
}

function statesADay(element: Element): boolean {
  return element.name === 'time' || DIGIT.test(valueStatedBy(element) ?? '');
}

function dayInElement(element: Element, label: string, event: Event, { page, dayOrder }: FieldSources): string | null {
  const text = collapseWhitespace(shownRuns(element, page).join(' ')).trim();
  const stated = dayMeant(valueStatedBy(element), dayOrder, () => dayOf(text, dayOrder));
  if (stated === null && !DIGIT.test(text)) return null;
  const outer = `${label} ${labelBeside(element)}`;
  if (stated === null) return dayInLine(text, event, eventOf(outer) ?? 'published', dayOrder);
  return (eventOf(`${outer} ${text}`) ?? 'published') === event ? stated : null;
}

function labelAbove({ before }: NearbyLine): string {
  return before.length <= LABEL_LENGTH && !DIGIT.test(before) ? before : '';
}

/** With `needsLabel`, a date must say what it is, or else lie in the month that the URL names. */
function dayReader(event: Field, sources: FieldSources, needsLabel = false): LineReader<string> {
  const { url, dayOrder } = sources;
  const lacksLabel = (words: string): boolean => event === 'modified' && !SAYS_MODIFIED.test(words);
  return {
    mayBeIn: ({ text, elements }) => text.length <= LONGEST_PART || mayHoldADay(text) || elements.some(statesADay),
    inElement(element, line) {
      const labels = labelsOf(element);
      const isDate = element.name !== 'meta' && (element.name.includes('time') || SAYS_DATE.test(labels));
      if (!isDate || lacksLabel(`${labels} ${line.before} ${line.text}`)) return null;
      return dayInElement(element, `${labels} ${labelAbove(line)}`, event, sources);
    },
    inText(line) {
      if (lacksLabel(`${line.before} ${line.text}`)) return null;
      const label = eventOf(labelAbove(line));
      const day = dayInLine(line.text, event, label ?? 'published', dayOrder);
      if (day === null || !needsLabel || url.includes(`/${day.slice(0, 4)}/${day.slice(5, 7)}/`)) return day;
      return dayInLine(line.text, event, label, dayOrder);
    },
  };
}

export function readPublished(sources: FieldSources): string | null {
  const { data, tags, nearby, url, dayOrder } = sources;
  const anyDay = dayReader('published', sources);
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
    nearby.first('end', dayReader('published', sources, true)) ??
    tags.firstLike(LIKE_A_DATE, declared)
  );
}

export function readModified(sources: FieldSources): string | null {
  const { data, tags, nearby, dayOrder } = sources;
  const inByline = (): string | null => nearby.first('below', dayReader('modified', sources), LINES_IN_A_BYLINE);
  const declared = (value: unknown): string | null => dayMeant(data.stringOf(value), dayOrder, inByline);
  const stated = data.first('dateModified', declared) ?? tags.first(TAGS.modified, declared);
  return stated ?? tags.firstLike(LIKE_MODIFIED, declared) ?? inByline();
}

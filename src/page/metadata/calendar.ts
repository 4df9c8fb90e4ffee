// Reads a day from text. No Date object parses a page's text, so the machine's zone, locale and clock play no part.
import { collapseWhitespace } from '../../core/parse/short-text.js';
import { lazyPattern, memoize } from '../../core/text/memoize.js';

/** In the form that dates use. A word names a month when it is the start of one of these. */
const MONTH_NAMES = [
  'january february march april may june july august september october november december',
  'januar februar märz april mai juni juli august september oktober november dezember',
  'jänner feber mrz',
  'janvier fevrier maerz avril mai juin juillet aout septembre octobre novembre decembre',
  'januari februari mrt',
  'január február március április május június július augusztus szeptember október november december',
  'janvier février mars avril mai juin juillet août septembre octobre novembre décembre',
  'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
  'janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro',
  'gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre',
  'januari februari maart april mei juni juli augustus september oktober november december',
  'januari februari marts april maj juni juli augusti september oktober november desember',
  'januari februari maret april mei juni juli agustus september oktober november desember',
  'stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia',
  'styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień',
  'leden únor březen duben květen červen červenec srpen září říjen listopad prosinec',
  'ledna února března dubna května června července srpna září října listopadu prosince',
  'ianuarie februarie martie aprilie mai iunie iulie august septembrie octombrie noiembrie decembrie',
  'tammikuuta helmikuuta maaliskuuta huhtikuuta toukokuuta kesäkuuta heinäkuuta elokuuta syyskuuta lokakuuta marraskuuta joulukuuta',
  'ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık',
  'января февраля марта апреля мая июня июля августа сентября октября ноября декабря',
  'январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь',
  'січень лютий березень квітень травень червень липень серпень вересень жовтень листопад грудень',
  'січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня',
];

/** 1 to 12, or 0. */
const monthCalled = memoize((word) => {
  const start = word.toLowerCase();
  for (const names of MONTH_NAMES) {
    const index = names.split(' ').findIndex((name) => name.startsWith(start));
    if (index !== -1) return index + 1;
  }
  return 0;
});

/** Which of two small numbers is the day, where the page's language tells. */
export type DayOrder = 'day-first' | 'month-first' | null;

/** Countries whose sites write English with the day first. */
const DAY_FIRST_HOST = /^https?:\/\/[^/?#]+\.(?:uk|ie|au|nz|in|sg|eu|de|at|ch|fr|es|it|nl|be|pt|br|ar|mx)(?:[/:?#]|$)/i;

export function dayOrderOf(lang: string | null, url: string): DayOrder {
  if (lang === null || /^en$/i.test(lang)) return DAY_FIRST_HOST.test(url) ? 'day-first' : null;
  if (/^(?:en[-_](?:ca|ph|za)$|zh|ja|ko|hu|fil|tl)/i.test(lang)) return null;
  return /^(?:en|es)[-_]us$/i.test(lang) ? 'month-first' : 'day-first';
}

/** Systems write time zero when they have no date. West of UTC it is the day before. */
const EPOCH = ['1970-01-01', '1969-12-31'];
const SHORTEST_MONTH = 28;
const EARLIEST_YEAR = 1600;
const LATEST_YEAR = 2199;

function day(year: number, month: number, date: number): string | null {
  if (year < EARLIEST_YEAR || year > LATEST_YEAR || month < 1 || month > 12 || date < 1) return null;
  if (date > SHORTEST_MONTH && date > new Date(Date.UTC(year, month, 0)).getUTCDate()) return null;
  const text = `${year}-${String(month).padStart(2, '0')}-${String(date).padStart(2, '0')}`;
  return EPOCH.includes(text) ? null : text;
}

function yearOf(digits: string): number {
  return digits.length > 2 ? +digits : +digits + (+digits < 70 ? 2000 : 1900);
}

/** The named groups of a pattern for days. */
type Parts = Partial<Record<'era' | 'year' | 'month' | 'date' | 'separator', string>>;

function dayFrom({ era, year = '', month = '', date }: Parts): string | null {
  const number = era === undefined ? yearOf(year.replace(/['’]/, '')) : Number(ERAS[era]) + (Number(year) || 1);
  return day(number, Number(month) || monthCalled(month), Number(date));
}

/** For three numbers, of which the first two may be the other way round. */
function numericDay({ date = '', separator, month = '', year = '' }: Parts, order: DayOrder): string | null {
  // 1.2.10 is a version.
  if (year.length === 2 && (separator === '-' || (separator === '.' && date.length + month.length < 4))) return null;
  const [dayFirst, monthFirst] = [day(yearOf(year), +month, +date), day(yearOf(year), +date, +month)];
  if (dayFirst === null || monthFirst === null || dayFirst === monthFirst) return dayFirst ?? monthFirst;
  if (separator === '.' || order === 'day-first') return dayFirst;
  return order === 'month-first' ? monthFirst : null;
}

/** The year before the first of each Japanese era, and of Taiwan's calendar. */
const ERAS: Record<string, number> = { 令和: 2018, 平成: 1988, 昭和: 1925, 民國: 1911, 民国: 1911 };

const LETTER = '[A-Za-zÀ-žЀ-ӿ]';
const MONTH = `(?<month>${LETTER}{3,12})`;
const DATE = '(?<date>\\d\\d?)';
/** C's asctime puts the time and its zone before the year, as in "Tue Mar 3 09:30:00 +0100 2020". */
const TIME = ' \\d\\d?:\\d\\d(?::\\d\\d)?(?: [a-z+-][\\w:+-]{0,8}){0,2}';
const FORMS = [
  `(?<!\\d)(?<year>\\d{4}) ?[-/.年년] ?(?<month>\\d\\d?) ?[-/.月월] ?${DATE}(?!\\d)[日일]?`,
  `(?<era>${Object.keys(ERAS).join('|')}) ?(?<year>\\d{1,3}|元) ?年 ?(?<month>\\d\\d?) ?月 ?${DATE}日?`,
  `(?<![\\d.])${DATE} ?(?<separator>[-/.|·]) ?(?<month>\\d\\d?) ?\\2 ?(?<year>\\d{4}|\\d\\d)(?!\\d|\\.\\d)`,
  `(?<!\\d)${DATE}(?: ?(?:st|nd|rd|th|er|[.º°]))?[ /-]?(?:de |of )?${MONTH}[.,]{0,2}[ /-]?(?:del? )?(?<year>\\d{4}|['’]\\d\\d|(?<=[ -])\\d\\d$)(?!\\d)`,
  `(?<![\\d,] ?)(?<year>\\d{4})\\.? ${MONTH}\\.? ${DATE}(?![\\d:]|,? \\d{4})`,
  `(?<!${LETTER})${MONTH}\\.?[ /]${DATE}(?: ?(?:st|nd|rd|th|\\.))?(?:${TIME})?(?: ?, ?|[ /])(?<year>\\d{4})(?!\\d)`,
].map((source) => lazyPattern(source, 'gi'));

const MAY_HOLD_A_DAY = /\d{4}|\d[./]\d\d?[./]\d|['’]\d\d|[a-z.][ -]\d\d$|[年０-９]/;
const FULL_WIDTH = /[－-９]/g;

export function mayHoldADay(text: string): boolean {
  return MAY_HOLD_A_DAY.test(text);
}

/** A day as `YYYY-MM-DD`, and where it stands in the text. */
type WrittenDay = { day: string; start: number; end: number };

/** Every day that a short text names, in order. */
export function daysIn(written: string, order: DayOrder): WrittenDay[] {
  const days: WrittenDay[] = [];
  if (!mayHoldADay(written)) return days;
  const text = written.replace(FULL_WIDTH, (char) => char.normalize('NFKC'));
  for (const form of FORMS) {
    const pattern = form();
    for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
      const parts: Parts = match.groups ?? {};
      const day = parts.separator === undefined ? dayFrom(parts) : numericDay(parts, order);
      if (day !== null) days.push({ day, start: match.index, end: pattern.lastIndex });
    }
  }
  return days.sort((a, b) => a.start - b.start);
}

type Written = string | null | undefined;

const LONGEST_VALUE = 100;
const ISO_DAY = /^(?<year>\d{4})-?(?<month>\d\d)-?(?<date>\d\d)(?:\D|$|\d{4}(?:\d\d)?$)/;

/** The day in a value that is meant to be one. */
export function dayOf(value: Written, order: DayOrder): string | null {
  if (!value || value.length > LONGEST_VALUE) return null;
  const iso = ISO_DAY.exec(value)?.groups;
  return iso ? dayFrom(iso) : (daysIn(collapseWhitespace(value), order)[0]?.day ?? null);
}

const DAY_IN_PATH =
  /^[^?#]*?[/_-]t?(?<year>(?:19|20)\d\d)([/_-]?)(?<month>\d\d|\d(?=\/)|[a-z]{3,9})(?:\2|\/)(?<date>\d\d|\d(?=\/))(?:[/_.?#-]|$)/i;

export function dayInUrl(url: string): string | null {
  const parts = DAY_IN_PATH.exec(url)?.groups;
  return parts ? dayFrom(parts) : null;
}

const HOUR = /(?<=[T ])\d\d(?=:)/;
const IN_UTC = /(?:Z|GMT|UTC|\+00:?00)$/;
/** From this hour in UTC it is the same day in Hawaii, and an hour later it is the next in New Zealand. */
const SAME_DAY_EVERYWHERE = '10';
const MILLISECONDS_IN_A_DAY = 86_400_000;

export function daysBetween(from: string, to: string): number {
  return from === to ? 0 : (Date.parse(to) - Date.parse(from)) / MILLISECONDS_IN_A_DAY;
}

/**
 * The day of a timestamp, or the neighbouring one if the page shows that. A time in UTC may be another day where it
 * was written, and what is filed late in the day may come out on the next.
 */
export function dayMeant(timestamp: Written, order: DayOrder, shownDay: () => string | null): string | null {
  const day = dayOf(timestamp, order);
  if (!timestamp || day === null) return null;
  const hour = HOUR.exec(timestamp)?.[0] ?? SAME_DAY_EVERYWHERE;
  const step = hour > SAME_DAY_EVERYWHERE ? 1 : hour < SAME_DAY_EVERYWHERE && IN_UTC.test(timestamp) ? -1 : 0;
  const shown = step === 0 ? null : shownDay();
  return shown !== null && daysBetween(day, shown) === step ? shown : day;
}

// Turns a byline into names.
import { shortField } from './field-text.js';

const BY = 'by|von|par|por|di|door|av|af|przez';
const DONE = `written posted published authored reported submitted started story words text article geschrieben verfasst
  veröffentlicht publiziert erstellt gepostet artikel beitrag gastbeitrag kolumne kommentar écrit publié rédigé
  escrito publicado scritto geschreven`.replace(/\s+/g, '|');
const AUTHOR = 'author(?:s|\\(s\\))?|autor(?:in|en|a|e|es)?|auteure?s?|автор|作者';
const LABEL = `(?:(?:eine? )?(?:${DONE}) )?(?:${BY})(?: ?: ?| )|(?:${AUTHOR}|text(?: (?:&|und|and) \\w+)?) ?[:：] ?`;

const ONLY_LABEL = new RegExp(`^(?:(?:(?:${DONE}) )?(?:${BY})|${AUTHOR})[ :]*$`, 'i');
/** "Di" is an Italian "by", but also opens surnames and is a given name, as "Von" is. */
const LEADING_LABEL = new RegExp(`^[-–—|·•/, ]*(?:${LABEL}|(?:${AUTHOR}) )?`, 'i');
/** A label at the start of a line, or after a date or a separator. */
const BYLINE = new RegExp(`(?:^|[\\d|·•–—/,] ?|Uhr |[ap]m )(?:${LABEL})(?=\\S)`, 'i');

/** Where the names end, and a date, a section or an employer begins. */
const AFTER_NAMES = / ?[|·•»]| [-–—/] | \([^)]*\)?$/;
const AFTER_NAMES_IN_A_SENTENCE =
  / (?:on|am|in|at|for|für|le|vom|from|is|ist)(?: |$)| (?:[Pp]ublished|[Pp]osted|[Uu]pdated|Last|[Rr]eviewed|[Ee]dited|[Vv]eröffentlicht|[Aa]ktualisiert)\b|,? (?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? )?\d/;
const BETWEEN_NAMES = / ?[,;、] ?(?:and |und )?| (?:and|und|et|och|og|и|&) /;
const NOT_A_NAME = new RegExp(
  `https?:|www\\.|@|[{}<>=?!©:]|^/|^[^\\p{L}]*$|^(?:${DONE}|about|updated|reviewed|edited)\\b|^(?:admin|administrator|unknown|null|none|undefined|no author)$`,
  'iu',
);
const ROLE =
  /\b(?:editor|writer|reporter|correspondent|contributor|manager|director|founder|ceo|expert|specialist|analyst|redakteur(?:in)?)\b/i;
/** Capitalised words, with particles such as "van der" between them. */
const CAPITALISED = /^(?:[\p{Lu}\p{Lo}]\S* (?:\p{Ll}{1,3} ){0,2}){0,4}[\p{Lu}\p{Lo}]\S*$/u;
const SURNAME_FIRST = /^\p{Lu}[^\s,]*, \p{Lu}\p{Ll}*\.?(?: \p{Lu}\.?)*$/u;
const LONGEST_NAME = 80;
const MOST_WORDS = 7;

function isName(text: string): boolean {
  return text.length <= LONGEST_NAME && !NOT_A_NAME.test(text) && text.split(' ').length <= MOST_WORDS;
}

/** What follows a name after a comma may be a degree, a town or a job. */
function isFurtherName(text: string): boolean {
  return !ROLE.test(text) && /[^\0-\u024f]|\S \S/.test(text);
}

function split(list: string): string[] {
  if (SURNAME_FIRST.test(list)) return [list];
  const parts = list.split(BETWEEN_NAMES).map((part) => part.replace(/[ ,:/–—-]+$/, ''));
  const [first = '', ...others] = parts;
  if (!isName(first)) return [];
  // "Food and Drug Administration" is one name.
  if (others.length === 1 && !list.includes(',') && isFurtherName(first) !== isFurtherName(others[0] as string)) {
    return isName(list) ? [list] : [];
  }
  return [first, ...others.filter((part) => isName(part) && (isFurtherName(part) || !first.includes(' ')))];
}

function withoutLabel(byline: string): string {
  return shortField(byline)?.replace(LEADING_LABEL, '').split(AFTER_NAMES, 1)[0] ?? '';
}

/** The names in a value that holds nothing else, such as a meta tag's. */
export function declaredNames(value: string): string[] {
  return split(withoutLabel(value));
}

/** The names in visible text, which must look like names: capitalised, or a single word as user names are. */
export function shownNames(byline: string): string[] {
  const [list = ''] = withoutLabel(byline).split(AFTER_NAMES_IN_A_SENTENCE, 1);
  return isLabel(list) ? [] : split(list).filter((name) => CAPITALISED.test(name) || !list.includes(' '));
}

export function isLabel(line: string): boolean {
  return ONLY_LABEL.test(line);
}

/** The names in a line that says "By …", where nothing else tells that it is a byline. */
export function namesAfterLabel(line: string): string[] {
  const match = BYLINE.exec(line);
  if (match === null) return [];
  const names = shownNames(line.slice(match.index + match[0].length).replace(/(?<=\p{Ll}{3})\.$/u, ''));
  return names.filter((name) => CAPITALISED.test(name));
}

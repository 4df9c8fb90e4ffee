// Turns a byline into names.
import { isSentence, shortField } from './field-text.js';

const BY = 'by|von|par|por|di|door|av|af|przez';
const DONE = `written posted published authored reported submitted started story words text article geschrieben verfasst
  veröffentlicht publiziert erstellt eingestellt gepostet artikel beitrag gastbeitrag kolumne écrit publié rédigé
  escrito publicado scritto geschreven`.replace(/\s+/g, '|');
const AUTHOR = 'author(?:s|\\(s\\))?|autor(?:in|en|a|e|es)?|auteure?s?|автор|作者';
const LABEL = `(?:(?:eine? )?(?:${DONE}) )?(?:${BY})(?: ?: ?| )|(?:${AUTHOR}|text(?: (?:&|und|and) \\w+)?) ?[:：] ?`;

const ONLY_LABEL = new RegExp(`^(?:(?:(?:${DONE}) )?(?:${BY})|${AUTHOR})[ :]*$`, 'i');
const LEADING_LABEL = new RegExp(`^[-–—|·•●/, ]*(?:${LABEL}|(?:${AUTHOR}) )?`, 'i');
/** A label at the start of a line, or after a date or a separator. */
const BYLINE = new RegExp(`(?:^|[\\d|·•●–—/,] ?|Uhr |[ap]m )(?:${LABEL})(?=\\S)`, 'i');
/** In a value that is only a name, "Di" and "Von" before a single word belong to it. */
const LOOKS_LIKE_A_LABEL = /^(?:Di|Von|Par|Por) \S+$/;

/** Where the names end, and a date, a section or an employer begins. */
const AFTER_NAMES = / ?[|·•●»]| [-–—/] | \([^)]*\)?$/;
const AFTER_NAMES_IN_A_SENTENCE =
  / (?:on|am|in|at|for|für|le|vom|from|is|ist)(?: |$)| (?:[Pp]ublished|[Pp]osted|[Uu]pdated|Last|[Rr]eviewed|[Ee]dited|[Vv]eröffentlicht|[Aa]ktualisiert)\b/;
const DATE_AND_ON =
  /(?:^|,? )(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]*day)?,? )?(?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? )?\d.*/;
const BETWEEN_NAMES = / ?[,;、] ?(?:and |und )?| (?:and|und|et|y|e|en|och|og|i|и|&) /;
const NOT_A_NAME =
  /https?:|www\.|@|[{}<>=?!©:]|^\/|^[ -@]*$|^(?:admin|administrator|unknown|null|none|undefined|no author)$/i;
const NOT_A_SHOWN_NAME = new RegExp(`^(?:${DONE}|about|updated|reviewed|edited|more|all|view|follow)(?: |$)`, 'i');
const ROLE =
  /\b(?:editor|writer|reporter|correspondent|contributor|manager|director|founder|ceo|expert|specialist|analyst|redakteur(?:in)?)\b/i;
const CAPITALISED_WORD =
  /^(?:[("“]?[\p{Lu}\p{Lo}]|d['’]|al-|(?:v[ao]n|de[lnr]?|d[aiou]s?|l[ae]|te[nr]|zu|bin|of|the|and|y|&)$)/u;
const SURNAME_FIRST = /^\p{Lu}[^\s,]*, \p{Lu}\p{Ll}*\.?(?: \p{Lu}\.?)*$/u;
const LONGEST_NAME = 80;
const MOST_WORDS = 7;

function isName(text: string): boolean {
  return text.length <= LONGEST_NAME && !NOT_A_NAME.test(text) && text.split(' ').length <= MOST_WORDS;
}

function isCapitalised(name: string): boolean {
  return name.split(' ').every((word) => CAPITALISED_WORD.test(word));
}

/** What follows a name after a comma may be a degree, a town or a job. Scripts beyond Latin may need no space. */
function isFullName(text: string): boolean {
  return !ROLE.test(text) && /[\u0250-\uffff]{2}|\S \S/.test(text);
}

function split(list: string): string[] {
  const [first = '', ...others] = list.split(BETWEEN_NAMES).map((part) => part.replace(/[ ,:/–—-]+$/, ''));
  if (!isName(first)) return [];
  if (others.length === 0) return [first];
  // "Vale, Robin" and "Food and Drug Administration" are one name each.
  const isOne = list.includes(',')
    ? SURNAME_FIRST.test(list)
    : others.length === 1 && !list.includes(';') && first.includes(' ') !== others[0]?.includes(' ');
  if (isOne) return isName(list) ? [list] : [];
  const job = others.findIndex((part) => ROLE.test(part));
  // A job may be followed by an employer, but not where an "and" shows that the list goes on.
  const listed = job === -1 || / (?:and|&) /.test(list) ? others : others.slice(0, job);
  return [first, ...listed.filter((part) => isName(part) && (isFullName(part) || !first.includes(' ')))];
}

function withoutLabel(text: string): string {
  return text.replace(LEADING_LABEL, '').split(AFTER_NAMES, 1)[0] ?? '';
}

/** The names in a value that holds nothing else, such as a meta tag's. */
export function declaredNames(value: string | null): string[] {
  const text = shortField(value);
  if (text === null) return [];
  return split(LOOKS_LIKE_A_LABEL.test(text) ? text : withoutLabel(text));
}

/** The names in visible text, which must look like names: capitalised, or a single word as user names are. */
export function shownNames(byline: string | undefined): string[] {
  const [names = ''] = withoutLabel(shortField(byline) ?? '').split(AFTER_NAMES_IN_A_SENTENCE, 1);
  const list = names.replace(DATE_AND_ON, '');
  if (isLabel(list) || NOT_A_SHOWN_NAME.test(list)) return [];
  return split(list).filter((name) => !list.includes(' ') || isCapitalised(name));
}

export function isLabel(line: string): boolean {
  return ONLY_LABEL.test(line);
}

/** The names in a line that says "By …", where nothing else tells that it is a byline. */
export function namesAfterLabel(line: string): string[] {
  const match = BYLINE.exec(line);
  if (match === null || (isSentence(line) && !NOT_A_SHOWN_NAME.test(line))) return [];
  return shownNames(line.slice(match.index + match[0].length).replace(/(?<=[a-z]{3})\.$/, '')).filter(isCapitalised);
}

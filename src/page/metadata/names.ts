// Turns a byline into names.
import { lazyPattern } from '../../core/text/memoize.js';
import { isSentence, shortField } from './field-text.js';

/** Alternatives in a regular expression. */
function anyOf(words: string): string {
  return `(?:${words.split(/\s+/).join('|')})`;
}

const BY = anyOf('by von par por di door av af przez oleh');
const POSTED = anyOf('posted published veröffentlicht gepostet geschrieben publié publicado pubblicato');
const DONE =
  anyOf(`${POSTED} written authored reported submitted started created compiled prepared contributed story words
  text article post recipe review report reporting analysis verfasst publiziert erstellt eingestellt gespeichert
  [a-z]{0,12}(?:artikel|beitrag|bericht|kommentar|kritik) kolumne interview rezension analyse reportage essay glosse
  nachruf rezept écrit rédigé posté recueillis escrito postado scritto cura opublikowane napisane geschreven skrevet skriven`);
const AUTHOR = anyOf(`author(?:s|\\(s\\))? autor(?:[*:/]?in(?:nen)?|en|a|es?|\\([ei]n\\))? auteure?s? verfasser(?:in)?
  writer yazar автор 作者 著者 筆者 執筆者? 撰文 记者 記者 작성자 글쓴이`);
const WORK = '(?:te(?:x|ks)t[oe]?|words)(?:(?: (?:&|und|and) |/)\\w+)?';
const SUBJECT = '(?:eine?|an?|guest|a guest|blog|propos|(?:this|dieser) \\w+ (?:was|wurde))';
const LABEL = [
  `(?:${SUBJECT} )?(?:(?:${DONE}|${WORK}|${POSTED} (?:in|on|am|unter) .{1,60}?) )?${BY}(?: ?: ?| )(?:unsere[mr] \\S+ )?`,
  `(?:${AUTHOR}|${WORK}) ?[:：] ?`,
  '(?:das (?:gespräch|interview) führten?|die fragen stellten?|aus \\S+ berichte[nt]) ',
  '文 ?[/／|｜：] ?',
].join('|');

const ONLY_LABEL = new RegExp(`^(?:(?:${DONE} )?${BY}|(?:about the |über d\\w\\w )?${AUTHOR})[ :：]*$`, 'i');
const LEADING_LABEL = new RegExp(`^[-–—|·•●/, ]*(?:${LABEL}|${AUTHOR} )?`, 'i');
/** A label at the start of a line, or after a date or a separator. */
const BYLINE = new RegExp(`(?:^|[\\d|·•●–—/,(（\\u4e00-\\u9fff] ?|Uhr |[ap]\\.?m\\.? | - )(?:${LABEL})(?=\\S)`, 'i');
const BARE_BY = new RegExp(`^\\W*\\d?\\W*${BY} $`, 'i');
/** In a value that is only a name, "Di" and "Von" before a single word belong to it. */
const LOOKS_LIKE_A_LABEL = /^(?:Di|Von|Par|Por) \S+$/;

/** Where the names end, and a date, a section or an employer begins. */
const AFTER_NAMES = / ?[|｜·•●⋅»]| [-–—] | \([^)]*\)?$| <| [^ \da-z][^ ]{1,20}[:：]/;
const AFTER_NAMES_IN_A_SENTENCE =
  / (?:on|am|in|at|for|für|le|el|em|il|op|vom|from|is|ist|unter|under|avec)(?: |$)| (?:[Pp]ublished|[Pp]osted|[Uu]pdated|Last|[Rr]eviewed|[Ee]dited|[Vv]eröffentlicht|[Aa]ktualisiert|Erstellt|Lesezeit|In|Mis|Redakteur(?:in)?)\b| Publi[ée]|(?<=[a-z]{4})\. /;
const DATE_AND_ON =
  /(?:^|,? )(?:(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?,? |(?:(?:Mon|Diens|Donners|Frei|Sams|Sonn)tag|Mittwoch),? (?:den )?)?(?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? )?\d(?![a-z] ).*/;
const ASIDE = / \([^()]*\)(?=,| [au]nd )/g;
const BETWEEN_NAMES = / ?[,、，] ?(?:and |und |& )?| (?:and|und|et|y|e|en|och|og|i|и|&) /;
/** Unlike a comma, these never stand inside a name. */
const BETWEEN_ENTRIES = / ?; ?(?:and )?| \/ /;
const BETWEEN_CITED_NAMES = /,? (?:and|&) |(?<=\.), /;
const NOT_A_NAME =
  /https?:|www\.|copyright|@|[{}<>=?!©:：]|^\/|^[ -@]*$|^(?:admin|administrator|unknown|null|none|undefined|no author|name)$/i;
const NOT_A_SHOWN_NAME = new RegExp(
  `^(?:${DONE}|about|über|updated|last|letzte|reviewed|edited|more|mehr|weitere|quelle|website|homepage|all|alle|view|see|read|follow|subscribe|visit|share|contact|profile|author['’]s|our|meet|log|sign|my)(?: |$)`,
  'i',
);
const ROLE =
  /\b(?:editor|writer|reporter|correspondent|contributor|columnist|manager|director|president|professor|engineer|founder|ceo|expert|specialist|analyst|staff|journalist[ae]?|autor(?:in)?)\b|(?:redakt(?:eur|ion)|korrespondent|studio )/i;
const ORGANISATION =
  /\b(?:Department|Ministry|Office|Bureau|Agency|Administration|Authority|Commission|Committee|Council|Institut[eo]?|Universi\S+|College|School|Academy|Cent(?:er|re)s?|Association|Society|Federation|Foundation|Trust|Museum|Library|Services?|Company|Inc|Ltd|LLC|GmbH)\b|(?:[Mm]inisterium|[a-z]{4}samt|anstalt|[Vv]erband|[Gg]esellschaft|[Ss]tiftung)\b/;
const LEGAL_FORM = /, (?:Inc|Ltd|LLC)\.?$/;
const PARTICLE = 'v[ao]n|de[lnr]?|d[aiou]s?|l[ae]|te[nr]|zu|bin';
const capitalisedWord = lazyPattern(
  `^(?:[("“]?[\\p{Lu}\\p{Lo}\\d]|d['’]|al-|[a-z]{1,4}\\.$|(?:${PARTICLE}|of|the|and|y|&)$)`,
);
/** One family name, then given names or initials. Two capitals in a row would be a degree. */
const familyNameFirst = lazyPattern(
  `^(?:(?:${PARTICLE}) )*\\p{Lu}[^\\s,]*,(?: \\p{Lu}(?:[\\p{Ll}.-][\\p{L}.-]*)?){1,3}$`,
);
const LONGEST_LABEL = 24;
const LONGEST_NAME = 80;
const MOST_WORDS = 9;

function isName(text: string): boolean {
  return text.length <= LONGEST_NAME && !NOT_A_NAME.test(text) && text.split(' ').length <= MOST_WORDS;
}

function isCapitalised(name: string): boolean {
  return !/^[a-z]+$/.test(name) && name.split(' ').every((word) => capitalisedWord().test(word));
}

/** Scripts beyond Latin may need no space. */
function isFullName(text: string): boolean {
  return /[\u0250-\uffff]{2}|\S \S/.test(text);
}

function isJobOrEmployer(text: string): boolean {
  return ROLE.test(text) || ORGANISATION.test(text);
}

/** "Oars, Inc." and "Food and Drug Administration" are one name each. */
function isOneName(list: string, first: string, others: string[]): boolean {
  if (ORGANISATION.test(first)) return true;
  if (list.includes(',')) return others.length === 1 && LEGAL_FORM.test(list);
  return others.length === 1 && (ORGANISATION.test(list) || isFullName(first) !== isFullName(others[0] as string));
}

function namesInEntry(list: string): string[] {
  const cited = list.includes(',') ? list.split(BETWEEN_CITED_NAMES) : [];
  const isCited = (name: string): boolean => familyNameFirst().test(name) && !isJobOrEmployer(name);
  if (cited.length > 0 && cited.every(isCited)) return cited.filter(isName);
  const [first = '', ...others] = list.split(BETWEEN_NAMES).map((part) => part.replace(/[ ,:/–—-]+$/, ''));
  if (!isName(first)) return [];
  if (others.length === 0) return [first];
  if (isOneName(list, first, others)) return isName(list) ? [list] : [];
  const job = others.findIndex(isJobOrEmployer);
  // A job may be followed by an employer, but not where an "and" shows that the list goes on.
  const listed = job === -1 || / (?:and|&) /.test(list) ? others : others.slice(0, job);
  // A single word after a full name is a degree or a town.
  const isAuthor = (part: string): boolean =>
    isName(part) && !isJobOrEmployer(part) && (isFullName(part) || !first.includes(' '));
  return [first, ...listed.filter(isAuthor)];
}

function namesIn(list: string): string[] {
  const [first = '', ...others] = list.split(BETWEEN_ENTRIES);
  const isAuthor = (name: string): boolean => !isJobOrEmployer(name) && (isFullName(name) || !isFullName(first));
  return [...namesInEntry(first), ...others.flatMap(namesInEntry).filter(isAuthor)];
}

function withoutLabel(text: string): string {
  return text.replace(LEADING_LABEL, '').split(AFTER_NAMES, 1)[0] ?? '';
}

/** The names in a value that holds nothing else, such as a meta tag's. */
export function declaredNames(value: string): string[] {
  const text = shortField(value);
  if (text === null) return [];
  return namesIn(LOOKS_LIKE_A_LABEL.test(text) ? text : withoutLabel(text));
}

/** For a value that names one author, whatever commas and "and"s it has. */
export function wholeName(value: string): string[] {
  const text = withoutLabel(shortField(value) ?? '');
  return isName(text) ? [text] : [];
}

/** A citation has one "Family, Given" to a tag, where each part may be several words. */
export function citedNames(value: string): string[] {
  return /^[^,;]+,[^,;]+$/.test(value) && !/ and /.test(value) ? wholeName(value) : declaredNames(value);
}

/** The names in visible text, which must look like names: capitalised, or a single word as user names are. */
export function shownNames(byline: string | undefined): string[] {
  const [names = ''] = withoutLabel(shortField(byline) ?? '').split(AFTER_NAMES_IN_A_SENTENCE, 1);
  const list = names.replace(DATE_AND_ON, '').replace(ASIDE, '');
  if (isLabel(list) || NOT_A_SHOWN_NAME.test(list)) return [];
  return namesIn(list).filter((name) => !list.includes(' ') || isCapitalised(name));
}

export function isLabel(line: string): boolean {
  return line.length <= LONGEST_LABEL && ONLY_LABEL.test(line);
}

/** The names in a line that says "By …", where nothing else tells that it is a byline. */
export function namesAfterLabel(line: string): string[] {
  const match = BYLINE.exec(line);
  if (match === null || (isSentence(line) && !NOT_A_SHOWN_NAME.test(line))) return [];
  const names = shownNames(line.slice(match.index + match[0].length).replace(/(?<=[a-z]{3})\.$|[)）]$/, ''));
  // A login name in lower case needs more than a bare "by", which begins many other phrases.
  return BARE_BY.test(match[0]) && !/\d{4}/.test(line) ? names.filter(isCapitalised) : names;
}

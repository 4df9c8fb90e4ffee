// The line with which a client introduces an earlier message: "On …, … wrote:".
// A writer leads into a quotation in much the same way, so this only says how sure it is.
import { lazyPattern } from '../../core/text/memoize.js';
import { MailPart } from '../conventions/replies.js';
import { type Clue, type Clues, Quote } from './clues.js';
import { LEADS_IN, PERSONAL, WROTE } from './phrases.js';
import { ADDRESS, DATE, ENDS_IN_COLON, endsSentence, hasProse, TIME, TITLE } from './shapes.js';

export enum Certainty {
  None,
  /** Enough ahead of a quotation that the client has marked. */
  Faint,
  /** Enough ahead of lines led by ">" that open or end the message. */
  Slight,
  /** Enough ahead of a blockquote that opens or ends the message. */
  Weak,
  /** Enough ahead of any quotation. */
  Likely,
  /** Enough by itself. */
  Certain,
}

const MOST_LINES = 4;
/** An address as a client writes it: in brackets after a name, or in the name's place. */
const SENDER = /[<[(] ?[^\s@<[(]+@[^\s@]|^\S+@|@\S+ ?[:：]$/;
const OPENS_WITH_DATE = lazyPattern(String.raw`^(?:\S+ ){0,3}\S*\p{Nd}`);
/** "… 11:05, Kit", but not "… 11:05 with Kit". */
const NAME_AFTER_TIME = lazyPattern(String.raw`\d[:.]\d\d(?: [AP]M)?(?:, | )(?![AP]M\b)\P{Ll}`);
/** "… 2026, Kit" or "… 09:14 ysgrifennodd Kit". "Error on 3 March 2026 at 02:30:" names nobody. */
const NAME_AFTER_DATE = lazyPattern(
  String.raw`\d\S*(?: [AP]M)?, [^\d\p{Lu}\p{Lo}]*[\p{Lu}\p{Lo}]\D*$|\d[:.]\d\d\D* \p{Lu}\p{Ll}\D*$`,
);
/** "the courier" after the date or "The bank" ahead of it, where a client puts only a name. A gap is left of the verb. */
const PHRASE_FOR_NAME = lazyPattern(String.raw`\d\D* \p{Ll}{2,} +\p{L}\D*$|^\D* \p{Ll}+ {2}`);
/** The same where the verb is not known, and so may be one of the small words. */
const SMALL_WORDS_AFTER_DATE = lazyPattern(String.raw`\d\D* \p{Ll}+ \p{Ll}\D*$`);
/** The writer's last words, run into the client's line. */
const EARLIER_WORDS = lazyPattern(
  String.raw`\p{L}(?:[?!] |。)|\p{Ll}{5}\. \p{Lu}|\p{L}\P{L}{1,8}(?:On|Am|Le|El|Em|Op|Il) (?:[^\s@]+ ){0,2}\d`,
);
/** A year alone, as in "Office 2021", dates no message. */
const TWO_NUMBERS = lazyPattern(String.raw`\p{Nd}\P{Nd}+\p{Nd}`);

function factsOf(text: string): Record<'verb' | 'date' | 'time' | 'address', boolean> {
  const date = DATE().test(text) && TWO_NUMBERS().test(text);
  return { verb: WROTE().test(text), date, time: TIME().test(text), address: ADDRESS.test(text) };
}

function certaintyOf(text: string, isMarked: boolean): Certainty {
  const { verb, date, time, address } = factsOf(text);
  const facts = Number(verb) + Number(date) + Number(time) + Number(address);
  // A sender's name, such as "Kit from the shop", can read as prose. The client's mark outweighs that.
  const least = isMarked && facts >= 2 ? Certainty.Likely : Certainty.None;
  if (EARLIER_WORDS().test(text)) return least;
  if (PERSONAL().test(text) || hasProse(text.replace(WROTE(), '0'))) {
    const isLongName = verb && date && NAME_AFTER_TIME().test(text) && !PERSONAL().test(text);
    return Math.max(least, isLongName ? Certainty.Slight : facts === 4 ? Certainty.Faint : Certainty.None);
  }
  if (!ENDS_IN_COLON.test(text) && !TITLE.test(text))
    return date && (verb || /^\d.*>$/.test(text)) && !endsSentence(text) ? Math.max(least, Certainty.Weak) : least;
  const hasSender = address && SENDER.test(text);
  const isStamp = time && hasSender && OPENS_WITH_DATE().test(text) && NAME_AFTER_TIME().test(text);
  if (!verb && !isStamp && !isMarked && LEADS_IN.test(text)) return Certainty.None;
  if (facts === 4 || (date && address && text.includes('<') && (verb || (isStamp && /> ?[:：]$/.test(text)))))
    return Certainty.Certain;
  if (isMarked || (verb && hasSender) || (date && time && (verb || hasSender))) return Certainty.Likely;
  const isTelling = (verb ? PHRASE_FOR_NAME : SMALL_WORDS_AFTER_DATE)().test(text.replace(WROTE(), ''));
  if ((date || time) && (hasSender || (verb && !isTelling))) return Certainty.Weak;
  if (/@\S+>|^\S+@/.test(text) || (date && !isTelling && NAME_AFTER_DATE().test(text))) return Certainty.Slight;
  return verb || hasSender || (date && time) ? Certainty.Faint : Certainty.None;
}

const SHORTEST_WRAPPED = 40;
const OPENS_WITH_YEAR = /^20\d\d,? \D*\d\d?[:.]\d\d/;

/** Whether a line is the start of the attribution that `rest` ends, and not the writer's last line above a whole one. */
function isFirstPart(line: string, rest: string): boolean {
  const [above, below] = [factsOf(line), factsOf(rest)];
  if (endsSentence(line) && !above.address) return false;
  const isCutAtVerb = rest.search(WROTE()) === 0 && rest[0] === rest[0]?.toLowerCase();
  if (line.endsWith('<') || (rest.startsWith('<') && line.length >= SHORTEST_WRAPPED)) return true;
  if (OPENS_WITH_YEAR.test(rest) && OPENS_WITH_DATE().test(line)) return true;
  if (below.date && (below.verb || below.address) && !isCutAtVerb) return false;
  const isOfDate = above.verb || OPENS_WITH_DATE().test(line) || (above.time && line.endsWith(','));
  return (above.address && !below.address) || (above.date && !below.date && isOfDate);
}

/** The attribution that starts at a line, and where it ends. A client that wraps its lines breaks a long one. */
export function attributionAt(clues: Clues, start: number): { end: number; certainty: Certainty } {
  const first = clues.at(start) as Clue;
  const isMarked = (first.marks & MailPart.Introduction) !== 0;
  const hasColon = ENDS_IN_COLON.test(first.text);
  let rest = '';
  for (let end = start + 1; !hasColon && end < start + MOST_LINES && clues.continues(end); ) {
    rest = `${rest} ${clues.textAt(end++)}`.trimStart();
    if (!ENDS_IN_COLON.test(rest)) continue;
    if (!isFirstPart(first.text, rest)) break;
    return { end, certainty: certaintyOf(`${first.text} ${rest}`, isMarked) };
  }
  const mayBeWhole = isMarked || hasColon || TITLE.test(first.text) || standsAboveBareQuote(clues, start);
  return { end: start + 1, certainty: mayBeWhole ? certaintyOf(first.text, isMarked) : Certainty.None };
}

/** Some clients write no colon. Their line is a paragraph, above a quotation that has no attribution of its own. */
function standsAboveBareQuote(clues: Clues, index: number): boolean {
  const { quote, isAfterBlank } = clues.at(index) as Clue;
  if (quote !== Quote.None || !isAfterBlank || !clues.at(index + 1)?.quote) return false;
  return attributionAt(clues, index + 1).certainty === Certainty.None;
}

/** Whether the writer leads into a line with a colon. One that ends a quotation leads into nothing below it. */
export function isAnnounced(clues: Clues, index: number): boolean {
  const above = clues.at(index - 1);
  return above !== undefined && ENDS_IN_COLON.test(above.text) && (!above.quote || !!clues.at(index)?.quote);
}

// The line with which a client introduces an earlier message: "On …, … wrote:".
// A writer leads into a quotation in much the same way, so this only says how sure it is.

import { lazyPattern } from '../../core/text/memoize.js';
import { MailPart } from '../conventions/replies.js';
import type { Clue, Clues } from './clues.js';
import { WROTE, WROTE_TO } from './phrases.js';
import { ADDRESS, BRACKETED_ADDRESS, DATE, ENDS_IN_COLON, endsSentence, hasProse, TIME, TITLE } from './shapes.js';

export enum Certainty {
  None,
  /** Enough ahead of a quotation that the client has marked. */
  Faint,
  /** Enough ahead of a quotation that ends the message. */
  Weak,
  /** Enough ahead of any quotation. */
  Likely,
  /** Enough by itself. */
  Certain,
}

interface Attribution {
  end: number;
  certainty: Certainty;
}

const MOST_LINES = 3;
const SHORTEST_WRAPPED = 40;
const ENDS_IN_ADDRESS = /@\S+ ?[:：]$/;
const SMALL_WORD_AFTER_DATE = lazyPattern(String.raw`(?<!\S)\p{Ll}{3}\D*$`);
/** The writer's last words, run into the client's line. */
const EARLIER_WORDS = lazyPattern(
  String.raw`\p{L}(?:[?!] |。)|\p{Ll}{5}\. \p{Lu}|\p{L}\P{L}{1,8}(?:On|Am|Le|El|Em|Op|Il) (?:[^\s@]+ ){0,2}\d`,
);
const OPEN_LINK = /<https?:[^\s<>]+$/;
const OPENS_WITH_DATE = lazyPattern(String.raw`^(?:\S+ ){0,3}\S*\p{Nd}`);
const OPENS_WITH_YEAR = /^20\d\d,? \D*\d\d?[:.]\d\d/;
const OPENS_IN_LOWER_CASE = lazyPattern(String.raw`^\p{Ll}`);

function factsOf(text: string): Record<'verb' | 'date' | 'time' | 'address', boolean> {
  return { verb: WROTE().test(text), date: DATE().test(text), time: TIME().test(text), address: ADDRESS.test(text) };
}

function certaintyOf(text: string, isMarked: boolean): Certainty {
  const { verb, date, time, address } = factsOf(text);
  const facts = Number(verb) + Number(date) + Number(time) + Number(address);
  if (!ENDS_IN_COLON.test(text) && !TITLE.test(text)) return isMarked && facts >= 2 ? Certainty.Likely : Certainty.None;
  const isRunTogether = EARLIER_WORDS().test(text);
  if (isRunTogether || hasProse(text.replace(WROTE(), '0')) || WROTE_TO().test(text)) {
    // A sender's name can read as prose.
    if (isMarked && facts >= 2) return Certainty.Likely;
    return facts === 4 && !isRunTogether ? Certainty.Faint : Certainty.None;
  }
  const hasSender = BRACKETED_ADDRESS.test(text) || ENDS_IN_ADDRESS.test(text);
  if (facts === 4) return Certainty.Certain;
  if (isMarked || (verb && hasSender) || (date && time && (verb || hasSender))) return Certainty.Likely;
  if ((date || time) && (hasSender || (verb && !SMALL_WORD_AFTER_DATE().test(text.replace(WROTE(), '')))))
    return Certainty.Weak;
  return verb || hasSender || (date && time) ? Certainty.Faint : Certainty.None;
}

/** Whether a line is the start of the attribution that `rest` ends, and not the writer's last line above a whole one. */
function isFirstPart(line: string, rest: string): boolean {
  const [above, below] = [factsOf(line), factsOf(rest)];
  if (endsSentence(line) && !above.address) return false;
  const isCutAtAddress = line.endsWith('<') || (rest.startsWith('<') && line.length >= SHORTEST_WRAPPED);
  const isCutAtVerb = OPENS_IN_LOWER_CASE().test(rest) && rest.search(WROTE()) === 0;
  if (isCutAtAddress || (OPENS_WITH_YEAR.test(rest) && OPENS_WITH_DATE().test(line))) return true;
  if (below.date && (below.verb || below.address) && !isCutAtVerb) return false;
  return (above.address && !below.address) || (above.date && !below.date && OPENS_WITH_DATE().test(line));
}

/** The attribution that starts at a line. A client that wraps its lines breaks a long one. */
export function attributionAt(clues: Clues, start: number): Attribution {
  const { text: first, marks } = clues.at(start) as Clue;
  const isMarked = (marks & MailPart.Introduction) !== 0;
  let rest = '';
  for (let end = start + 1; !ENDS_IN_COLON.test(first) && end < start + MOST_LINES && clues.continues(end); ) {
    rest += `${clues.textAt(end++)} `;
    const tail = rest.trimEnd();
    if (!ENDS_IN_COLON.test(tail)) continue;
    if (!isFirstPart(first, tail)) break;
    return { end, certainty: certaintyOf(`${first} ${tail}`, isMarked) };
  }
  const mayBeWhole = isMarked || ENDS_IN_COLON.test(first) || TITLE.test(first);
  return { end: start + 1, certainty: mayBeWhole ? certaintyOf(first, isMarked) : Certainty.None };
}

/** Whether the writer leads into a line: with a colon, or with a link whose closing ">" has wrapped. */
export function isAnnounced(clues: Clues, index: number): boolean {
  const above = clues.textAt(index - 1);
  return ENDS_IN_COLON.test(above) || OPEN_LINK.test(above);
}

// Finds the earlier messages. Each takes two signs: a quotation and what introduces it, or an introduction that is
// unmistakable in several ways.

import type { Settings } from '../../core/options/types.js';
import { lazyPattern } from '../../core/text/memoize.js';
import { endsLikeSentence } from '../../core/text/sentences.js';
import { MailPart } from '../conventions/replies.js';
import { attributionAt, Certainty, isAnnounced } from './attributions.js';
import { type Clue, type Clues, Quote } from './clues.js';
import { headersAt } from './headers.js';
import { isMarkerAt } from './markers.js';
import { ANSWERS_BELOW, ANY_PREFIX, FINNISH, GREETING, KNOWN_PREFIX, ORIGINAL_MESSAGE } from './phrases.js';
import { ENDS_IN_COLON, RULE } from './shapes.js';
import { saysSomething, startsSignature, type Visit } from './signatures.js';
import type { ReplyTextOptions } from './types.js';

/** A client sets no quotation marks around an earlier message, but a writer does. */
const CITES = /^["“„«「]/;

/** Gateways wrap within these widths. */
const NARROWEST_WRAP = 66;
const WIDEST_WRAP = 80;
const OPENS_IN_LOWER_CASE = lazyPattern(String.raw`^\p{Ll}`);

/** Whether a line goes on with the sentence above it, where its first word had no room. */
function isTail(clues: Clues, index: number): boolean {
  const { text, quote, isAfterBlank } = clues.at(index) as Clue;
  const above = clues.textAt(index - 1);
  const isFull = above.length <= WIDEST_WRAP && above.length + `${text} `.indexOf(' ') >= NARROWEST_WRAP;
  if (quote !== Quote.None || isAfterBlank || !isFull || endsLikeSentence(above) || ENDS_IN_COLON.test(above))
    return false;
  // A tail either ends the sentence or hands it on to the next line. An answer can do both, or neither.
  const handsOn = OPENS_IN_LOWER_CASE().test(clues.textAt(index + 1));
  return OPENS_IN_LOWER_CASE().test(text) && endsLikeSentence(text) !== handsOn;
}

/** The first prefix that is known decides. One that is not known may mean either, which keeps the text in the reply. */
function isForwardAt(clues: Clues, start: number, subject: string): boolean {
  const known = KNOWN_PREFIX().exec(subject);
  if (known === null) return ANY_PREFIX().test(subject);
  const forward = known[1]?.toLowerCase();
  if (forward !== 'vs') return forward !== undefined;
  // "VS:" is a forward in Danish and Norwegian, but a reply in Finnish, which the earlier message's first lines show.
  return ![0, 1, 2, 3].some((offset) => FINNISH.test(clues.textAt(start + offset)));
}

/** Calls back with each stretch of an earlier message. Returns where the rest is to be left whole, as a forward is. */
export function findQuoted(clues: Clues, settings: Settings<ReplyTextOptions>, visit: Visit): number {
  const markers = settings.markers.map((marker) => marker.trim().replace(/\s+/g, ' ').toLowerCase());
  const isMarker = (index: number): boolean => isMarkerAt(clues, index, markers);
  /** The first line that is more than a greeting. */
  const opening = clues.skip(0, (clue) => !saysSomething(clue));
  /** How the last earlier message was quoted. The rest of it, between the answers, is quoted in the same way. */
  let lastQuote = Quote.None;

  /** That is `start` if none starts there. A rule or "Original Message" goes with a message that starts below it. */
  function endOfEarlierMessage(start: number): number {
    const { text } = clues.at(start) as Clue;
    const isNamed = ORIGINAL_MESSAGE().test(text);
    const first = (isNamed || RULE.test(text)) && start + 1 < clues.length ? start + 1 : start;
    if (isMarker(start)) return endOfMessageFrom(start);
    if (first > start && isMarker(first)) return endOfMessageFrom(first);
    const end = clues.at(first)?.quote ? endOfEarlierQuote(first) : endOfAttributed(first);
    if (end > first) return end;
    return isNamed && first > start && !isAnnounced(clues, start) ? endOfMessageFrom(first) : start;
  }

  /** A quotation that no line above it introduces. */
  function endOfEarlierQuote(start: number): number {
    const { quote } = clues.at(start) as Clue;
    if (attributionAt(clues, start).certainty >= Certainty.Likely) return endOfQuote(start);
    const goesOn = quote === lastQuote || (quote === Quote.Cited && (start === 0 || isLast(endOfQuote(start))));
    return goesOn && !isAnnounced(clues, start) ? endOfQuote(start) : start;
  }

  function endOfAttributed(start: number): number {
    const { certainty, end: below } = attributionAt(clues, start);
    if (certainty === Certainty.None) return start;
    const quote = clues.at(below)?.quote ?? Quote.None;
    if (quote === Quote.Cited || isMarker(below)) return endOfMessageFrom(below);
    if (quote === Quote.None) {
      const isPasted = isAnnounced(clues, start) || CITES.test(clues.textAt(below));
      return certainty === Certainty.Certain && !isPasted ? clues.length : start;
    }
    const end = endOfQuote(below);
    // The writer's own quotations stand among the writer's words, or below a colon.
    const isAtEdge = (start <= opening || isLast(end)) && !isAnnounced(clues, start);
    const needed = !isAtEdge ? Certainty.Likely : quote === Quote.Typed ? Certainty.Slight : Certainty.Weak;
    return certainty >= needed ? end : start;
  }

  /**
   * A gateway that wraps a quoted line leaves its tail without a ">". An answer can look the same,
   * so this holds only where the writer has answered above the quotation, with a capital, and nowhere in it.
   */
  function endPastTails(start: number, firstEnd: number): number {
    if (clues.at(firstEnd - 1)?.quote !== Quote.Typed) return firstEnd;
    let [end, next] = [firstEnd, firstEnd];
    while (next < clues.length && isTail(clues, next)) {
      // A tail that ends the message counts only after others, which quoted lines have followed.
      const isEnclosed = clues.at(++next)?.quote === Quote.Typed || (next === clues.length && end > firstEnd);
      if (isEnclosed) next = end = endOfQuote(next);
    }
    const isAnswered = opening < start && !OPENS_IN_LOWER_CASE().test(clues.textAt(opening));
    return isLast(end) && isAnswered ? end : firstEnd;
  }

  /** Outside a quotation nothing shows where an earlier message ends. */
  function endOfMessageFrom(start: number): number {
    return clues.at(start)?.quote ? endOfQuote(start) : clues.length;
  }

  /** A blockquote can hold what another client has marked. */
  function endOfQuote(start: number): number {
    const kind = clues.at(start)?.quote;
    return clues.skip(start, ({ quote }) => quote === kind || (kind === Quote.Block && quote === Quote.Cited));
  }

  function isLast(end: number): boolean {
    const after = clues.at(end);
    return after === undefined || startsSignature(after);
  }

  /**
   * Whether the answers may have been typed into an earlier message that nothing of the writer's follows.
   * Either the writer says so, or has said nothing above a message that has no quote marks to show its end.
   */
  function isAnsweredWithin(start: number, end: number): boolean {
    if (!isLast(end)) return false;
    if (clues.skip(0, ({ text }) => !ANSWERS_BELOW().test(text), start) < start) return true;
    const isUnanswered =
      start === 0 || (start === 1 && GREETING().test(clues.textAt(0)) && clues.textAt(0).endsWith(','));
    return isUnanswered && clues.at(end - 1)?.quote === Quote.None && !isMarker(start);
  }

  let hasQuoted = false;
  for (let start = 0; start < clues.length; ) {
    const clue = clues.at(start) as Clue;
    const headers = headersAt(clues, start);
    if (headers === 'forwarded' || clue.marks & MailPart.Forward) return start;
    let end = headers === null ? endOfEarlierMessage(start) : endOfMessageFrom(start);
    if (end === start) {
      // Within a quotation that is the writer's own so far, only a marker can still start an earlier message.
      start = clues.skip(start + 1, ({ quote }, index) => !!quote && quote === clue.quote && !isMarker(index));
      continue;
    }
    if (!hasQuoted) end = endPastTails(start, end);
    if (!hasQuoted && (isForwardAt(clues, start, settings.subject) || isAnsweredWithin(start, end))) return start;
    visit(start, end);
    hasQuoted = true;
    lastQuote = (clues.at(clues.skip(start, ({ quote }) => quote === Quote.None, end - 1)) as Clue).quote;
    start = end;
  }
  return clues.length;
}

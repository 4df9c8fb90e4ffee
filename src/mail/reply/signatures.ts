// Finds the signature in a stretch of the writer's own lines. Dashes and markup only say where one may be, since people
// divide a message with dashes and type into the place for the signature. The lines must also read as one.

import { lazyPattern } from '../../core/text/memoize.js';
import { MailPart } from '../conventions/replies.js';
import { isAnnounced } from './attributions.js';
import { type Clue, type Clues, Quote } from './clues.js';
import { DEVICE, GREETING, NOTICE, PERSONAL, POSTSCRIPT, SENT_FROM, SENT_FROM_FILLER, SIGN_OFF } from './phrases.js';
import { ENDS_IN_COLON, endsSentence, hasProse, QUESTION, withoutUrls } from './shapes.js';

export type Visit = (start: number, end: number) => void;

/** https://www.rfc-editor.org/rfc/rfc3676#section-4.3 */
const DASHES = '--';
/** Where only the start of a signature shows, more than this is taken for part of the reply. */
const MOST_LINES = 12;
const LONGEST_LINE = 100;
const LONGEST_NAME = 40;
const NOT_A_PRODUCT_NAME = lazyPattern(String.raw`(?<![\p{L}\p{N}'’])\p{Ll}|\p{Lo}|[?!]`);
const TWO_SMALL_WORDS = lazyPattern(String.raw`^\p{Ll}+ \p{Ll}`);
const FULL_NAME = lazyPattern(String.raw`^\S*[^\s\p{Lu}] \S`);
const AFTER_NAME = /[,|(<·•/]| [-–—] /;
/** "van" and "de" may stand inside a name. */
const NOT_A_NAME = lazyPattern(String.raw`\p{N}|^\p{Ll}\S* | \p{Ll}(?:\p{L}{3}|\S*$)`);

/** "Sent from my iPhone" has only stock words and the names of products. */
function isDeviceLine(line: string): boolean {
  if (!DEVICE.test(line)) return false;
  const text = withoutUrls(line);
  return (
    SENT_FROM().test(text) && !NOT_A_PRODUCT_NAME().test(text.replace(SENT_FROM(), '').replace(SENT_FROM_FILLER(), ' '))
  );
}

function isMessage({ text }: Clue): boolean {
  const words = withoutUrls(text);
  return (endsSentence(words) || hasProse(words)) && !SIGN_OFF().test(text) && !isDeviceLine(text);
}

/** A name, the words above one, or a device's line. */
function opensSignature(clue: Clue): boolean {
  const { text } = clue;
  if (SIGN_OFF().test(text) || isDeviceLine(text)) return true;
  const name = (withoutUrls(text).split(AFTER_NAME)[0] as string).trim();
  return name.length <= LONGEST_NAME && !NOT_A_NAME().test(name) && !ENDS_IN_COLON.test(text) && !isMessage(clue);
}

/** What the writer adds below a signature, even inside the client's markup for it. */
function isAfterthought({ text, isAfterBlank }: Clue): boolean {
  return POSTSCRIPT().test(text) || (isAfterBlank && QUESTION.test(text) && hasProse(text));
}

function isMarked({ marks, quote }: Clue): boolean {
  return (marks & MailPart.Signature) !== 0 && quote === Quote.None;
}

function isBoundary({ text, marks, quote }: Clue): boolean {
  return (text === DASHES || (marks & MailPart.SignatureStart) !== 0) && quote === Quote.None;
}

export function startsSignature(clue: Clue): boolean {
  return isMarked(clue) || isBoundary(clue) || isDeviceLine(clue.text);
}

/** Whether a line is more of the message than a greeting. */
export function saysSomething(clue: Clue): boolean {
  const { text } = clue;
  if (isMarked(clue) || text === DASHES) return false;
  if (GREETING().test(text)) return text.length > LONGEST_NAME || /[,.!] \S+ \S/.test(text);
  return !text.endsWith(',') || SIGN_OFF().test(text) || isMessage(clue);
}

/** Whether a line at the top of what the client marks as the signature was typed there. */
function isTyped(clue: Clue): boolean {
  const { text } = clue;
  return !SENT_FROM().test(text) && (isMessage(clue) || GREETING().test(text) || TWO_SMALL_WORDS().test(text));
}

/** With no message outside the signature, even a "Yes" or a "Thanks" in it is one. */
function isOnlySignature(clues: Clues, start: number, end: number): boolean {
  const opening = clues.at(start) as Clue;
  const isFullName = FULL_NAME().test(opening.text) && opensSignature(opening) && !SIGN_OFF().test(opening.text);
  return (isFullName || isDeviceLine(opening.text)) && clues.skip(start, (clue) => !isMessage(clue), end) === end;
}

/** Where the signature starts within what the client marks as one. */
function startWithinMarked(clues: Clues, start: number, end: number, hasMessage: boolean): number {
  const first = clues.skip(start, ({ text }) => text === DASHES, end);
  if (isAnnounced(clues, start) || (!hasMessage && first < end && !isOnlySignature(clues, first, end))) return end;
  let own = clues.skip(first, isTyped, end);
  // Notes such as "Size 42" are no sentences, but they stand apart from the name below them.
  if (own < end && !opensSignature(clues.at(own) as Clue)) {
    const next = clues.skip(own + 1, (clue) => !clue.isAfterBlank && !isDeviceLine(clue.text), end);
    if (next < end && opensSignature(clues.at(next) as Clue)) own = next;
  }
  return own === first ? start : own;
}

/** Where a marked signature ends: before a last line that asks something, or that is a short paragraph of the writer's. */
function endWithinMarked(clues: Clues, start: number, end: number): number {
  const last = clues.at(end - 1) as Clue;
  const { text } = last;
  if (end - 1 <= start || text.length > LONGEST_LINE || NOTICE().test(text) || !isMessage(last)) return end;
  return QUESTION.test(text) || (last.isAfterBlank && endsSentence(text)) ? end - 1 : end;
}

function endsUnmarked(clue: Clue): boolean {
  const isOfMessage = QUESTION.test(clue.text) || withoutUrls(clue.text).length > LONGEST_LINE;
  return isOfMessage || clue.quote !== Quote.None || (clue.isAfterBlank && isMessage(clue));
}

/** Where the signature ends that dashes or a mark start. That is `start` if what follows does not read as one. */
function endOfUnmarked(clues: Clues, start: number, limit: number): number {
  const first = clues.textAt(start) === DASHES ? start + 1 : start;
  if (first === limit) return limit;
  const opening = clues.at(first) as Clue;
  // Below dashes or the client's mark, a phone's line can have other words too: "… Please excuse my brevity."
  const [isSent, namesDevice] = [SENT_FROM().test(opening.text), DEVICE.test(opening.text)];
  const isOfPhone = first === start ? isSent || (namesDevice && !isMessage(opening)) : isSent && namesDevice;
  if (isOfPhone && first + 1 === limit) return limit;
  // With nothing above the mark, the message was typed below it.
  if (first === 0 || !opensSignature(opening)) return start;
  const end = clues.skip(first, (clue) => !endsUnmarked(clue), Math.min(limit, first + MOST_LINES + 1));
  let sentences = 0;
  for (let index = first; index < end; index++) if (isMessage(clues.at(index) as Clue)) sentences++;
  const lines = end - first;
  // One line above more of the message may be its heading.
  const second = clues.at(first + 1) as Clue;
  const isHeading =
    first + 1 < limit &&
    (lines === 1 || (isMessage(second) && (endsSentence(second.text) || PERSONAL().test(second.text))));
  return lines > MOST_LINES || 2 * sentences >= lines || isHeading ? start : end;
}

/** Below a quotation that was answered above, the paragraph under a program's dashes is a signature in any words. */
export function endOfFooter(clues: Clues, start: number, limit: number): number {
  const { text, marks } = clues.at(start) as Clue;
  if (text !== DASHES || !(marks & MailPart.SignatureStart)) return start;
  return clues.skip(start + 1, (clue) => !clue.isAfterBlank && !POSTSCRIPT().test(clue.text), limit);
}

/**
 * Calls back with each part of a signature in a stretch of the writer's lines.
 * `hasMessage` is whether any line of the whole message `saysSomething`.
 */
export function findSignature(clues: Clues, start: number, end: number, hasMessage: boolean, visit: Visit): void {
  const last = clues.at(end - 1) as Clue;
  if (last.quote === Quote.None && isDeviceLine(last.text)) visit(end - 1, end);
  let boundary = -1;
  const closeAt = (limit: number): void => {
    if (boundary !== -1) visit(boundary, endOfUnmarked(clues, boundary, limit));
    boundary = -1;
  };
  for (let index = start; index < end; ) {
    const clue = clues.at(index) as Clue;
    if (isAfterthought(clue)) {
      if (index > start && isDeviceLine(clues.textAt(index - 1))) visit(index - 1, index);
      // A signature may stop at a postscript, but dashes may also lead up to one, or to a question.
      closeAt(POSTSCRIPT().test(clue.text) && clues.textAt(index - 1) !== DASHES ? index : end);
      // It runs on to the end of any signature that it was typed into.
      index = clues.skip(index + 1, (next) => isMarked(next) && isMarked(clue), end);
    } else if (isMarked(clue)) {
      const markedEnd = clues.skip(index, (next) => isMarked(next) && !isAfterthought(next), end);
      const own = startWithinMarked(clues, index, markedEnd, hasMessage);
      if (own === index) closeAt(index);
      visit(own, endWithinMarked(clues, own, markedEnd));
      // Some clients mark only the dashes.
      boundary = markedEnd === index + 1 && clue.text === DASHES ? index : -1;
      index = markedEnd;
    } else {
      if (isBoundary(clue) && !(clue.text === DASHES && isAnnounced(clues, index))) boundary = index;
      index++;
    }
  }
  closeAt(end);
}

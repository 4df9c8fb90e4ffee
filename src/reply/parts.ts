// Decides which part each line belongs to. A line is the reply until something shows otherwise.
import { SIGNATURE_DASHES } from '../email/print.js';
import { MailPart } from '../style/box.js';
import type { Clue } from './clues.js';
import { attributionCertainty, Certainty, endsInColon, headersAt } from './introductions.js';
import { SENT_FROM } from './phrases.js';

export type Part = 'reply' | 'signature' | 'quoted';

/** Where markup shows only the start of a signature, more than this is taken for part of the reply. */
const MOST_SIGNATURE_LINES = 12;
const LONGEST_SIGNATURE_LINE = 100;
const QUESTION = /[?？؟]$/;
const SENTENCE = /\p{L}{2}[?？。]|\p{Ll}{3}[.!]$/u;

function endOfQuote(clues: readonly Clue[], start: number): number {
  let end = start;
  while (clues[end]?.isInQuote) end++;
  return end;
}

function isSignatureStart({ text, marks }: Clue): boolean {
  return text === SIGNATURE_DASHES || (marks & MailPart.SignatureStart) !== 0;
}

/** Where the earlier message that starts at a line ends. That is `start` if none does. */
function endOfEarlierMessage(clues: readonly Clue[], start: number, hasQuoted: boolean): number {
  const clue = clues[start] as Clue;
  const certainty = attributionCertainty(clue);
  if (clue.isInQuote) {
    // A writer announces a quotation of their own with a colon.
    const isAnnounced = endsInColon(clues[start - 1]);
    const isEarlier = certainty >= Certainty.Likely || (!isAnnounced && (hasQuoted || clue.marks & MailPart.Cited));
    return isEarlier ? endOfQuote(clues, start) : start;
  }
  const next = clues[start + 1];
  if (!next?.isInQuote) return certainty === Certainty.Certain ? clues.length : start;
  const end = endOfQuote(clues, start + 1);
  const after = clues[end];
  const isLast = after === undefined || isSignatureStart(after) || after.marks & MailPart.Signature;
  const needed = next.marks & MailPart.Cited ? Certainty.Faint : isLast ? Certainty.Weak : Certainty.Likely;
  return certainty >= needed ? end : start;
}

/** A client that wraps its lines may break the "… wrote:" line in two. */
function isBrokenAttribution(clue: Clue, next: Clue | undefined): boolean {
  if (clue.isInQuote || next === undefined || next.isInQuote || !endsInColon(next) || SENTENCE.test(clue.text))
    return false;
  if (attributionCertainty(next) === Certainty.Certain || /\d:\d\d/.test(next.text) || !/\d:\d\d/.test(clue.text))
    return false;
  return attributionCertainty({ ...next, text: `${clue.text} ${next.text}` }) === Certainty.Certain;
}

/** Returns where a forwarded message starts, or else the number of lines. */
function markQuoted(clues: readonly Clue[], parts: Part[], isForward: boolean): number {
  let hasQuoted = false;
  for (let start = 0; start < clues.length; ) {
    const clue = clues[start] as Clue;
    const headers = headersAt(clues, start);
    if (headers?.isForward || clue.marks & MailPart.Forward) return start;
    let end: number;
    if (headers !== null) end = clue.isInQuote ? endOfQuote(clues, start) : clues.length;
    else if (isBrokenAttribution(clue, clues[start + 1])) end = Math.max(endOfQuote(clues, start + 2), start + 2);
    else end = endOfEarlierMessage(clues, start, hasQuoted);
    if (end === start) {
      start = Math.max(endOfQuote(clues, start), start + 1);
      continue;
    }
    if (isForward) return start;
    parts.fill('quoted', start, end);
    hasQuoted = true;
    start = end;
  }
  return clues.length;
}

/** Finds the signature that ends a stretch of the writer's own lines. */
function markClosing(clues: readonly Clue[], parts: Part[], end: number): void {
  const last = clues[end - 1] as Clue;
  if (!last.isInQuote && SENT_FROM.test(last.text.replace(/ \S+:\/\/\S+$/, ''))) parts[end - 1] = 'signature';
  for (let index = end - 1, unmarked = 0; index >= 0 && parts[index] !== 'quoted'; index--) {
    const clue = clues[index] as Clue;
    const isMessage = clue.isInQuote || clue.length > LONGEST_SIGNATURE_LINE || QUESTION.test(clue.text);
    if (parts[index] === 'reply' && (isMessage || ++unmarked > MOST_SIGNATURE_LINES)) return;
    if (isSignatureStart(clue)) {
      parts.fill('signature', index, end);
      if (clue.text === SIGNATURE_DASHES) return;
    }
  }
}

function markSignature(clues: readonly Clue[], parts: Part[], end: number): void {
  const own = clues.slice(0, end).flatMap((clue, index) => (parts[index] === 'reply' ? [{ clue, index }] : []));
  const marked = own.filter(({ clue }) => clue.marks & MailPart.Signature);
  // People do type their whole message into the place for the signature.
  const holdsMessage =
    marked.length === own.length && marked.some(({ clue }) => SENTENCE.test(clue.text) && !SENT_FROM.test(clue.text));
  if (!holdsMessage) for (const { index } of marked) parts[index] = 'signature';
  for (const { index } of own)
    if (index + 1 === end || parts[index + 1] === 'quoted') markClosing(clues, parts, index + 1);
}

export function partsOf(clues: readonly Clue[], isForward: boolean): Part[] {
  const parts = new Array<Part>(clues.length).fill('reply');
  markSignature(clues, parts, markQuoted(clues, parts, isForward));
  return parts;
}

// Finds the earlier messages. Each takes two signs: a quotation and what introduces it, or an introduction that is
// unmistakable in several ways.
import { MailPart } from '../style/box.js';
import { attributionAt, Certainty, isAnnounced } from './attributions.js';
import { type Clue, type Clues, Quote } from './clues.js';
import { headersAt } from './headers.js';
import { Markers } from './markers.js';
import { ANSWERS_BELOW } from './phrases.js';
import { startsSignature } from './signatures.js';
import { isForwardSubject } from './subject.js';

export interface QuoteSettings {
  subject: string;
  markers: readonly string[];
}

/** The lines of an introduction that tell its language. */
const OPENING_LINES = [0, 1, 2, 3];

export class QuoteFinder {
  private readonly markers: Markers;
  /** How the last earlier message was quoted. The rest of it, between the answers, is quoted in the same way. */
  private lastQuote = Quote.None;

  constructor(
    private readonly clues: Clues,
    private readonly settings: QuoteSettings,
  ) {
    this.markers = new Markers(settings.markers);
  }

  /** Calls back with each stretch of an earlier message. Returns where the rest is to be left whole, as a forward is. */
  find(visit: (start: number, end: number) => void): number {
    const { clues } = this;
    let hasQuoted = false;
    for (let start = 0; start < clues.length; ) {
      const clue = clues.at(start) as Clue;
      const headers = headersAt(clues, start);
      if (headers === 'forwarded' || clue.marks & MailPart.Forward) return start;
      const end = headers === null ? this.endOfEarlierMessage(start) : this.endOfMessageFrom(start);
      if (end === start) {
        start = clue.quote === Quote.None ? start + 1 : this.nextInQuote(start);
        continue;
      }
      if (!hasQuoted && (this.isForwardAt(start) || this.isAnsweredWithin(start, end))) return start;
      visit(start, end);
      hasQuoted = true;
      this.lastQuote = (clues.at(end - 1) as Clue).quote;
      start = end;
    }
    return clues.length;
  }

  /** That is `start` if none starts there. */
  private endOfEarlierMessage(start: number): number {
    const { clues } = this;
    if (this.markers.startsAt(clues, start)) return this.endOfMessageFrom(start);
    const { quote } = clues.at(start) as Clue;
    const attribution = attributionAt(clues, start);
    if (quote !== Quote.None) {
      const end = this.endOfQuote(start);
      const goesOn = quote === this.lastQuote || (quote === Quote.Cited && (start === 0 || this.isLast(end)));
      const isEarlier = attribution.certainty >= Certainty.Likely || (goesOn && !isAnnounced(clues, start));
      return isEarlier ? end : start;
    }
    if (attribution.certainty === Certainty.None) return start;
    const next = clues.at(attribution.end);
    const isAboveMarker = next !== undefined && this.markers.startsAt(clues, attribution.end);
    if (!next?.quote) return attribution.certainty === Certainty.Certain ? clues.length : start;
    const end = this.endOfQuote(attribution.end);
    if (next.quote === Quote.Cited || isAboveMarker) return end;
    return attribution.certainty >= (this.isLast(end) ? Certainty.Weak : Certainty.Likely) ? end : start;
  }

  /** Within a quotation that is the writer's own so far, only a marker can still start an earlier message. */
  private nextInQuote(start: number): number {
    const { clues } = this;
    let index = start + 1;
    while (clues.at(index)?.quote && !this.markers.startsAt(clues, index)) index++;
    return index;
  }

  /** Outside a quotation nothing shows where an earlier message ends. */
  private endOfMessageFrom(start: number): number {
    return this.clues.at(start)?.quote ? this.endOfQuote(start) : this.clues.length;
  }

  private endOfQuote(start: number): number {
    return this.clues.skip(start, ({ quote }) => quote !== Quote.None);
  }

  private isLast(end: number): boolean {
    const after = this.clues.at(end);
    return after === undefined || startsSignature(after);
  }

  private isForwardAt(start: number): boolean {
    const opening = OPENING_LINES.map((offset) => this.clues.textAt(start + offset));
    return isForwardSubject(this.settings.subject, opening.join(' '));
  }

  /** "My answers are below, in red", above a message that has no quote marks to tell them apart by. */
  private isAnsweredWithin(start: number, end: number): boolean {
    const { clues } = this;
    if (clues.at(end - 1)?.quote !== Quote.None) return false;
    return clues.skip(0, ({ text }) => !ANSWERS_BELOW.test(text), start) < start;
  }
}

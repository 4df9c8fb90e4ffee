// The rules read a message through this file alone, so they are the same for HTML and for plain text.
// Nothing is kept for each line but a number: a clue is made when it is asked for.

import { lazyPattern } from '../../core/text/memoize.js';
import type { MailPart } from '../conventions/replies.js';

export enum Quote {
  None,
  /** Led by ">". */
  Typed,
  /** In a blockquote, which the writer can make too. */
  Block,
  /** In what the client marks as an earlier message. */
  Cited,
}

/** What the splitting goes by, for one line. */
export interface Clue {
  /** From `Clues` it comes without quote marks, and cut to a length that patterns read quickly. */
  text: string;
  quote: Quote;
  isAfterBlank: boolean;
  /** What the client's markup around it says. */
  marks: MailPart;
}

export type MessageLines = { length: number; at(index: number): Clue };

const LONGEST_CLUE = 400;
const NOT_BLANK = lazyPattern(String.raw`[^>\s\p{Cf}]`);
const OPEN_BRACKET = /<(?:https?:|[^\s<>@]+@)[^\s<>]+$/;
const INVISIBLE = lazyPattern(String.raw`\p{Cf}`, 'gu');
const UNEVEN_SPACE = /\s{2,}|[^\S ]/g;
/** More than the rules look ahead of a line. */
const REMEMBERED = 32;

function clueText(line: string): string {
  const start = line.search(NOT_BLANK());
  const text = line.length - start > LONGEST_CLUE ? `${line.slice(start, start + LONGEST_CLUE)}…` : line.slice(start);
  return text.replace(INVISIBLE(), '').replace(UNEVEN_SPACE, ' ').trimEnd();
}

export class Clues {
  readonly length: number = 0;
  /** For each clue, the index of its line. */
  readonly lineIndexes: Uint32Array;
  private readonly recent: { index: number; clue: Clue }[] = [];

  constructor(private readonly lines: MessageLines) {
    this.lineIndexes = new Uint32Array(lines.length);
    for (let index = 0; index < lines.length; index++) {
      if (NOT_BLANK().test(lines.at(index).text)) this.lineIndexes[this.length++] = index;
    }
  }

  at(index: number): Clue | undefined {
    if (index < 0 || index >= this.length) return undefined;
    const known = this.recent[index % REMEMBERED];
    if (known?.index === index) return known.clue;
    const lineIndex = this.lineIndexes[index] as number;
    const line = this.lines.at(lineIndex);
    const isAfterBlank = line.isAfterBlank || this.lineIndexes[index - 1] !== lineIndex - 1;
    const clue = { ...line, text: clueText(line.text), isAfterBlank };
    if (clue.quote === Quote.Typed && !isAfterBlank && this.closesBracket(lineIndex))
      Object.assign(clue, { text: `>${clue.text}`, quote: Quote.None });
    this.recent[index % REMEMBERED] = { index, clue };
    return clue;
  }

  /** The empty string outside the message. */
  textAt(index: number): string {
    return this.at(index)?.text ?? '';
  }

  /** Whether a line could be the rest of the one above it. */
  continues(index: number): boolean {
    const clue = this.at(index);
    return clue !== undefined && !clue.isAfterBlank && clue.quote === this.at(index - 1)?.quote;
  }

  /** The first index from `start` on whose clue fails the test, or else `end`. */
  skip(start: number, test: (clue: Clue, index: number) => boolean, end = this.length): number {
    let index = start;
    while (index < end && test(this.at(index) as Clue, index)) index++;
    return index;
  }

  /** Whether the ">" that leads a line has wrapped there from the end of an address or link. */
  private closesBracket(lineIndex: number): boolean {
    const endOf = (index: number): string => (index < 0 ? '' : this.lines.at(index).text.slice(-LONGEST_CLUE).trim());
    if (lineIndex === 0 || this.lines.at(lineIndex - 1).quote !== Quote.None) return false;
    return OPEN_BRACKET.test(endOf(lineIndex - 2) + endOf(lineIndex - 1));
  }
}

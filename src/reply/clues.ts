import type { Message } from '../email/message.js';
import { MailPart } from '../style/box.js';

/** What the splitting goes by, for one line. */
export interface Clue {
  /** Without quote marks, and cut to a length that patterns read quickly. */
  text: string;
  /** Of its words, without printed URLs. */
  length: number;
  /** Whether it lies in a quotation of any kind: typed, made by a client, or led by ">". */
  isInQuote: boolean;
  /** What the client's markup around it says. */
  marks: MailPart;
}

const LONGEST_CLUE = 400;
const QUOTE_MARKS = /^[>\s]+/;
const LASTING_MARKS = [MailPart.Signature, MailPart.Cited, MailPart.Introduction, MailPart.Forward];

function shortened(text: string): string {
  return text.length <= LONGEST_CLUE ? text : `${text.slice(0, LONGEST_CLUE)}…`;
}

export function cluesOf({ layout: { spans }, lines }: Message): Clue[] {
  const ends = new Map<MailPart, number>();
  let next = 0;
  return lines.map((line) => {
    const start = line.start + Math.max(line.text.search(/\S/), 0);
    let marks = MailPart.None;
    for (let span = spans[next]; span !== undefined && span.start <= start; span = spans[++next]) {
      const { mailPart } = span.box;
      if (mailPart === MailPart.SignatureStart) marks |= mailPart;
      else if (mailPart !== MailPart.None) ends.set(mailPart, Math.max(ends.get(mailPart) ?? 0, span.end));
    }
    for (const mark of LASTING_MARKS) if ((ends.get(mark) ?? 0) > start) marks |= mark;
    return {
      text: shortened(line.text.replace(QUOTE_MARKS, '')).replace(/\s+/g, ' '),
      length: line.text.length - line.urlLength,
      isInQuote: line.lead.includes('>') || line.text.startsWith('>') || (marks & MailPart.Cited) !== 0,
      marks,
    };
  });
}

import { normalizeNewlines } from '../../core/parse/raw-text.js';
import { countWhile } from '../../core/text/binary-search.js';
import { withoutControls } from '../../core/text/char.js';
import { TextBuilder } from '../../core/text/text-builder.js';
import type { Line } from '../compose/line.js';
import type { Message } from '../compose/message.js';
import { MailPart } from '../conventions/replies.js';
import { type Clue, type MessageLines, Quote } from './clues.js';
import type { ReplyPart } from './parts.js';

/** Not ">50 people", nor the ">From" that mailbox files write. */
function typedQuoteOf(text: string): Quote {
  return /^>(?![=\d]|From )/.test(text) ? Quote.Typed : Quote.None;
}

/** The lines of a message that was laid out from HTML. Each has the marks of the spans around its first character. */
export function htmlLines({ layout, lines }: Message): MessageLines {
  const starts = lines.map(({ start, text }) => start + Math.max(text.search(/\S/), 0));
  const lineFrom = (position: number): number =>
    countWhile(lines.length, (index) => (starts[index] as number) < position);
  const marksByLine = new Uint8Array(lines.length);
  /** For each mark, how many lines it has reached. Nested spans need not go over them again. */
  const reached = new Map<MailPart, number>();
  for (const { start, end, box } of layout.spans.filter(({ box }) => box.mediumFlags !== MailPart.None)) {
    const mark: MailPart = box.mediumFlags;
    const endLine = mark === MailPart.SignatureStart ? lineFrom(start) + 1 : lineFrom(end);
    let index = Math.max(lineFrom(start), reached.get(mark) ?? 0);
    for (; index < endLine; index++) marksByLine[index] = (marksByLine[index] ?? 0) | mark;
    reached.set(mark, index);
  }
  function at(index: number): Clue {
    const [{ text, lead, blanksBefore }, marks] = [lines[index] as Line, marksByLine[index] as MailPart];
    const quote = marks & MailPart.Cited ? Quote.Cited : lead.includes('>') ? Quote.Block : typedQuoteOf(text);
    return { text, quote, isAfterBlank: blanksBefore > 0, marks };
  }
  return { length: lines.length, at };
}

/** The lines of a plain-text message, as places in it. */
export class TextLines implements MessageLines {
  readonly length: number = 0;
  private readonly text: string;
  /** One more than there are lines. */
  private readonly starts: Uint32Array;

  constructor(message: string) {
    this.text = `${withoutControls(normalizeNewlines(message.replace(/^\ufeff/, '')))}\n`;
    this.starts = new Uint32Array(this.text.length + 1);
    for (let end = this.text.indexOf('\n'); end !== -1; end = this.text.indexOf('\n', end + 1)) {
      this.starts[++this.length] = end + 1;
    }
  }

  at(index: number): Clue {
    const text = this.slice(index, index + 1);
    // People type dashes too, but only a program puts a space after them.
    const marks = text === '-- ' ? MailPart.SignatureStart : MailPart.None;
    return { text, quote: typedQuoteOf(text), isAfterBlank: false, marks };
  }

  /** Lines that another part came between are separate paragraphs. */
  textOf(part: ReplyPart, parts: Uint8Array): string {
    const text = new TextBuilder();
    for (let start = parts.indexOf(part), end = start; start !== -1; start = parts.indexOf(part, end)) {
      for (end = start; parts[end] === part; ) end++;
      const lines = this.slice(start, end).trimEnd();
      const run = lines.slice(lines.lastIndexOf('\n', lines.search(/\S/)) + 1);
      if (run !== '') text.add(text.isEmpty ? run : `\n\n${run}`);
    }
    return text.finish();
  }

  private slice(start: number, end: number): string {
    return this.text.slice(this.starts[start], (this.starts[end] as number) - 1);
  }
}

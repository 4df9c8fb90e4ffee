import { withoutControls } from '../../core/text/char.js';
import { TextBuilder } from '../../core/text/text-builder.js';
import type { Line } from '../compose/line.js';
import type { Message } from '../compose/message.js';
import { MailPart } from '../conventions/replies.js';
import type { MessageLine, MessageLines } from './clues.js';
import type { ReplyPart } from './parts.js';

/** For each line, the marks of the spans around its first character. */
function marksOf({ layout, lines }: Message): Uint8Array {
  const spans = layout.spans.filter(({ box }) => box.mediumFlags !== MailPart.None);
  /** For each mark, how far the spans that have opened so far reach. */
  const ends = new Map<MailPart, number>();
  const marks = new Uint8Array(lines.length);
  let next = 0;
  for (const [index, line] of lines.entries()) {
    const start = line.start + Math.max(line.text.search(/\S/), 0);
    let found = MailPart.None;
    for (let span = spans[next]; span !== undefined && span.start <= start; span = spans[++next]) {
      const mailPart: MailPart = span.box.mediumFlags;
      if (mailPart === MailPart.SignatureStart) found |= mailPart;
      else ends.set(mailPart, Math.max(span.end, ends.get(mailPart) ?? 0));
    }
    for (const [mark, end] of ends) if (start < end) found |= mark;
    marks[index] = found;
  }
  return marks;
}

/** The lines of a message that was laid out from HTML. */
export function htmlLines(message: Message): MessageLines {
  const marks = marksOf(message);
  return {
    length: marks.length,
    at(index) {
      const { text, lead, blanksBefore } = message.lines[index] as Line;
      return { text, isAfterBlank: blanksBefore > 0, isInBlockquote: lead.includes('>'), marks: marks[index] ?? 0 };
    },
  };
}

function withoutBlankEdges(run: string): string {
  const first = run.search(/\S/);
  return first === -1 ? '' : run.slice(run.lastIndexOf('\n', first) + 1).trimEnd();
}

/** The lines of a plain-text message, as places in it. */
export class TextLines implements MessageLines {
  readonly length: number = 0;
  private readonly text: string;
  /** One more than there are lines. */
  private readonly starts: Uint32Array;

  constructor(message: string) {
    this.text = `${withoutControls(message.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'))}\n`;
    this.starts = new Uint32Array(this.text.length + 1);
    for (let end = this.text.indexOf('\n'); end !== -1; end = this.text.indexOf('\n', end + 1)) {
      this.starts[++this.length] = end + 1;
    }
  }

  at(index: number): MessageLine {
    const text = this.slice(index, index + 1);
    // People type dashes too, but only a program puts a space after them.
    const marks = text === '-- ' ? MailPart.SignatureStart : MailPart.None;
    return { text, isAfterBlank: false, isInBlockquote: false, marks };
  }

  /** Lines that another part came between are separate paragraphs. */
  textOf(part: ReplyPart, parts: Uint8Array): string {
    const text = new TextBuilder();
    for (let start = parts.indexOf(part), end = start; start !== -1; start = parts.indexOf(part, end)) {
      for (end = start; parts[end] === part; ) end++;
      const run = withoutBlankEdges(this.slice(start, end));
      if (run !== '') text.add(text.isEmpty ? run : `\n\n${run}`);
    }
    return text.finish();
  }

  private slice(start: number, end: number): string {
    return this.text.slice(this.starts[start], (this.starts[end] as number) - 1);
  }
}

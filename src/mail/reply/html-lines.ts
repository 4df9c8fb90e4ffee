import type { Line } from '../compose/line.js';
import type { Message } from '../compose/message.js';
import { MailPart } from '../conventions/replies.js';
import type { MessageLines } from './clues.js';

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

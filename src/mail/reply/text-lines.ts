import { withoutControls } from '../../core/text/char.js';
import { TextBuilder } from '../../core/text/text-builder.js';
import { MailPart } from '../conventions/replies.js';
import type { MessageLine, MessageLines } from './clues.js';
import type { ReplyPart } from './parts.js';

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
    return { text: this.slice(index, index + 1), isAfterBlank: false, isInBlockquote: false, marks: MailPart.None };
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

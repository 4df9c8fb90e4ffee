// Decides which part each line belongs to. A line is the reply until two signs show otherwise.
import type { Settings } from '../../core/options/types.js';
import { type Clue, Clues, type MessageLines, Quote } from './clues.js';
import { findQuoted } from './quoted.js';
import { endOfFooter, findSignature, saysSomething } from './signatures.js';
import type { ReplyTextOptions, SplitReply } from './types.js';

export enum ReplyPart {
  Reply,
  Signature,
  Quoted,
}

function partsOfClues(clues: Clues, settings: Settings<ReplyTextOptions>): Uint8Array {
  const parts = new Uint8Array(clues.length);
  const wholeFrom = findQuoted(clues, settings, (start, end) => parts.fill(ReplyPart.Quoted, start, end));
  const own = parts.subarray(0, wholeFrom);
  const opening = own.findIndex((part, index) => part === ReplyPart.Reply && saysSomething(clues.at(index) as Clue));
  const sign = (from: number, to: number): unknown => parts.fill(ReplyPart.Signature, from, to);
  for (let start = own.indexOf(ReplyPart.Reply); start !== -1; ) {
    const next = own.indexOf(ReplyPart.Quoted, start);
    const end = next === -1 ? own.length : next;
    findSignature(clues, start, end, opening !== -1, sign);
    if (next === -1 && opening !== -1 && opening < start) sign(start, endOfFooter(clues, start, end));
    start = own.indexOf(ReplyPart.Reply, end);
  }
  return parts;
}

/** The `ReplyPart` of each line. A blank line goes with the line above it, unless it opens a quotation. */
export function partsOf(lines: MessageLines, settings: Settings<ReplyTextOptions>): Uint8Array {
  const clues = new Clues(lines);
  const parts = new Uint8Array(lines.length);
  let done = 0;
  for (const [index, part] of partsOfClues(clues, settings).entries()) {
    const line = clues.lineIndexes[index] as number;
    let start = line;
    while (part === ReplyPart.Quoted && start > done && lines.at(start - 1).quote !== Quote.None) start--;
    parts.fill(part, start, index + 1 < clues.length ? clues.lineIndexes[index + 1] : lines.length);
    done = line + 1;
  }
  return parts;
}

export function splitBy(textOf: (part: ReplyPart) => string): SplitReply {
  return { reply: textOf(ReplyPart.Reply), signature: textOf(ReplyPart.Signature), quoted: textOf(ReplyPart.Quoted) };
}

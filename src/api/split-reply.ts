import { anyString, checkString, optionReader, type Rules } from '../core/options/check.js';
import { layOutMessage } from '../mail/compose/message.js';
import { print } from '../mail/compose/print.js';
import { EMAIL } from '../mail/conventions/mail.js';
import { htmlLines, TextLines } from '../mail/reply/lines.js';
import { partsOf, splitBy } from '../mail/reply/parts.js';
import type { ReplyOptions, ReplyTextOptions, SplitReply } from '../mail/reply/types.js';
import { loadPage } from './load-page.js';
import { EMAIL_RULES } from './to-email-text.js';

const REPLY_TEXT_RULES: Rules<ReplyTextOptions> = {
  subject: anyString(''),
  markers: {
    fallback: [],
    expected: 'a list of lines, none of them blank',
    accepts: (value) => Array.isArray(value) && value.every((line) => typeof line === 'string' && line.trim() !== ''),
  },
};

const readReplyTextOptions = optionReader(REPLY_TEXT_RULES);
const readReplyOptions = optionReader<ReplyOptions>({
  ...EMAIL_RULES,
  ...REPLY_TEXT_RULES,
  wrap: { ...EMAIL_RULES.wrap, fallback: false },
});

/** Splits a received message into what is new, the signature, and what it quotes. When in doubt, text stays in `reply`. */
export function splitReply(html: string, options?: ReplyOptions): SplitReply {
  const settings = readReplyOptions(options);
  const page = loadPage(html, settings, { medium: EMAIL });
  const message = layOutMessage(page, settings);
  const parts = partsOf(htmlLines(message), settings);
  for (const [index, line] of message.lines.entries()) {
    // Lines that another part came between are separate paragraphs.
    if (parts[index] !== parts[index - 1]) Object.assign(line, { blanksBefore: 1, blank: '' });
  }
  return splitBy((part) => {
    const lines = message.lines.filter((_, index) => parts[index] === part);
    return print(lines, settings, page.styles);
  });
}

/** `splitReply` for a plain-text message. Lines come back as they were typed. */
export function splitReplyText(text: string, options?: ReplyTextOptions): SplitReply {
  checkString(text);
  const settings = readReplyTextOptions(options);
  const lines = new TextLines(text);
  const parts = partsOf(lines, settings);
  return splitBy((part) => lines.textOf(part, parts));
}

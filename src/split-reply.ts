import { layOutMessage } from './email/message.js';
import { print } from './email/print.js';
import { loadPage } from './load-page.js';
import { anyString, optionReader } from './options/check.js';
import { cluesOf } from './reply/clues.js';
import { type Part, partsOf } from './reply/parts.js';
import { isForwardSubject } from './reply/phrases.js';
import type { ReplyOptions, SplitReply } from './reply/types.js';
import { EMAIL_RULES } from './to-email-text.js';

const readReplyOptions = optionReader<ReplyOptions>({
  ...EMAIL_RULES,
  wrap: { ...EMAIL_RULES.wrap, fallback: false },
  subject: anyString(''),
});

/** Splits a received message into what is new, the signature, and what it quotes. When in doubt, text stays in `reply`. */
export function splitReply(html: string, options?: ReplyOptions): SplitReply {
  const settings = readReplyOptions(options);
  const page = loadPage(html, settings, { isEmail: true });
  const message = layOutMessage(page, settings);
  const parts = partsOf(cluesOf(message), isForwardSubject(settings.subject));
  for (const [index, line] of message.lines.entries()) {
    // Lines that another part came between are separate paragraphs.
    if (parts[index] !== parts[index - 1]) Object.assign(line, { blanksBefore: 1, blank: '' });
  }
  const textOf = (part: Part): string =>
    print(
      message.lines.filter((_, index) => parts[index] === part),
      settings,
      page.styles,
    );
  return { reply: textOf('reply'), signature: textOf('signature'), quoted: textOf('quoted') };
}

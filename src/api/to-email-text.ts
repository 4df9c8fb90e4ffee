import { BULLET } from '../core/css/style.js';
import { anyString, oneOf, optionReader, type Rules, wholeNumber } from '../core/options/check.js';
import { TEXT_RULES } from '../core/options/rules.js';
import { layOutMessage } from '../mail/compose/message.js';
import { print } from '../mail/compose/print.js';
import type { EmailOptions } from '../mail/compose/types.js';
import { EMAIL } from '../mail/conventions/mail.js';
import { loadPage } from './load-page.js';

const WIDTH = wholeNumber(72, 1);

export const EMAIL_RULES: Rules<EmailOptions> = {
  ...TEXT_RULES,
  links: oneOf('inline', 'text', 'footnote'),
  stylesheets: oneOf(true, false),
  cellSeparator: anyString('  '),
  wrap: {
    ...WIDTH,
    expected: `${WIDTH.expected}, or false`,
    accepts: (value) => value === false || WIDTH.accepts(value),
  },
  flowed: oneOf(false, true),
  bullet: {
    fallback: BULLET,
    expected: 'up to 8 characters on one line, such as "* "',
    accepts: (value) => typeof value === 'string' && /^\P{Cc}{0,8}$/u.test(value),
  },
};

export const readEmailOptions = optionReader(EMAIL_RULES);

/** The text/plain part of a message: wrapped, with links, lists, quotes and receipts laid out, and no preheader. */
export function toEmailText(html: string, options?: EmailOptions): string {
  const settings = readEmailOptions(options);
  const page = loadPage(html, settings, { medium: EMAIL });
  return print(layOutMessage(page, settings, true).lines, settings, page.styles);
}

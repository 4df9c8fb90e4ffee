// What mail clients and editors mean by their markup. These rows apply to email alone, after those for pages.

import { type Convention, control, Holds, type Meaning, when } from '../../core/conventions/convention.js';
import { Conventions } from '../../core/conventions/lookup.js';
import { CELL_CONVENTIONS, PAGE_CONVENTIONS } from '../../core/conventions/pages.js';
import { cleanHref, decoded } from '../../core/links/urls.js';
import { holdsPlaceholder } from '../../core/parse/placeholders.js';
import { Display } from '../../core/style/box.js';
import type { Medium } from '../../core/style/medium.js';
import { MAIL_PROPERTIES } from './properties.js';
import { REPLY_CONVENTIONS } from './replies.js';
import { isPreheader, restyleForMail } from './restyle.js';
import * as shapes from './shapes.js';

const LINE: Meaning = { display: Display.Line };
const NOT_TEXT = control(Holds.Anything);
const WITHOUT_ITS_ALT: Meaning = { display: Display.Spaced, replacement: '', holds: Holds.Anything };
const INDENT: Meaning = { as: 'li', marker: '  ' };

export const MAIL_CONVENTIONS: Convention[] = [
  ['clients write one for each line', 'div', LINE],
  ['Word', '.MsoNormal .MsoPlainText .MsoListParagraph .MsoNoSpacing', when(shapes.isWordParagraph, LINE)],
  ['Gmail, Apple Mail', 'blockquote', when(shapes.isIndent, INDENT)],
  ['HTML', 'input', shapes.filledField],
  ['HTML', 'select', shapes.chosenOptions],
  ['React Email', '[data-skip-in-text]', when(shapes.isSkipped, NOT_TEXT)],
  ['settings for Office', 'xml', NOT_TEXT],
  ['logos, spacers and tracking pixels', 'img', when(shapes.hasPoorAlt, WITHOUT_ITS_ALT)],
  ['icons that are links', 'a', shapes.labelledLink],
  ['MJML', '.mj-accordion-content', { opens: true }],
  ['image maps', 'area', shapes.area],
  ['columns that stack on a phone', 'table', when(shapes.floatsBesideTable, { display: Display.Cell })],
];

const AS_ON_PAGES = PAGE_CONVENTIONS.filter((row) => !CELL_CONVENTIONS.includes(row));

/** These lead somewhere only inside the client that shows the message. */
const INSIDE_THE_CLIENT = /^(?:cid|mid|about|blob|x-msg|applewebdata|x-apple-data-detectors):/i;
const CONTACT_SCHEME = /^(?:mailto|tel|sms|callto):/i;

/** What a reader of an email can use of a URL: an address or number stands alone. Null if that is nothing. */
function urlForMail(url: string): string | null {
  if (!CONTACT_SCHEME.test(url)) return INSIDE_THE_CLIENT.test(url) ? null : url;
  const contact = url.replace(CONTACT_SCHEME, '');
  if (holdsPlaceholder(contact)) return contact;
  return cleanHref(decoded(contact.split('?', 1)[0] as string).replaceAll('%40', '@'));
}

export const EMAIL: Medium = {
  conventions: new Conventions([...AS_ON_PAGES, ...MAIL_CONVENTIONS, ...REPLY_CONVENTIONS]),
  properties: MAIL_PROPERTIES,
  isSelfContained: true,
  readsPlaceholders: true,
  nbsp: 'typed',
  hides: isPreheader,
  restyle: restyleForMail,
  printedUrl: urlForMail,
};

// What mail clients and editors mean by their markup. These rows apply to email alone, after those for pages.
import { Display, MailPart, Role } from '../box.js';
import { CONTROL, type Convention, type Meaning, when } from './convention.js';
import * as shapes from './mail-shapes.js';

const LINE: Meaning = { display: Display.Line };
const QUILL_INDENTS = [1, 2, 3, 4, 5, 6, 7, 8].map((level) => `.ql-indent-${level}`).join(' ');
const INDENT: Meaning = { as: 'li', marker: '  ' };

/** The role gives even an inline element a span. */
function part(mailPart: MailPart): Meaning {
  return { mailPart, role: Role.Aside };
}

const SIGNATURE = part(MailPart.Signature);
const SIGNATURE_START = part(MailPart.SignatureStart);
const CITED = part(MailPart.Cited);
const INTRODUCTION = part(MailPart.Introduction);

const TYPED: Convention[] = [
  ['clients write one for each line', 'div', LINE],
  ['Word', '.MsoNormal .MsoPlainText .MsoListParagraph .MsoNoSpacing', when(shapes.isWordParagraph, LINE)],
  ['Word', '[style*=mso-list]', shapes.wordList],
  ['Quill', `[data-list] ${QUILL_INDENTS}`, shapes.quillItem],
  ['Gmail, Apple Mail', 'blockquote', when(shapes.isIndent, INDENT)],
  ['HTML', 'input', shapes.filledField],
  ['HTML', 'select', shapes.chosenOptions],
];

const TEMPLATES: Convention[] = [
  ['React Email', '[data-skip-in-text]', when(shapes.isSkipped, CONTROL)],
  ['settings for Office', 'xml', CONTROL],
  [
    'logos, spacers and tracking pixels',
    'img',
    when(shapes.isDecoration, { display: Display.Spaced, replacement: '' }),
  ],
  ['icons that are links', 'a', shapes.labelledLink],
  ['image maps', 'area', shapes.area],
  ['columns that stack on a phone', 'table', when(shapes.floatsBesideTable, { display: Display.Cell })],
];

const SIGNATURES: Convention[] = [
  ['Gmail', '.gmail_signature .gmail_signature_prefix [data-smartmail=gmail_signature]', SIGNATURE],
  ['Thunderbird, Proton, Tuta', '.moz-signature .protonmail_signature_block .tutanota_signature', SIGNATURE],
  [
    'Fastmail, Front, Open-Xchange, Zoho',
    '.signature .front-signature .io-ox-signature .zmail_signature_below',
    SIGNATURE,
  ],
  ['Spark, Zimbra', '[name=messageSignatureSection] [data-marker=__SIG_PRE__] [data-marker=__SIG_POST__]', SIGNATURE],
  ['Outlook', '[id=Signature] [id=signature] [id=ms-outlook-mobile-signature]', SIGNATURE],
  ['Apple Mail, Samsung', '[id=AppleMailSignature] [id=composer_signature]', SIGNATURE],
  ['Yahoo, Roundcube', '[id=ymail_android_signature] [id=_rc_sig]', SIGNATURE],
  ['Mailspring', 'signature', SIGNATURE],
  ['Apple Mail', '[id=lineBreakAtBeginningOfSignature]', SIGNATURE_START],
  ['Outlook', '[name=_MailAutoSig]', SIGNATURE_START],
];

const EARLIER_MESSAGES: Convention[] = [
  ['Apple Mail, Thunderbird, Roundcube, Proton, Fastmail', 'blockquote', when(shapes.citesMessage, CITED)],
  ['Yahoo, Tuta, Zoho', '.yahoo_quoted .iosymail .tutanota_quote [id=blockquote_zmail]', CITED],
  ['Gmail, Yahoo, Roundcube', '.gmail_attr .yahoo-quoted-begin [id=reply-intro]', INTRODUCTION],
  ['Outlook', '[id=divRplyFwdMsg] .OutlookMessageHeader', INTRODUCTION],
  ['Outlook', '[style*=border-top:solid] [style*=#B5C4DF]', when(shapes.isHeaderBox, INTRODUCTION)],
  ['Zimbra', '[data-marker=__HEADERS__]', INTRODUCTION],
  ['Thunderbird', '.moz-forward-container', when(shapes.holdsHeaderTable, part(MailPart.Forward))],
];

export const MAIL_CONVENTIONS = [...TYPED, ...TEMPLATES, ...SIGNATURES, ...EARLIER_MESSAGES];

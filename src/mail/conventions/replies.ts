// What mail clients mark as a signature or an earlier message.

import { type Convention, type Meaning, when } from '../../core/conventions/convention.js';
import { findInside, isTag } from '../../core/parse/nearby.js';
import type { Element } from '../../core/parse/tree.js';
import { Role } from '../../core/style/box.js';

/** What a mail client's markup says about the text inside it. These are flags. */
export enum MailPart {
  None = 0,
  Signature = 1 << 0,
  /** It shows only where the signature starts. */
  SignatureStart = 1 << 1,
  /** An earlier message. */
  Cited = 1 << 2,
  /** The "… wrote:" line or the headers above one. */
  Introduction = 1 << 3,
  Forward = 1 << 4,
}

/** The role gives even an inline element a span. */
function part(mailPart: MailPart): Meaning {
  return { mediumFlags: mailPart, roles: Role.Aside };
}

const SIGNATURE = part(MailPart.Signature);
const SIGNATURE_START = part(MailPart.SignatureStart);
const CITED = part(MailPart.Cited);
const INTRODUCTION = part(MailPart.Introduction);

export function citesMessage({ attributes }: Element): boolean {
  return attributes.get('type')?.toLowerCase() === 'cite';
}

/** The box with a line above it that holds "From:" and the rest. */
function isHeaderBox({ attributes }: Element): boolean {
  const style = attributes.get('style') ?? '';
  return /padding: ?3(?:\.0)?pt 0/i.test(style) && /border-(?:top|style):[^;]{0,40}solid/i.test(style);
}

/** What the sender types lands in the container too, ahead of the headers. */
function holdsHeaderTable(container: Element): boolean {
  return findInside(container, isTag('table')) !== null;
}

export const REPLY_CONVENTIONS: Convention[] = [
  ['Gmail', '.gmail_signature .gmail_signature_prefix [data-smartmail=gmail_signature]', SIGNATURE],
  ['Thunderbird, Proton, Tuta', '.moz-signature .protonmail_signature_block .tutanota_signature', SIGNATURE],
  ['Fastmail, Front', '.signature .front-signature', SIGNATURE],
  ['Open-Xchange, Zoho', '.io-ox-signature .zmail_signature_below', SIGNATURE],
  ['Spark, Zimbra', '[name=messageSignatureSection] [data-marker=__SIG_PRE__] [data-marker=__SIG_POST__]', SIGNATURE],
  ['Outlook', '[id=Signature] [id=signature] [id=ms-outlook-mobile-signature]', SIGNATURE],
  ['Apple Mail, Samsung', '[id=AppleMailSignature] [id=composer_signature]', SIGNATURE],
  ['Yahoo, Roundcube', '[id=ymail_android_signature] [id=_rc_sig]', SIGNATURE],
  ['Mailspring', 'signature', SIGNATURE],
  ['Apple Mail', '[id=lineBreakAtBeginningOfSignature]', SIGNATURE_START],
  ['Outlook', '[name=_MailAutoSig]', SIGNATURE_START],
  ['Apple Mail, Thunderbird, Roundcube, Proton, Fastmail', 'blockquote', when(citesMessage, CITED)],
  ['Yahoo, Tuta, Zoho', '.yahoo_quoted .iosymail .tutanota_quote [id=blockquote_zmail]', CITED],
  ['Gmail, Yahoo, Roundcube', '.gmail_attr .yahoo-quoted-begin [id=reply-intro]', INTRODUCTION],
  ['Outlook', '[id=divRplyFwdMsg] .OutlookMessageHeader', INTRODUCTION],
  ['Outlook', 'div', when(isHeaderBox, INTRODUCTION)],
  ['Zimbra', '[data-marker=__HEADERS__]', INTRODUCTION],
  ['Thunderbird', '.moz-forward-container', when(holdsHeaderTable, part(MailPart.Forward))],
];

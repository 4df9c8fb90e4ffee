import { splitReply } from '../../../src/api/split-reply.js';
import { REPLY_CONVENTIONS } from '../../../src/mail/conventions/replies.js';
import { coverRows } from '../../support/conventions.js';

const FIELDS = 'Oddi wrth: Kit<br>Anfonwyd: 3 Mawrth 2026 09:14<br>At: Robin';
const BOX = 'border:none;border-top:solid #ccc 1pt;padding:3.0pt 0cm 0cm 0cm';
const SENT = 'From: Kit &lt;kit&#64;example.com&gt;<br>Sent: 3 March 2026 09:14<br>To: Robin';
const firstWords = (html) => splitReply(html).reply.match(/\w+/g).join(' ');

coverRows(REPLY_CONVENTIONS, firstWords, [
  [
    `.gmail_signature .gmail_signature_prefix [data-smartmail=gmail_signature] .moz-signature .protonmail_signature_block
    .tutanota_signature .signature .front-signature .io-ox-signature .zmail_signature_below [name=messageSignatureSection]
    [data-marker=__SIG_PRE__] [data-marker=__SIG_POST__] [id=Signature] [id=signature] [id=ms-outlook-mobile-signature]
    [id=AppleMailSignature] [id=composer_signature] [id=ymail_android_signature] [id=_rc_sig]`,
    ['New.<div @>Robin<br>Books for all ages.</div>', 'New'],
    ['Hello,<div @>Robin here<br>It leaks.</div>', 'Hello Robin here It leaks'],
  ],
  ['signature', ['New.<br><@>Robin</@>', 'New'], ['New.<br><@>It leaks.</@>', 'New It leaks']],
  [
    '[id=lineBreakAtBeginningOfSignature] [name=_MailAutoSig]',
    ['New.<br><a @></a><div>Robin</div><div>Northby</div>', 'New'],
    ['New.<br><a @></a><div>It leaks too.</div>', 'New It leaks too'],
  ],
  ['blockquote', ['New.<@ type=cite>Old</@>', 'New'], ['New.<@>Mine</@>', 'New Mine']],
  [
    '.yahoo_quoted .iosymail .tutanota_quote [id=blockquote_zmail]',
    ['New.<div @>Old</div>', 'New'],
    ['New.<div @>Mine</div>More', 'New Mine More'],
  ],
  [
    '.gmail_attr .yahoo-quoted-begin [id=reply-intro]',
    ['New.<div @>Ysgrifennodd Kit:</div><blockquote>Old</blockquote>', 'New'],
    ['New.<div @>My screen says:</div><blockquote>Jam</blockquote>', 'New My screen says Jam'],
  ],
  [
    '[id=divRplyFwdMsg] .OutlookMessageHeader [data-marker=__HEADERS__]',
    [`New.<div @>${FIELDS}</div>Old`, 'New'],
    ['New.<div @>Note: Mine</div>More', 'New Note Mine More'],
  ],
  [
    'div',
    [`New.<div style="${BOX}">${FIELDS}</div>Old`, 'New'],
    ['New.<div style="border-top:solid">A: 2026<br>B: 1<br>C: 2</div>', 'New A 2026 B 1 C 2'],
  ],
  [
    '.moz-forward-container',
    [`New.<div @><table><td>${SENT}</table></div>`, 'New From Kit kit example com Sent 3 March 2026 09 14 To Robin'],
    [`<div @>New.<br>${SENT}</div>`, 'New'],
  ],
]);

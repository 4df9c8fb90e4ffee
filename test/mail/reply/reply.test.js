import fc from 'fast-check';
import { splitReply } from '../../../src/api/split-reply.js';
import { toEmailText } from '../../../src/api/to-email-text.js';
import { check, markup } from '../../support/markup.js';

const WHO = 'Desk &lt;desk@example.com&gt;';
const lines = (...texts) => texts.join('<br>');
const quote = (html, attributes = '') => `<blockquote ${attributes}>${html}</blockquote>`;
const HEADERS = lines(`From: ${WHO}`, 'Sent: 3 March 2026 09:14', 'To: Robin', 'Subject: Visit');
const ATTRIBUTION = `<div>On 3 Mar 2026 at 09:14, ${WHO} wrote:</div>`;

const EARLIER = {
  'Outlook in Finnish, between colleagues': `<div style="border:none;border-top:solid #E1E1E1 1.0pt;padding:3.0pt 0cm 0cm 0cm">${lines('Lähettäjä: Kit', 'Lähetetty: tiistai 3. maaliskuuta 2026 9.14', 'Vastaanottaja: Robin', 'Aihe: Käynti')}</div>OLD`,
  'Outlook without markup': `<div>${lines('-----Original Message-----', 'From: Kit [mailto:kit@example.com]', 'Sent: 3/3/26', 'To: Robin', 'OLD')}</div>`,
  'Outlook for phones': `<hr><div id="divRplyFwdMsg">${HEADERS}</div>OLD`,
  'Samsung in Korean': `<div>-------- 원본 이메일 --------</div><div>${lines(`발신: ${WHO}`, '날짜: 26/3/3 09:14 (GMT+09:00)', '받은 사람: Robin')}</div>OLD`,
  QQ: `<div>------------------&nbsp;原始邮件&nbsp;------------------</div><div>${lines(`发件人: ${WHO}`, '发送时间: 2026年3月3日 上午9:14', '主题: 访问')}</div>OLD`,
  GMX: `<div name="quote">${lines('Gesendet: Dienstag, 03. März 2026 um 09:14 Uhr', `Von: ${WHO}`, 'An: Robin')}<div>OLD</div></div>`,
  Zimbra: `<hr id="zwchr"><div data-marker="__HEADERS__">${HEADERS}</div><div data-marker="__QUOTED_TEXT__">OLD</div>`,
  'Zimbra with a bar': `<hr id="zwchr">${quote(`${HEADERS}<p>OLD`)}`,
  'Notes, with headers in a table': `<table><tr><td>From:<td>${WHO}<tr><td>To:<td>Robin<tr><td>Date:<td>03/03/2026 09:14</table>OLD`,
  Zoho: `<div>---- On Tue, 03 Mar 2026 09:14:00 +0000 ${WHO} wrote ---</div>${quote('OLD')}`,
  Yandex: `<div>03.03.2026, 09:14, ${WHO}:</div>${quote('OLD')}`,
  'Mail.ru': quote(`Вторник, 3 марта 2026, 9:14 +03:00 от ${WHO}:<br><br>OLD`),
  'Gmail in Arabic': `<div class="gmail_attr">\u202bفي الثلاثاء، ٣ مارس ٢٠٢٦ في ٩:١٤ ص كتب ${WHO}:\u202c</div>${quote('OLD')}`,
  'Gmail in Thai, with no colon': `<div class="gmail_attr">ในวันที่ 3 มี.ค. 2026 Desk เขียนว่า</div>${quote('OLD')}`,
  'Thunderbird in Welsh': `<div>Ar 03/03/2026 09:14, ysgrifennodd Desk:</div>${quote('OLD', 'type=cite')}`,
  'Thunderbird, with the name alone': `<div>Desk wrote:</div>${quote('OLD', 'type=cite')}`,
  'Yahoo in Tagalog': `<div class="yahoo_quoted"><div>Noong Martes, Marso 3, 2026, 9:14 AM, isinulat ni ${WHO}:</div>OLD</div>`,
  'Apple Mail, answering Outlook': quote(`${ATTRIBUTION}OLD<hr>${HEADERS}<p>OLD`, 'type=cite'),
  'a reply to a forwarded message': ATTRIBUTION + quote(`---------- Forwarded message ---------<br>${HEADERS}<p>OLD`),
  'plain text that was wrapped': `<pre>On Tue, Mar 3, 2026 at 9:14 AM Help\n${WHO} wrote:\n&gt; OLD\n&gt;\n&gt; OLD</pre>`,
  'Gmail, from a sender with a chatty name': `<div class="gmail_attr">On 3 Mar 2026 at 09:14, Kit at your service ${WHO} wrote:</div>${quote('OLD')}`,
  'Gmail, answering Apple Mail': ATTRIBUTION + quote(`OLD${quote('OLD', 'type=cite')}OLD`),
  'no quotation at all': `${ATTRIBUTION}<p>OLD`,
};

test.each(Object.entries(EARLIER))('quoted: %s', (_, html) => {
  const { reply, signature, quoted } = splitReply(`<div>New.</div>${html}`);
  expect({ reply, signature }).toEqual({ reply: 'New.', signature: '' });
  expect(quoted).toContain('OLD');
});

const SIGNATURES = {
  'typed dashes': '<div>--<br>Robin<br>Northby Books</div>',
  'a phone in German': '<div>Von meinem iPhone gesendet</div>',
  'a phone in Japanese': '<div>iPhoneから送信</div>',
  'a link to an app': '<div>Get <a href="https://example.com/app">Outlook for iOS</a></div>',
  'Outlook on a desktop': '<p class=MsoNormal><a name="_MailAutoSig">Robin</a></p><p class=MsoNormal>Northby Books</p>',
  'an iPhone in Welsh': '<br id="lineBreakAtBeginningOfSignature"><div>Anfonwyd o fy iPhone</div>',
  'a line of its own in an app': '<div class="gmail_signature">Sent from my sofa, excuse the typos.</div>',
  'dashes above a marked one': '<div>--</div><div class="gmail_signature">Robin</div>',
  'a table': '<div class="gmail_signature"><table><tr><td>Robin<td>Northby Books</table></div>',
};

test.each(Object.entries(SIGNATURES))('signature: %s', (_, html) => {
  const { reply, signature } = splitReply(`<div>New.</div>${html}${ATTRIBUTION}${quote('OLD')}`);
  expect({ reply, signature }).toEqual({ reply: 'New.', signature: toEmailText(html, { wrap: false }) });
});

const ALL_REPLY = {
  'a form': `<p>New request</p><hr>${lines('Name: Robin', 'Email: robin@example.com', 'Date: 3 March 2026 09:14')}`,
  'a form with links': `<p>New request</p>${lines('Name: Robin', 'Email: <a href="mailto:robin@example.com">write</a>', 'Date: 3 March 2026')}`,
  'a journey': `<p>Please book</p><hr>${lines('From: Northby', 'To: Southey', 'Date: 3 March 2026 09:14', 'Seats: 2')}`,
  'a log': `<p>At 09:14 on 3 March 2026 the log said:</p>${quote('Disk full')}<p>Why?</p>`,
  'a log at the end': `<p>At 09:14 on 3 March 2026 the log said:</p>${quote('Disk full')}`,
  'a pasted quotation': `<p>Your terms say:</p>${quote('No refunds', 'type=cite')}<p>Is that so?</p>`,
  'a prompt': lines('I ran', '&gt; npm test', 'and it failed.'),
  'dashes between two questions': `<p>One thing.</p><p>--</p><p>${'Another thing that goes on. '.repeat(5)}</p>`,
  'dashes before a short question': '<p>One thing.</p><p>--</p><p>Can you also check the bill?</p>',
  'a message typed into the signature': '<div class="gmail_signature">Can you call me?<br>Robin</div>',
  'a message typed below the start of the signature': '<br id="lineBreakAtBeginningOfSignature"><div>Yes</div>',
  'a signature in a pasted quotation': `<p>Who is this:</p>${quote('<div class="gmail_signature">Kit Vale</div>')}`,
  'a sentence about a phone': '<p>Hello</p><p>Sent from my iPhone, the photo never arrives.</p>',
  'a forward from Gmail in any language': `<p>See</p><div class="gmail_attr">---------- Neges ymlaen ---------<br>${HEADERS}</div>Text`,
  'a forward from an iPhone': `<p>See</p><p>Anfang der Nachricht:</p>${quote(`${HEADERS}<p>Text`, 'type=cite')}`,
  'a forward from Thunderbird': `<p>See</p><div class="moz-forward-container">-------- Neges --------<table><tr><th>Pwnc:<td>Visit</table>Text</div>`,
  'a forwarded thread': `<p>See</p>----- Forwarded Message -----<br>${HEADERS}<p>Text</p>${ATTRIBUTION}${quote('OLD')}`,
};

test.each(Object.entries(ALL_REPLY))('all reply: %s', (_, html) => {
  expect(splitReply(html)).toEqual({ reply: toEmailText(html, { wrap: false }), signature: '', quoted: '' });
});

test.each([
  ['FW: Visit', true],
  ['[#12] WG: AW: Visit', true],
  ['转发：Visit', true],
  ['Yml: Visit', true],
  ['RE: FW: Visit', false],
  ['EXTERNAL: AW: Visit', false],
  ['Visit', false],
])('the subject %s is that of a forward: %s', (subject, isForward) => {
  const { reply } = splitReply(`<p>New.</p><hr>${HEADERS}<p>OLD`, { subject });
  expect(reply.includes('OLD')).toBe(isForward);
});

test('a postscript and a quotation of the writer stay in the reply', () => {
  const html = `${ATTRIBUTION}${quote('OLD')}<p>It says:</p>${quote('Jam')}<div class="gmail_signature">Robin</div><p>P.S.`;
  expect(splitReply(html)).toMatchObject({ reply: 'It says:\n\n> Jam\n\nP.S.', signature: 'Robin' });
});

test('every word of the message is in exactly one part', () => {
  const known = [EARLIER, SIGNATURES, ALL_REPLY].flatMap((group) => Object.values(group));
  const piece = fc.oneof(fc.constantFrom(...known), fc.constantFrom(...known), markup);
  // Only a message that is yet to be sent loses a rule that opens it.
  const words = (text) => (text.match(/[^\s>]+/g) ?? []).filter((word) => word !== '-'.repeat(10)).sort();
  check(
    fc.property(fc.array(piece, { maxLength: 5 }), fc.constantFrom('', 'Fwd: a'), (pieces, subject) => {
      const html = pieces.join('');
      const parts = Object.values(splitReply(html, { subject }));
      expect(words(parts.join('\n'))).toEqual(words(toEmailText(html, { wrap: false })));
    }),
    500,
  );
});

const marked = (html) => `<div class="gmail_signature">${html}</div>`;

test.each([
  ['Thanks,', 'Robin<br>This message is private.', ''],
  ['Hi Kit, it came today', 'Robin<br>This message is private.', ''],
  ['', 'Robin Vale<br>Northby Books', ''],
  ['', 'Sent from my iPhone', ''],
  ['', 'cancel order', 'cancel order'],
  ['', 'CANCEL ORDER', 'CANCEL ORDER'],
  ['', 'iPhone broken', 'iPhone broken'],
  ['', 'Yes<br>Robin Vale', 'Yes\nRobin Vale'],
  ['', 'Thank you', 'Thank you'],
  ['New.', 'also wrong size<br>Robin', 'also wrong size'],
  ['Kit,', 'Robin here<br>It leaks.', 'Robin here\nIt leaks.'],
  ['Good morning Kit', 'Robin here<br>It leaks.', 'Robin here\nIt leaks.'],
  ['New.', '--<br>Hi again,<br>It leaks too.<br>Robin', '-- \nHi again,\nIt leaks too.'],
  ['New.', 'Robin<br>PS Ring<br>Twice', 'PS Ring\nTwice'],
  ['New.', 'Robin<p>Oh, and can you also cancel my other order?', 'Oh, and can you also cancel my other order?'],
])('below %j, of the marked signature %j, %j is the reply', (above, inside, kept) => {
  const { reply } = splitReply(`<div>${above}</div>${marked(inside)}`);
  expect(reply.slice(above.length).trim()).toBe(kept);
});

test('dashes that the client marks start a signature that it does not', () => {
  const html = 'New.<br><span class="gmail_signature_prefix">-- </span><br>Robin<br>Northby';
  expect(splitReply(html)).toMatchObject({ reply: 'New.', signature: '-- \nRobin\nNorthby' });
});

test("a quotation of another kind than the earlier message's is the writer's", () => {
  const html = `${ATTRIBUTION}${quote('OLD', 'type=cite')}I ran<br>&gt; npm test${quote('OLD', 'type=cite')}Yes`;
  expect(splitReply(`${html}${quote('Jam')}`).reply).toMatch(/^I ran\n> npm test\s+Yes\s+> Jam$/);
});

test('a marked quotation that opens the message needs no attribution', () => {
  expect(splitReply(`${quote('OLD', 'type=cite')}New.`)).toEqual({ reply: 'New.', signature: '', quoted: '> OLD' });
});

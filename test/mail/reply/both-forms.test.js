// Each message is split as plain text and as HTML with the same lines. "|" ends a line.
import fc from 'fast-check';
import { splitReply, splitReplyText } from '../../../src/api/split-reply.js';
import { escapeHtml } from '../../../src/helpers/entities/escape.js';
import { check } from '../../support/markup.js';

const typed = (message) => message.replaceAll('|', '\n');
const wordsOf = (text) => text.match(/[^\s|]+/g) ?? [];

function expectParts(message, { reply, signature = '', quoted = '' }, options) {
  const asWords = (parts) => Object.values(parts).map((part) => wordsOf(part).join(' '));
  const expected = asWords({ reply, signature, quoted });
  expect(asWords(splitReplyText(typed(message), options))).toEqual(expected);
  expect(asWords(splitReply(escapeHtml(message).replaceAll('|', '<br>'), options))).toEqual(expected);
}

const WHO = 'Desk <desk@example.com>';
const WROTE = `On 3 Mar 2026 at 09:14, ${WHO} wrote:`;
const HEADERS = `From: ${WHO}|Sent: 3 March 2026 09:14|To: Robin|Subject: Visit`;

const FULL_LINE = 'Your order is held because the address on the card does not match the one';

const EARLIER = [
  ...[
    WROTE,
    'On 03/03/2026 09:14, support wrote:',
    'On Tue, Mar 03, 2026 at 09:14:00AM +0100, Desk wrote:',
    `On Tue, Mar 3, 2026 at 9:14 AM Your Bank <desk@example.com> wrote:`,
    `${WHO} writes:`,
    `Quoting ${WHO}:`,
    `* ${WHO} [2026-03-03 09:14]:`,
    '2026-03-03 9:14 GMT+01:00 desk@example.com:',
    `Am 03.03.26 um 09:14 schrieb ${WHO}:`,
    `${WHO} hat am 03.03.2026 09:14 CET geschrieben:`,
    `Le mar. 3 mars 2026 à 09:14, ${WHO} a écrit :`,
    'Le 03/03/2026 à 09:14, Service client a écrit :',
    'El mar, 3 mar 2026 a la(s) 9:14 a.m., Desk (desk@example.com) escribió:',
    `Em terça-feira, 3 de março de 2026 às 09:14, ${WHO} escreveu:`,
    `Il giorno mar 3 mar 2026 alle ore 09:14 ${WHO} ha scritto:`,
    `Op 3 mrt 2026 om 09:14 heeft ${WHO} het volgende geschreven:`,
    `3. mar. 2026 kl. 09:14 skrev ${WHO}:`,
    `ti 3. maalisk. 2026 klo 9.14 ${WHO} kirjoitti:`,
    `wt., 3 mar 2026 o 09:14 ${WHO} napisał(a):`,
    `Wiadomość napisana przez ${WHO} w dniu 03.03.2026, o godz. 09:14:`,
    `út 3. 3. 2026 v 9:14 odesílatel ${WHO} napsal:`,
    `${WHO} ezt írta (időpont: 2026. márc. 3., K, 9:14):`,
    `${WHO}, 3 Mar 2026 Sal, 09:14 tarihinde şunu yazdı:`,
    `Στις Τρί 3 Μαρ 2026 στις 9:14 π.μ., ο/η ${WHO} έγραψε:`,
    `вт, 3 мар. 2026 г. в 09:14, ${WHO}:`,
    `\u202bבתאריך יום ג׳, 3 במרץ 2026 ב-9:14 מאת ${WHO}:\u202c`,
    `Vào Th 3, 3 thg 3, 2026 vào lúc 09:14 ${WHO} đã viết:`,
    `Pada tanggal Sel, 3 Mar 2026 pukul 09.14 ${WHO} menulis:`,
    `${WHO} 于2026年3月3日周二 09:14写道：`,
    '在 2026-03-03 09:14:00，"客服" <desk@example.com> 写道：',
    `2026/03/03 9:14、${WHO}のメール:`,
    `2026년 3월 3일 (화) 오전 9:14, ${WHO}님이 작성:`,
    'El martes, 3 de marzo de 2026, soporte escribió:',
    'El 03/03/26 a las 9:14, Servicio de atención al cliente escribió:',
    `2026/3/3 ${WHO}`,
    'Quoting Desk (2026-03-03 09:14:00)',
    // In languages whose verb is not listed.
    'Ar 03/03/2026 09:14, ysgrifennodd Desk:',
    'Ar 3 Mawrth 2026, ysgrifennodd Desk:',
    `${WHO} ysgrifennodd:`,
    // Wrapped.
    'Am 03.03.2026 09:14 schrieb "Desk" <desk@example.com|>:',
    'On Tue, Mar 3, 2026 at 9:14 AM, Northby Books <desk@example.com|> wrote:',
    'On Tue, Mar 3, 2026 at 9:14 AM, Northby Books <|desk@example.com|> wrote:',
    `On Tue, 3 Mar 2026 at 09:14, Northby Books|${WHO} wrote:`,
    'On Tue, 3 Mar 2026 at 09:14, Northby Books Ltd.|<desk@example.com> wrote:',
    `On Tue, Mar 3, 2026 at 9:14|AM ${WHO} wrote:`,
    `On Tuesday, March 3,|2026 at 9:14 AM ${WHO} wrote:`,
    `On Tue, 3 Mar 2026 at 09:14, Northby|${WHO}|wrote:`,
    `On Tue, 3 Mar 2026 09:14:00 +0100|${WHO} wrote:`,
    `Le mar. 3 mars 2026 à 09:14, ${WHO} a|écrit :`,
    `Le mar. 3 mars 2026 à 09:14, ${WHO} a écrit|:`,
    `${WHO}|schrieb am Di., 3. März 2026, 09:14:`,
    `${WHO} schrieb am Di., 3.|März 2026, 09:14:`,
    `${WHO} schrieb am Di., 3. März 2026,|09:14:`,
    'Northby Books <|desk@example.com> schrieb am Di., 3. März 2026, 09:14:',
    'Kundendienst der Buchhandlung Northby am Alten Markt|<desk@example.com> schrieb am Di., 3. März 2026, 09:14:',
    `Am Di., 3. März 2026 um 09:14 Uhr schrieb Northby <|desk@example.com>:`,
  ].map((attribution) => `${attribution}|> OLD`),
  'On 3 March 2026, Northby Books wrote:|> OLD',
  `${WROTE}|>|> OLD|>`,
  `>|> ${WROTE}|>|> OLD`,
  '> On 3 Mar 2026, at 09:14, Northby Books|> <desk@example.com> wrote:|>|> OLD',
  `${WROTE}||OLD`,
  `On Tuesday, March 3, 2026, ${WHO} wrote:||OLD`,
  `вт, 3 мар. 2026 г. в 09:14, ${WHO}:||OLD`,
  `2026年3月3日(火) 9:14 ${WHO}:|OLD`,
  '----- Original Message -----||OLD',
  '-------- Ursprüngliche Nachricht --------|OLD',
  `From: ${WHO}|Subject: Your request for a quote to repair the roof and both of the|gutters|Date: 3 March 2026 09:14|To: Robin||OLD`,
  `${WROTE}|> ${FULL_LINE}|you gave us.|> OLD`,
  `${WROTE}|> ${FULL_LINE}|you gave us at the checkout last week, and so we have had to ask the bank to|look into it.|>|> OLD`,
  `${WROTE}|> ${FULL_LINE}|you gave.|> ${FULL_LINE}|on file.`,
  `${WROTE}|> ${FULL_LINE}|you|> gave us.`,
  `${HEADERS}||OLD`,
  'From: Kit|Sent: Tuesday, March 3, 2026 9:14 AM|To: Robin|Subject: Visit||OLD',
  'From: desk@example.com|Date: 2026-03-03 09:14|To: Robin|Subject: Visit|OLD',
  '*De :* Desk <desk@example.com>|*Envoyé :* mardi 3 mars 2026 09:14|*À :* Robin|*Objet :* Visite||OLD',
  `From: ${WHO}|To: Kit; Robin Vale; Sam|Okoro; Jo|Date: 3 March 2026 09:14|Subject: Visit||OLD`,
  `From: Northby Books <|desk@example.com>|Sent: 3 March 2026 09:14|To: Robin||OLD`,
  `${'_'.repeat(32)}|Oddi wrth: ${WHO}|Anfonwyd: 3 Mawrth 2026 09:14|At: Robin|Pwnc: Ymweliad||OLD`,
  '-----Ursprüngliche Nachricht-----|Von: Kit|Gesendet: 03.03.2026|An: Robin||OLD',
  `-------- Message d'origine --------|De : Kit|Date : 03/03/2026 09:14 (GMT+01:00)|À : Robin||OLD`,
  `-------- Original Message --------|Subject: Visit|Date: 3 Mar 2026|From: Kit||OLD`,
  `-------- Original Message --------|${WROTE}||> OLD`,
  `-----Original Message-----||${HEADERS}||OLD`,
  `发件人: ${WHO}|发送时间: 2026年3月3日 9:14|收件人: Robin|主题: 访问||OLD`,
  '-- Please reply above this line --|OLD',
  '—-—-—-—|Reply above this line.|OLD',
  '________||Reply above this line|OLD',
  'Reply ABOVE THIS LINE to add a comment|OLD',
  'Reply above this line.|OLD',
  '=== Write your response above|this line ===|OLD',
  '### Do not write below this line ###|OLD',
  '##- Atebwch uwchben y llinell hon -##|OLD',
  '--- Bitte oberhalb dieser Zeile antworten ---|OLD',
  '-- Veuillez répondre au-dessus de cette ligne --|OLD',
  '-- Por favor, responda por encima de esta línea --|OLD',
  '> -- Reply above this line --|> OLD',
  'Desk wrote:|> -- Reply above this line --|> OLD',
  'Desk wrote:|-- Reply above this line --|OLD',
  '=== Please write|your response above|this line ===|OLD',
  `> ${HEADERS.replaceAll('|', '|> ')}|>|> OLD`,
  `On 3 Mar 2026, Desk wrote:|> ${HEADERS.replaceAll('|', '|> ')}|>|> OLD`,
  `${WHO} wrote:|> ${HEADERS.replaceAll('|', '|> ')}|>|> OLD`,
  `${HEADERS.replaceAll(': ', ':|')}||OLD`,
  `--- Neges wreiddiol ---|${HEADERS}||OLD`,
];

test.each(EARLIER)('quoted: %s', (quoted) => {
  expectParts(`New.||${quoted}`, { reply: 'New.', quoted });
});

test.each([
  ['Thanks', WROTE],
  ['See Kit on 9 March 2026 at 10:30', WROTE],
  ['Robin <robin@example.com>', 'On 03/03/2026 09:14, Desk wrote:'],
  ['Robin <robin@example.com>', `${WHO} writes:`],
  ['The visit is now planned for 9 March 2026', `${WHO} writes:`],
  ['Until 9 March 2026.', `${WHO} writes:`],
  ['Room 12,', WROTE],
  ['Northby Books, 12 Mill Lane, open 9:00 to 17:30 daily', `${WHO} writes:`],
  ['Lieferung Mittwoch Nachmittag am 9. März 2026 Hintereingang', `${WHO} writes:`],
  ['|3 March 2026 Kit <kit@example.com>', `> ${WROTE}`],
  ['Robin', '<desk@example.com> schrieb am 3. März 2026, 09:14:'],
  ['Until 9 March 2026|', `${WHO} writes:`],
  ['Room 12', `${WHO} writes:`],
  ['Room 12', `3. mar. 2026 kl. 09:14 skrev ${WHO}:`],
  ['Until 9 March 2026', `> ${WHO} writes:`],
  ['Robin <robin@example.com>', '3. mar. 2026 kl. 09:14 skrev Desk:'],
  ['Robin <robin@example.com>', 'ti 3. maalisk. 2026 klo 9.14 Desk kirjoitti:'],
  ['Robin <robin@example.com>', 'Quoting Desk (2026-03-03 09:14):'],
])('%s is no part of the attribution straight below it', (reply, attribution) => {
  expectParts(`${reply}|${attribution}|> OLD`, { reply, quoted: `${attribution} > OLD` });
});

const SIGNATURES = [
  '-- |Robin Vale',
  '--|robin',
  '--|Anne Roy|Responsable du service client et qualité|Northby',
  '--|Dr. Anna van der Berg, head of purchasing|Northby Books Ltd.|+44 20 7946 0958',
  '--|Kind regards,|Robin',
  '--|Mit freundlichen Grüßen|Robin Vale',
  '--|山田 太郎|株式会社ノースビー',
  '--|Robin Vale|Northby Books|I work Monday to Thursday.',
  '--|Sent from my Android device with K-9 Mail. Please excuse my brevity.',
  'Sent via BlackBerry from T-Mobile',
  'Sent from my iPad',
  'Sent from my phone',
  'Von meinem/meiner Galaxy gesendet',
  'Sent from my Verizon, Samsung Galaxy smartphone',
  'Sent from my BlackBerry 10 smartphone.',
  'Sent from Yahoo Mail on Android',
  'Sent from Mail<https://example.com/mail> for Windows 10',
  'Sent with [Proton Mail](https://example.com/) secure email.',
  'Get Outlook for iOS<https://example.com/app>',
  'Von meinem Samsung Galaxy Smartphone gesendet.',
  'Gesendet von Outlook für Android',
  'Outlook für iOS beziehen',
  'Envoyé de mon iPhone',
  'Envoyé à partir de Outlook pour Android',
  'Enviado desde mi iPhone',
  'Enviado do meu iPhone',
  'Inviato da iPhone',
  'Verstuurd vanaf mijn iPhone',
  'Skickat från min iPhone',
  'Lähetetty iPhonesta',
  "Wysłane z iPhone'a",
  'Отправлено с iPhone',
  '发自我的iPhone',
  '從我的iPhone傳送',
  '나의 iPhone에서 보냄',
];

test.each(SIGNATURES)('signature: %s', (signature) => {
  const quoted = `${WROTE}|> OLD`;
  expectParts(`New.||${signature}||${quoted}`, { reply: 'New.', signature, quoted });
  expectParts(`${quoted}||New.||${signature}`, { reply: 'New.', signature, quoted });
});

const ALL_REPLY = [
  // Like a phone's line.
  'Get me a new iPhone or my money back',
  'Get Outlook working again',
  'Sent from my iPhone by mistake',
  'Sent from my iPhone?',
  'Sent with DHL Express',
  'Sent via Outlook yesterday at noon',
  'Von meinem iPhone fehlt das Ladekabel',
  'Envoyé de mon iPhone hier soir',
  'Enviado con el cargador Samsung',
  '从我的iPhone上删除账号',
  'Sent from my iPhone|is what it adds to each mail.',
  // Like a signature.
  '--|also the invoice is wrong',
  '--|It is late',
  '--|Second problem|The invoice shows my old address.',
  '--|Invoice||The invoice shows my old address.',
  '--|Invoice|The address is wrong.|The sum is wrong too.',
  '--|Billing|I was charged twice|Order 5120|Robin',
  '--|Billing|It was charged twice.|Order 5120|Robin',
  '--|Order 5120|2 mugs|1 plate',
  '--|Delivery Address:|Robin Vale|Northby',
  '--|Invoice||Can you correct it?',
  '--|Außerdem fehlt die Rechnung.',
  '--|請求書も間違っています',
  '--|另外，发票地址也错了。',
  '--|청구서도 잘못되었습니다',
  `--|${'Kit Vale|'.repeat(13)}`,
  '--|The Second Parcel Came With A Broken Lid As Well|Robin',
  'It ends in:|> --|> Kit Vale',
  'It ends in:|> Sent from my iPhone',
  'The file has|> --|Robin',
  '--|Kitchen|Room 12|It leaks.|It smells.',
  '--|Log|> Disk full',
  '--|Sent with DHL on Monday.',
  // Like an attribution.
  'On 3 March 2026 at 09:14 I wrote to Billing <bills@example.com>:|Please refund me.|Nobody answered.',
  'On 3 March 2026 at 09:14 Kit wrote to Billing <bills@example.com>:|Please refund us.',
  'On 3 March 2026 at 09:14 your colleague Kit <kit@example.com> wrote:|> It is paid.|It is not.',
  'On 3 March 2026 the courier wrote:|> Delivered',
  'On 3 March 2026, the courier wrote:|> Delivered',
  'On 3 March 2026 at 09:14, the man from the depot wrote:|> Delivered',
  'Hi, error at 02:30:|> Disk full',
  'At 02:30, Windows printed:|> Disk full',
  'Die Meldung vom 3.3.2026 um 9:14:|> Fehler 4',
  'Output at 02:30 was:|> Disk full',
  'Screenshot taken 3 March 2026 at 09:14 shows:|> Disk full',
  'Bounce for kit@example.com:|> No such user',
  'Rechnung vom 03.03.2026:|> 40 Euro',
  'Am 3.3.2026 um 9:14 kam diese Meldung:|> Fehler 4',
  'Since 2024, the terms say:|> No refunds',
  'Office 2021, Excel:|> Disk full|Any idea?',
  'Please book 3 March 2026 for Kit <kit@example.com>|> 2 nights',
  'Chat log:|2026-03-03 9:14 Kit <kit@example.com>:|hello|That was all.',
  'On 3 March 2026 Kit (kit@example.com) wrote:|It is paid.',
  'Kit wrote:|> It is paid.',
  'Kit wrote in 2019:|> It is paid.',
  'The bank wrote on 3 March 2026:|> It is paid.',
  'It is late.|On 3 March 2026, Northby wrote:|> It is on its way.|Nothing came.',
  'Here is the proof:|On 3 March 2026, Northby wrote:|> It is paid.',
  'On 3 March 2026, Outlook said:|> Disk full',
  'Log from 3 March 2026 09:14 in Outlook:|> Disk full',
  'Am 3.3.2026 um 9:14 erschien Folgendes:|> Fehler 4',
  'Erreur du 3 mars 2026, Windows :|> Disque plein',
  'Invoice 2026, Northby:|> 40 Euro',
  'After 3 March 2026, nothing:|> No rows',
  'Bounce from <kit@example.com>:|> No such user',
  'kit@example.com gets:|> No such user',
  'Error on 3 March 2026 for kit@example.com:|> No such user',
  'Sent 3 March 2026 09:14 to Kit <kit@example.com>:|> Please pay.',
  'Am 3. März 2026 um 09:14 schrieb ich an die Buchhaltung <bills@example.com>:|Bitte erstatten.',
  'Am 3. März 2026 schrieb der Kurier:|> Zugestellt',
  "Le 3 mars 2026 à 09:14, j'ai écrit à Kit <kit@example.com> :|Merci de rembourser.",
  'El 3 de marzo de 2026 a las 9:14 envié esto a Kit <kit@example.com>:|> la factura',
  'The job for kit@example.com failed on 3 March 2026 at 02:30:|> Disk full',
  'Error on 2026-03-03 at 02:30:|> Disk full',
  'Login by kit@example.com at 02:30:|> Disk full',
  'Meeting on 3 March 2026 at 09:14 with Kit <kit@example.com>:|- budget|- rota',
  `Is it fixed? ${WROTE}|> OLD`,
  `Large ${WROTE}|> OLD`,
  `The page shows:|> Ticket 4.|> ${WROTE}|> Paid|Why?`,
  // Like headers.
  `From: ${WHO}|That is wrong.|Sent: 3 March 2026 09:14|To: Robin|That is right.`,
  '--- Booking ---|From: Northby|To: Southey|Date: 3 March 2026 09:14|Contact: robin@example.com|And a bicycle.',
  '-----Lesson-----|From: 16:00|To: 17:30|Date: 3 March 2026|Subject: Latin|Is Kit free?',
  'Von: Köln|An: Bonn|Datum: 03.03.2026 09:14|Betreff: Umzug|Geht das?',
  '--- Guest ---|Guest: Kit <kit@example.com>|Arrival: 3 March 2026 15:00|Nights: 3|With a dog.',
  'From: Robin <robin@example.com>|Subject: Help|Date: 3 March 2026 09:14|Message: It leaks.',
  'From: robin@example.com|To: kit@example.com|Date: 3 March 2026 09:14|Amount: 40|Please send the gift card.',
  'From: bills@example.com|To: me|Date: 3 March 2026|Subject: Invoice|Can you send that one again?',
  `This is the one that never came:|${HEADERS}|Can you send it again?`,
  `${'_'.repeat(32)}|Name: Robin|Date: 3 March 2026 09:14|Room: 12`,
  `My answers are below in red.||${HEADERS}||Which size? Large`,
  'Here is what came:|-----Original Message-----|Pay now|Is it real?',
  '--- My original message ---|It leaks.',
  // Like a marker.
  'Why must I reply above this line?',
  '"Reply above this line"|is all that I see.',
  'All that came was:|-- Reply above this line --|Where is the rest?',
  'Prices above this line|are wrong.',
  // Forwards.
  `Begin forwarded message:||${HEADERS}||Text`,
  `Anfang der Nachricht:||> ${HEADERS.replaceAll('|', '|> ')}|>|> Text`,
  `---------- Neges ymlaen ---------|${HEADERS}||Text|--|Kit`,
];

test.each(ALL_REPLY)('all reply: %s', (text) => {
  const reply = `Hello.||${text}`;
  expectParts(reply, { reply });
});

test.each([`${HEADERS}||Text`, '-- Reply above this line --|I typed here.'])(
  'a message that opens with %s',
  (reply) => {
    expectParts(reply, { reply });
  },
);

test.each(['P.S. Ring twice', 'PS: ring twice', 'P.P.S. Ring', 'PD: llame', '追伸 ベルを鳴らして', 'Could you ring?'])(
  '%s below a signature',
  (postscript) => {
    const signature = '--|Robin Vale|Northby Books';
    expectParts(`New.|${signature}|${postscript}|Twice`, { reply: `New. ${postscript} Twice`, signature });
  },
);

test('a paragraph below a signature, and a postscript below a phone', () => {
  const signature = '--|Robin Vale|Northby Books';
  expectParts(`New.|${signature}||The bell is broken.`, { reply: 'New. The bell is broken.', signature });
  const long = 'Large Blue Mug, '.repeat(7);
  expectParts(`New.|${signature}|${long}`, { reply: `New. ${long}`, signature });
  expectParts('New.|Sent from my iPad|PS Ring', { reply: 'New. PS Ring', signature: 'Sent from my iPad' });
  expectParts('New.|--|Robin|PS Ring', { reply: 'New. PS Ring', signature: '-- Robin' });
});

test('answers between quotations, and quotations among the answers', () => {
  expectParts(`${WROTE}|> How many?|>50 of them|> Why?|It says:|> Jam|>From then on, nothing.`, {
    reply: '>50 of them It says: > Jam >From then on, nothing.',
    quoted: `${WROTE} > How many? > Why?`,
  });
});

test.each([`>|> ${WROTE}|> OLD`, '> -- Reply above this line --|> OLD'])('an answer below %s', (quoted) => {
  expectParts(`${quoted}||New.`, { reply: 'New.', quoted });
});

test('a quotation below a signature', () => {
  expectParts('New.|--|Robin|Northby|> Jam', { reply: 'New. > Jam', signature: '-- Robin Northby' });
});

test('the bracket of a wrapped link is no quote mark', () => {
  const reply = 'See <https://example.com/a|> for the photo.';
  expectParts(`${WROTE}|> OLD||${reply}`, { reply, quoted: `${WROTE} > OLD` });
});

test('a quotation ends the message although a signature follows it', () => {
  const quoted = 'On 3 March 2026, Desk wrote:|> OLD';
  expectParts(`New.||${quoted}||--|Robin`, { reply: 'New.', signature: '-- Robin', quoted });
});

test.each(['On 3 March 2026 Kit wrote:', 'Ar 03/03/2026 09:14, ysgrifennodd Kit:'])('an answer below %s', (line) => {
  expectParts(`${line}|> It is paid.|It is not.`, { reply: 'It is not.', quoted: `${line} > It is paid.` });
});

test('an answer below a greeting and a dated line', () => {
  const quoted = 'On 3 March 2026, Kit wrote:|> It is paid.';
  expectParts(`Hi Kit,||${quoted}|It is not.`, { reply: 'Hi Kit, It is not.', quoted });
});

test.each([
  ['Hi Kit,', `> ${FULL_LINE}|yes|> OLD`],
  ['Answers below.', `> ${FULL_LINE}|yes|> OLD|no`],
  ['New.', `> ${FULL_LINE}?|yes|> OLD`],
  ['New.', `> ${FULL_LINE}|Yes|> OLD`],
  ['New.', `> ${FULL_LINE}|yes`],
  ['New.', `> ${FULL_LINE}|yes|> Size?||Large`],
  ['New.', '> Which size|large|> OLD'],
  ['New.', `> ${FULL_LINE}|yes|> OLD`],
  ['New.', `> ${FULL_LINE}|That is my old address.|> you gave us.`],
  ['New.', `> ${FULL_LINE}|that is my old address.|> you gave us.`],
  ['New.', `> ${FULL_LINE}|Wrong|> you gave us.`],
  ['New.', `> ${FULL_LINE} you gave us last week|that is right.|> OLD`],
  ['thanks for this', `> ${FULL_LINE}|that is right.|> OLD`],
])('below %s, %s holds no wrapped tail', (opening, rest) => {
  const own = (isQuoted) => rest.split('|').filter((line) => line.startsWith('>') === isQuoted);
  const parts = { reply: [opening, ...own(false)].join(' '), quoted: [WROTE, ...own(true)].join(' ') };
  expectParts(`${opening}||${WROTE}|${rest}`, parts);
});

test('a colon that ends a quotation does not lead into the signature', () => {
  const quoted = `${WROTE}|> OLD :smile:|>`;
  expectParts(`New.||${quoted}||--|Robin`, { reply: 'New.', signature: '-- Robin', quoted });
});

test.each([
  ['New.', '-- |You get this mail as a member of the group.|Write to us to leave it.', 'New.'],
  ['New.', '-- |Robin||It leaks too.', 'New. It leaks too.'],
  ['New.', '--|Also the invoice is wrong.', 'New. -- Also the invoice is wrong.'],
  ['', '-- |It still leaks.', '-- It still leaks.'],
])('with %j above a quotation in plain text and %j below it', (above, below, reply) => {
  expect(wordsOf(splitReplyText(typed(`${above}||${WROTE}|> OLD||${below}`)).reply)).toEqual(wordsOf(reply));
});

test('answers below are told from a message that has quote marks', () => {
  const quoted = `${WROTE}|> Which size?`;
  expectParts(`Answers below.||${quoted}|Large`, { reply: 'Answers below. Large', quoted });
});

test('an answer below a quoted marker', () => {
  expectParts('> Ticket 4|> -- Reply above this line --|> OLD||New.', {
    reply: '> Ticket 4 New.',
    quoted: '> -- Reply above this line -- > OLD',
  });
});

test.each([
  ['=== Ticket 41 ===', '=== ticket  41 ===', true],
  ['Answer over here', '-- Answer over|here --', true],
  ['~~~~', '~~~~', true],
  [' Answer over here\n', 'Answer over here', true],
  ['=== Ticket 41 ===', 'Ticket 41', false],
  ['Answer over here', 'Why answer over here?', false],
  ['--8<--', '---8<---', true],
])('the marker %s and the line %s', (marker, line, isQuoted) => {
  const rest = `${line}|OLD`;
  expectParts(`New:|${rest}`, isQuoted ? { reply: 'New:', quoted: rest } : { reply: `New: ${rest}` }, {
    markers: [marker],
  });
});

test.each([
  ['VS: Besøg', 'Fra', true],
  ['VS: Käynti', 'Lähettäjä', false],
  ['**EXTERNAL** FW: Visit', 'From', true],
  ['Visit (fwd)', 'From', true],
  ['[#12]: Yml: Visit', 'From', true],
  ['Re: Part I: Visit', 'From', false],
])('the subject %s above %s', (subject, label, isForward) => {
  const rest = `${HEADERS.replace('From', label)}||OLD`;
  expectParts(`New.||${rest}`, isForward ? { reply: `New. ${rest}` } : { reply: 'New.', quoted: rest }, { subject });
});

test('lines of plain text come back as typed, with any line ends', () => {
  const text = typed(`|  a <b>  &amp;|| \t|b|${WROTE}|> OLD||  c|-- |Robin||`);
  const parts = { reply: '  a <b>  &amp;\n\n \t\nb\n\n  c', signature: '-- \nRobin', quoted: `${WROTE}\n> OLD` };
  for (const end of ['\n', '\r\n', '\r']) expect(splitReplyText(`\ufeff${text.replaceAll('\n', end)}`)).toEqual(parts);
  expect(splitReplyText('')).toEqual({ reply: '', signature: '', quoted: '' });
  expect(splitReplyText('k').reply).toBe('k');
  expect(splitReplyText(typed(`|${WROTE}|> OLD||New.`)).reply).toBe('New.');
});

test('thousands of answers stay in order', () => {
  const answers = Array.from({ length: 9000 }, (_, index) => `a${index}`);
  expect(splitReplyText(`${WROTE}\n> q\n${answers.join('\n> q\n')}`).reply).toBe(answers.join('\n\n'));
});

test('wrong input and options are refused', () => {
  expect(() => splitReplyText(null)).toThrow('must be a string');
  expect(() => splitReplyText('', { wrap: 72 })).toThrow('no option "wrap"');
  for (const markers of ['a', [' '], [1]]) expect(() => splitReplyText('', { markers })).toThrow('a list of lines');
});

test('every word of plain text is in exactly one part', () => {
  const line = fc.constantFrom(
    ...[...EARLIER, ...SIGNATURES, ...ALL_REPLY].flatMap((text) => [text, ...text.split('|')]),
  );
  check(
    fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
      const text = typed(lines.join('|'));
      expect(wordsOf(Object.values(splitReplyText(text)).join(' ')).sort()).toEqual(wordsOf(text).sort());
    }),
    500,
  );
});

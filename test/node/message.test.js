import { toEmailText, toText } from '../../src/index.js';
import { asMessage } from '../../src/node/message/recognise.js';
import { readMessage } from '../../src/node/message.js';
import { multipart, part } from '../cli/mime.js';

const typed = (type, body, ...headers) => part([`Content-Type: ${type}`, ...headers], body);
const plain = (...rest) => typed('text/plain', ...rest);
const html = (...rest) => typed('text/html', ...rest);
const base64 = (body) => plain(body, 'Content-Transfer-Encoding: base64');
const related = (parameters, parts) => multipart('related', parts).replace('boundary=', `${parameters}; boundary=`);
const IMAGE = typed('image/png', 'iVBORw0KGgo=', 'Content-Transfer-Encoding: base64');
const TWO_PARTS = multipart('mixed', [plain('We open at nine.'), plain('We close at five.')]);

/** Each character of the source stands for one byte. */
const read = (source, options) => readMessage(Buffer.from(source, 'latin1'), options);
const textOf = async (source, options) => toText((await read(source)).html, options);

describe('the parts that are read', () => {
  test.each([
    ['HTML, though plain text comes last', multipart('alternative', [html('<p>Tea'), plain('other')])],
    ['plain text, where the HTML has none', multipart('alternative', [plain('Tea'), html('<div><br></div>')])],
    ['HTML, where the plain text is damaged', multipart('alternative', [base64('%%'), html('Tea')])],
    ['no calendar', multipart('alternative', [html('Tea'), typed('text/calendar', 'BEGIN:VCALENDAR')])],
    ['no attachment', multipart('mixed', [html('Tea'), plain('log', 'Content-Disposition: attachment')])],
    ['the start', related('start="<b>"', [html('Frame', 'Content-ID: <a>'), html('Tea', 'Content-ID: <b>')])],
    ['a page after its image', multipart('related', [IMAGE, html('Tea')])],
    ['no frame', multipart('related', [multipart('alternative', [html('Tea')]), html('Frame')])],
    ['XHTML', multipart('related', [typed('application/xhtml+xml', '<title/>Tea'), html('Frame')])],
    ['a part without headers', multipart('mixed', ['\r\nTea'])],
    ['a part without headers or a blank line', multipart('mixed', ['Tea'])],
    ['a body directly after the headers', 'Subject: Hours\r\nTea\r\n'],
    ['a type without a subtype', typed('text', 'Tea')],
    ['base64 without padding', base64('VGVhIA\r\n')],
    ['a quoted transfer encoding', plain('VGVh', 'Content-Transfer-Encoding: "Base64"')],
    [
      'an inner boundary that is never closed',
      multipart('mixed', [related('', [html('Tea')]).split('--related--')[0]]),
    ],
  ])('%s', async (_name, source) => {
    expect((await textOf(source)).trim()).toBe('Tea');
  });

  test('a forwarded message has its headers as they were written', async () => {
    const headers = ['From: =?windows-1252?Q?Ren=E9_=80?= <rene@example.com>', 'Date: Tue, 3 Mar 2020 23:30:00 -0800'];
    const forwarded = part(headers, 'Tea is ready.');
    const expected = `---------- Forwarded message ----------\nFrom: René € <rene@example.com>\n${headers[1]}\n\nTea is ready.`;
    expect(await textOf(multipart('mixed', [plain('See.'), typed('message/rfc822', forwarded)]))).toBe(
      `See.\n\n${expected}`,
    );
    expect(await textOf(multipart('digest', [`\r\n${forwarded}`]))).toBe(expected);
  });

  test('a bounce may hold only the start of the original', async () => {
    const source = multipart('report', [plain('Not delivered.'), typed('message/rfc822', TWO_PARTS.slice(0, -20))]);
    expect(await textOf(source)).toMatch(/^Not delivered.*We open at nine/s);
  });

  test.each([
    ['its headers alone', part(['Subject: Menu', 'Content-Type: multipart/mixed; boundary=b'], '(truncated)')],
    ['half its base64', `Subject: Menu\r\n${base64('VGVhIGlzIHNlc')}`],
    ['half a character', `Subject: Menu\r\n${plain('Caf\xc3')}`],
  ])('a bounce is read when the original has %s, but a forward fails', async (_name, original) => {
    const parts = [plain('Not delivered.'), typed('message/rfc822', original)];
    expect(await textOf(multipart('report', parts))).toMatch(/^Not delivered.*Subject: Menu.*cut off or damaged/s);
    await expect(read(multipart('mixed', parts))).rejects.toMatchObject({ name: 'PlaintreeError' });
  });

  test.each(
    [
      ['a |b |c|d', 'a b c\nd'],
      ['a ||b', 'a \n\nb'],
      ['a | |b', 'a \n\nb'],
      ['a |-- |b', 'a \n-- \nb'],
      ['> a |> -- |> b', '> a \n> -- \n> b'],
      ['a |> b |>> c |> > d|e', 'a \n> b \n>> c d\ne'],
      ['> a |> |> b', '> a \n> \n> b'],
      ['a | From b | >c|  d', 'a From b >c\n d'],
      ['ab |c  |d|-- |e', 'abc d\n-- \ne', '; DelSp=Yes'],
    ].map(([lines, text, more = '']) => [lines, more, text]),
  )('the flowed lines %j%s', async (lines, more, text) => {
    const source = typed(`text/plain; format="Flowed"${more}`, lines.replaceAll('|', '\r\n'));
    expect((await read(source)).text).toBe(text);
  });

  test('plain text is also given as text, unless some part is HTML', async () => {
    expect((await read(TWO_PARTS)).text).toBe('We open at nine.\n\nWe close at five.');
    expect((await read(typed('text/plain; format=flowed', '> a \r\n> b\r\nc'))).text).toBe('> a b\nc');
    expect((await read(multipart('mixed', [html('a'), plain('b')]))).text).toBeUndefined();
  });
});

describe('each part is a document of its own', () => {
  test.each([
    '<div hidden>x',
    '<b style="display:none">x',
    '<!-- x',
    '<script><!--<script>',
    '<style>p{',
    '<title>x',
    '<template><template>',
    '</template></div><select hidden>',
    '<a title="x',
    '<svg><desc>',
    '<table hidden><td>',
    '<plaintext hidden>',
    '<body hidden>',
  ])('a part that ends in %s', async (end) => {
    const source = multipart('mixed', [html(`<p>Tea</p>${end}`), html('<p>Cake'), plain('Pot    2\r\n  cup')]);
    expect(await textOf(source)).toBe('Tea\n\nCake\n\nPot    2\n  cup');
  });

  test('a stylesheet holds for its own part only', async () => {
    const first = html('<style>p, pre { display: none }</style>Tea<p>Draft');
    expect(toEmailText((await read(multipart('mixed', [first, html('<p>Cake'), plain('Pot')]))).html)).toBe(
      'Tea\n\nCake\n\nPot',
    );
  });

  test('so does a base', async () => {
    const parts = [html('<base href="https://example.com/"><a href=a>Tea</a>'), html('<a href=/b>Cake</a>')];
    expect(await textOf(multipart('mixed', parts), { links: 'inline' })).toBe(
      'Tea [https://example.com/a]\n\nCake [/b]',
    );
  });

  test('parts that outgrow the limit when they are written back are refused', async () => {
    const page = html(`<p><b title="${'x'.repeat(500)}">${'<p>a'.repeat(500)}`);
    const joined = read(multipart('mixed', [page, plain('End')]), { limits: { maxInputLength: 10_000 } });
    await expect(joined).rejects.toMatchObject({ code: 'INPUT_TOO_LONG' });
  });

  test('a part reads as it does alone', async () => {
    const page = '<h1>5 &lt; 7</h1><kim@example.com><br>a<pre>\n\n b</pre><table><tr><td>c<td>d</table><xmp><i></xmp>';
    expect(await textOf(multipart('mixed', [html(page), plain('End')]))).toBe(`${toText(page)}\n\nEnd`);
  });
});

describe('charsets', () => {
  test.each([
    ['us-ascii', 'Caf\xc3\xa9', 'Café'],
    ['iso-8859-1', 'Caf\xc3\xa9', 'Café'],
    ['iso-8859-1', '\x93Caf\xe9\x94', '“Café”'],
    ['unknown-8bit', 'Caf\xc3\xa9', 'Café'],
    ['utf-8', 'Caf\xc3\xa9 \xe2\x80', 'Café \ufffd'],
    ['base64', 'Tea', 'Tea'],
    ['utf-7', 'Caf+AOk-', 'Café'],
    ['cp850', 'Caf\x82', 'Café'],
    ['cp932', '\x82\xa8\x92\x83', 'お茶'],
    ['ks_c_5601-1987', '\xc2\xf7', '차'],
    ['utf-16', '\xfe\xff\0T\0e\0a', 'Tea'],
    ['iso-2022-jp', '\x1b$B$*\x1b(B\x1b$BCc\x1b(B', 'お茶'],
    ['iso-2022-jp-2', '\x1b$B$*Cc\x1b(B', 'お茶'],
  ])('%s: %j', async (charset, bytes, text) => {
    expect(await textOf(typed(`text/plain; charset=${charset}`, bytes))).toBe(text);
  });

  test('the header outranks a declaration, and the user outranks both', async () => {
    const page = '<meta charset=koi8-r>\xfe\xc1\xca';
    expect(await textOf(html(page))).toBe('Чай');
    expect(await textOf(typed('text/html; charset=latin1', page))).toBe('þÁÊ');
    expect((await read(typed('text/html; charset=latin1', page), { encoding: 'koi8-r' })).html).toContain('Чай');
  });
});

test.each([
  [/cut off before its last boundary.*--mixed--/, TWO_PARTS.slice(0, -20)],
  [/cut off before its body/, 'From: robin@example.com\r\nSubject: Ho'],
  [/cut off in the middle of its base64/, base64('VGVhIGFuZC')],
  [/base64 is damaged/, base64('Tea, and cake.')],
  [/boundary "other"/, TWO_PARTS.replace('boundary=mixed', 'boundary=other')],
  [/boundary ""/, TWO_PARTS.replace('; boundary=mixed', '')],
  [/x-uuencode/, plain('begin 644 a', 'Content-Transfer-Encoding: x-uuencode')],
  [/charset iso-2022-kr/, typed('text/plain; charset=iso-2022-kr', '\x1b$)C\x0eBw\x0f')],
  [/unknown charset klingon/, typed('text/plain; charset=klingon', 'Caf\xe9')],
  [/not valid in its charset, utf-8/, typed('text/plain; charset=utf-8', 'Caf\xe9')],
  [/names no charset/, multipart('alternative', [plain('View this in a browser.'), html('caf\xe9')])],
  [/names no charset.*--encoding/, plain('\xfe\xc1\xca')],
  [/only attachments: application\/pkcs7-mime/, typed('application/pkcs7-mime', 'MIAG')],
  [/limit of 50/, typed('message/rfc822', '').repeat(60)],
  [/limit of 10000 parts/, multipart('mixed', Array(10_001).fill('\r\na'))],
])('the error matches %s', async (cause, source) => {
  await expect(read(source)).rejects.toMatchObject({ name: 'PlaintreeError', message: expect.stringMatching(cause) });
});

describe('saved pages', () => {
  test('have their shadow roots', async () => {
    const page = html('<tea-card><template shadowmode="open">Today: <slot></slot></template>Sencha</tea-card>');
    expect(await textOf(multipart('related', [page]))).toBe('Today: Sencha');
  });

  test.each([
    ['href="cid:a@b"', 'Content-Location: cid:a@b', 'Tea'],
    ['href="cid:a@b"', 'Content-ID: <a@b>', 'Tea'],
    ['href="../a.css"', 'Content-Location: https://example.com/a.css', 'Tea'],
    ['href="cid:a@b" media=print', 'Content-ID: <a@b>', 'Draft\n\nTea'],
    ['href="cid:other"', 'Content-ID: <a@b>', 'Draft\n\nTea'],
  ])('have the stylesheet at %s with %s', async (link, header, text) => {
    const page = html(
      `<link rel=stylesheet ${link}><p class=draft>Draft<p>Tea`,
      'Content-Location: https://example.com/b/',
    );
    const sheet = typed('text/css', '/* </style>x */ .draft { display: none }', header);
    expect(await textOf(multipart('related', [page, sheet]), { stylesheets: true })).toBe(text);
  });
});

test.each([
  ['From: robin@example.com\nSubject: Hours\n\nTea', true],
  ['From: Robin <robin@example.com>\nTo: kim@example.com\n\nTea', true],
  ['From: robin@example.com<br>\nSubject: Hours<br>\n\nTea', false],
  ['From: London\nTo: Paris\n\n<p>Tea', false],
])('without a name, %j is a message: %s', (source, isMessage) => {
  expect(asMessage('-', Buffer.from(source)) !== null).toBe(isMessage);
});

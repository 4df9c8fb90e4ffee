import { constants } from 'node:buffer';
import { gzipSync } from 'node:zlib';
import { decodeHtml as decodeAnywhere } from '../../src/api/decode.js';
import { toText } from '../../src/index.js';
import { decodeHtml } from '../../src/node/index.js';

const TEXT = 'Café “5 €”';
const IN_1252 = Buffer.from('Caf\xe9 \x935 \x80\x94', 'latin1');
const utf16 = Buffer.from(`\ufeff<p>${TEXT}`, 'utf16le');
const after = (start, bytes) => Buffer.concat([Buffer.from(start), bytes]);

test.each([
  ['UTF-8', Buffer.from(`<p>${TEXT}`)],
  ['UTF-8 with a mark that outranks the declaration', Buffer.from(`\ufeff<meta charset=latin1>${TEXT}`)],
  ['UTF-16LE', utf16],
  ['UTF-16BE', Buffer.from(utf16).swap16()],
  ['declared windows-1252', after('<meta charset="windows-1252">', IN_1252)],
  ['http-equiv', after('<meta http-equiv=Content-Type content="text/html; charset=iso-8859-1">', IN_1252)],
  ['an XML declaration', after('<?xml version="1.0" encoding="windows-1252"?>', IN_1252)],
  ['a late declaration', after(`<!--${' '.repeat(30_000)}--><meta charset=windows-1252>`, IN_1252)],
  ['an ArrayBuffer', new TextEncoder().encode(TEXT).buffer],
])('%s', (_name, bytes) => {
  expect(toText(decodeHtml(bytes))).toBe(TEXT);
  expect(decodeAnywhere(bytes)).toBe(decodeHtml(bytes));
});

test('a declaration is found wherever it falls', () => {
  for (let padding = 220; padding < 270; padding++) {
    expect(decodeHtml(after(`${' '.repeat(padding)}<meta charset=windows-1252>`, IN_1252))).toContain(TEXT);
  }
});

test('Shift_JIS', () => {
  expect(toText(decodeHtml(after('<meta charset=Shift_JIS>', Buffer.from('93fa967b8cea', 'hex'))))).toBe('日本語');
});

test('the given charset outranks the declaration', () => {
  expect(decodeHtml(after('<meta charset=utf-8>', IN_1252), { encoding: 'latin1' })).toContain(TEXT);
});

test.each(['', '<meta charset=klingon>'])('bytes that are not UTF-8 after %j are refused', (start) => {
  const error = { code: 'ENCODING', message: expect.stringContaining('--encoding') };
  expect(() => decodeHtml(after(start, IN_1252))).toThrow(expect.objectContaining(error));
});

test.each(['<meta charset=utf-8>', '\ufeff', '<?xml version="1.0" encoding="UTF-8"?>'])(
  'a damaged byte after %j is read as a browser reads it',
  (start) => {
    expect(toText(decodeHtml(after(start, Buffer.from('Tea\xe2\x80 caf\xc3\xa9', 'latin1'))))).toBe('Tea\ufffd café');
  },
);

test.each([
  '<script>write("<meta charset=koi8-r>")</script>',
  '<style>/* <meta charset=koi8-r> */</style>',
  '<title><meta charset=koi8-r></title>',
  '<textarea><meta charset=koi8-r></textarea>',
  '<!-- <meta charset=koi8-r> -->',
  '<!-- <meta charset=utf-8> -->',
  '<link title="<meta charset=koi8-r>">',
  '<meta name=description content="charset=koi8-r">',
])('%s declares nothing', (decoy) => {
  expect(decodeHtml(after(`${decoy}<meta charset=windows-1252>`, IN_1252))).toContain(TEXT);
  expect(decodeHtml(Buffer.from(decoy + TEXT))).toContain(TEXT);
});

test.each([
  [/gzip/, gzipSync('<p>Tea')],
  [/PDF/, Buffer.from('%PDF-1.7\n1 0 obj')],
  [/WARC/, Buffer.from('WARC/1.1\r\nWARC-Type: warcinfo')],
  [/Zstandard/, Buffer.from('\x5d\x2a\x4d\x18\0\x01\0\0', 'latin1')],
  [/PNG/, Buffer.from('\x89PNG\r\n', 'latin1')],
  [/zip archive/, Buffer.from('PK\x03\x04mimetype')],
  [/binary data/, Uint8Array.from({ length: 500 }, (_, index) => index * 37)],
  [/UTF-16/, Buffer.from('<p>Tea', 'utf16le')],
  [/UTF-16/, Buffer.from('<p>日本語', 'utf16le').swap16()],
])('the error for what is no text matches %s, whatever encoding is named', (message, bytes) => {
  expect(() => decodeHtml(bytes)).toThrow(message);
  expect(() => decodeHtml(bytes, { encoding: 'windows-1252' })).toThrow(message);
});

test('named UTF-16 and a page with stray controls are text', () => {
  expect(decodeHtml(Buffer.from('<p>Tea', 'utf16le'), { encoding: 'utf-16le' })).toBe('<p>Tea');
  for (const page of ['a\0b', '<p>a\0\0\0\0']) expect(decodeHtml(Buffer.from(page))).toBe(page);
});

test('naming UTF-8 accepts damaged bytes', () => {
  expect(decodeHtml(Buffer.from([0x61, 0xff]), { encoding: 'utf-8' })).toBe('a\ufffd');
});

test.each([
  ['text/html; charset=koi8-r', 'ц╘'],
  ['TEXT/HTML;x="a;charset=utf-8,";CharSet="KOI8-R";charset=utf-8', 'ц╘'],
  ['text/html; charset=koi8-r, text/html, */*', 'ц╘'],
  ['text/plain; charset=koi8-r, text/html', 'Ã©'],
  ['text/html; charset=koi8-r, text/html; charset=utf-8', 'é'],
  ['text/html; charset=klingon', 'Ã©'],
  ['charset=koi8-r', 'Ã©'],
  ['', 'Ã©'],
  [null, 'Ã©'],
])('the Content-Type %j', (contentType, text) => {
  const bytes = Buffer.from('<meta charset=latin1>é');
  for (const decode of [decodeHtml, decodeAnywhere]) {
    expect(toText(decode(bytes, { contentType }))).toBe(text);
    expect(toText(decode(bytes, { contentType, encoding: 'utf-8' }))).toBe('é');
  }
});

test('more bytes than a string can hold are refused, also where they declare UTF-8', () => {
  const bytes = Buffer.alloc(constants.MAX_STRING_LENGTH + 1, 'a');
  const refusal = expect.objectContaining({ code: 'INPUT_TOO_LONG' });
  expect(() => decodeHtml(bytes)).toThrow(refusal);
  bytes.write('<meta charset=utf-8>');
  expect(() => decodeHtml(bytes)).toThrow(refusal);
});

test('bad arguments', () => {
  expect(() => decodeHtml('text')).toThrow(expect.objectContaining({ code: 'INVALID_INPUT' }));
  expect(() => decodeHtml(IN_1252, { encoding: 'klingon' })).toThrow(
    expect.objectContaining({ code: 'INVALID_OPTION' }),
  );
});

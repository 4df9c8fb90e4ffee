import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { COMMAND, folderWith, jsonLines, run, plaintree as spawned } from '../support/run.js';
import { plaintree } from './in-process.js';
import { bytes, chunked, inMembers, record, response } from './warc.js';

const page = (name, options) => response(name, `<p>${name}`, options);
const [A, B, C] = ['a', 'b', 'c'].map((name) => page(name));
const CAFE = Buffer.from('<p>Café opens at nine, and closes at five');
const TEXT = 'Café opens at nine, and closes at five';
/** Text that does not compress, so that it spans several reads. */
const noise = (length) =>
  createHash('shake256', { outputLength: length / 2 })
    .update('tea')
    .digest('hex');

async function read(data, ...args) {
  const start = args.includes('--jobs=2') ? spawned : plaintree;
  const { stdout, ...rest } = await start(['x.warc.gz', '--json', ...args], { cwd: folderWith({ 'x.warc.gz': data }) });
  const lines = jsonLines(stdout);
  return { ...rest, lines, texts: lines.map(({ text }) => text ?? 'error') };
}

function flipped(data, index) {
  const copy = Buffer.from(data);
  copy[(index + copy.length) % copy.length] ^= 0x55;
  return copy;
}

describe('the container', () => {
  const named = (member) =>
    bytes('\x1f\x8b\x08\x1e', member.subarray(4, 10), '\x02\0sl', 'a\0', 'b\0', 'cc', member.subarray(10));

  test.each([
    ['plain', bytes(A, B)],
    ['a member for each record', inMembers([A, B])],
    ['one member for all', gzipSync(bytes(A, B))],
    [
      'members that ignore the records',
      inMembers([A.subarray(0, 3), bytes(A.subarray(3), B.subarray(0, 40)), B.subarray(40)]),
    ],
    ['members with every optional field, and padding', bytes(named(gzipSync(A)), '\0\0', named(gzipSync(B)), '\0')],
    ['one line end after each record', bytes(A.subarray(0, -2), B.subarray(0, -2))],
  ])('%s', async (_name, input) => {
    const lines = (file) => ['a', 'b'].map((text) => ({ file, url: `https://example.com/${text}`, text }));
    expect(await read(input)).toMatchObject({ status: 0, stderr: '', lines: lines('x.warc.gz') });
    expect(jsonLines((await plaintree(['--json'], { input })).stdout)).toEqual(lines('-'));
  });

  test('it is known by its start under another name, and found in a folder by its own', async () => {
    const cwd = folderWith({ 'in/a.WARC.gz': gzipSync(A), 'in/b.html': 'b', 'c.warc.gz.open': gzipSync(C) });
    expect(await plaintree(['in', 'c.warc.gz.open'], { cwd })).toEqual({
      status: 0,
      stdout: 'a\n\nb\n\nc\n',
      stderr: '',
    });
  });

  test('a page that talks about WARC is a page', async () => {
    expect((await plaintree([], { input: 'WARC/ARC are formats' })).stdout).toBe('WARC/ARC are formats\n');
  });

  test('only pages are read, and the other responses are counted', async () => {
    const input = bytes(
      record('warcinfo', 'format: WARC/1.1\r\n'),
      record('request', 'GET /a HTTP/1.1\r\n\r\n'),
      record('revisit', 'HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n'),
      record('resource', 'a log', ['Content-Type: text/plain']),
      record('resource', '<p>saved', ['WARC-Target-URI: <file:///a.html>', 'Content-Type: text/html']),
      page('moved', { status: 'HTTP/1.1 302 Found' }),
      page('gone', { status: 'HTTP/1.0 404 Not Found' }),
      page('part', { status: 'HTTP/1.1 206 Partial Content' }),
      response('film', bytes(B, Buffer.alloc(3e6), B), { type: 'video/mp4' }),
      page('second', { status: 'HTTP/2 200', type: 'Application/XHTML+XML' }),
      page('hinted', { status: 'HTTP/1.1 103 Early Hints\r\nLink: </a.css>\r\n\r\nHTTP/1.1 200 OK' }),
      response('bare', '<!DOCTYPE html>bare', { type: null }),
      page('identified', { type: null, warc: ['WARC-Identified-Payload-Type: text/html'] }),
    );
    expect(await read(input)).toMatchObject({
      status: 0,
      texts: ['saved', 'second', 'hinted', 'bare', 'identified'],
      stderr:
        'plaintree: x.warc.gz: found 5 HTML pages; passed over 1 revisited, 1 redirected, 2 failed or partial, 1 not HTML\n',
    });
  });

  test('--jsonl on it names the flag that was meant', async () => {
    expect(await plaintree(['--jsonl'], { input: A })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--json '),
    });
  });

  test('a file without pages says so', async () => {
    expect(await read(record('conversion', 'text'))).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('0 HTML'),
    });
  });
});

describe('the HTTP body', () => {
  const zstd = bytes('\x28\xb5\x2f\xfd\x20', [CAFE.length, (CAFE.length * 8 + 1) % 256, CAFE.length >> 5, 0], CAFE);

  test.each([
    ['gzip', gzipSync(CAFE)],
    ['deflate', deflateSync(CAFE)],
    ['deflate', deflateRawSync(CAFE)],
    ['br', brotliCompressSync(CAFE)],
    ['zstd', zstd],
    ['gzip, BR', brotliCompressSync(gzipSync(CAFE))],
    ['identity', CAFE],
  ])('in %s, also in chunks, and also where the recorder has unpacked it', async (coding, body) => {
    const http = [`Content-Encoding: ${coding}`, 'transfer-encoding: Chunked'];
    const input = bytes(...[body, chunked(body), CAFE].map((each) => response('a', each, { http })));
    expect(await read(input)).toMatchObject({ status: 0, texts: [TEXT, TEXT, TEXT] });
  });

  const gzipped = ['Content-Encoding: gzip'];
  const inChunks = ['Transfer-Encoding: chunked'];
  const stored = gzipSync(CAFE, { level: 0 });

  test.each([
    ['a comment after gzip', bytes(gzipSync(CAFE), '\n<!-- cached -->'), { http: gzipped }],
    ['gzip without its trailer', gzipSync(CAFE).subarray(0, -8), { http: gzipped }],
    ['gzip with half a trailer', gzipSync(CAFE).subarray(0, -4), { http: gzipped }],
    ['two gzip members', inMembers([CAFE.subarray(0, 9), CAFE.subarray(9)]), { http: gzipped }],
    ['deflate without its checksum', deflateSync(CAFE).subarray(0, -4), { http: ['Content-Encoding: deflate'] }],
    ['a line end after brotli', bytes(brotliCompressSync(CAFE), '\r\n'), { http: ['Content-Encoding: br'] }],
    ['a coding that is named twice', gzipSync(CAFE), { http: [...gzipped, ...gzipped] }],
    ['two codings in two headers', brotliCompressSync(stored), { http: [...gzipped, 'Content-Encoding: br'] }],
    ['the length of a body that was unpacked', CAFE, { http: [...gzipped, 'Content-Length: 99'] }],
    ['a length that is too small', CAFE, { http: ['Content-Length: 9'] }],
    ['a type that a later header corrects', CAFE, { type: 'text/plain', http: ['Content-Type: text/html'] }],
    ['no type, in chunks of gzip', chunked(gzipSync(CAFE)), { type: null, http: [...gzipped, ...inChunks] }],
    ['a type that says nothing', CAFE, { type: '*/*' }],
  ])('%s gives the whole page', async (_name, body, options) => {
    expect(await read(response('a', body, options))).toMatchObject({ status: 0, stderr: '', texts: [TEXT] });
  });

  test.each([
    ['its length', CAFE.subarray(0, 8), [`Content-Length: ${CAFE.length}`]],
    ['a length that is repeated', CAFE.subarray(0, 8), ['Content-Length: 99', 'Content-Length: 99']],
    ['its last chunk', chunked(CAFE, 8).subarray(0, 17), inChunks],
    ['the end of a chunk', chunked(CAFE).subarray(0, 15), inChunks],
    ['the size of a chunk', chunked(CAFE, 8).subarray(0, 18), inChunks],
    ['the end of its gzip data', stored.subarray(0, 23), gzipped],
    ['the end of its deflate data', deflateSync(CAFE, { level: 0 }).subarray(0, 15), ['Content-Encoding: deflate']],
  ])('a body that stops before %s is marked', async (_name, body, http) => {
    expect(await read(response('a', body, { http }))).toMatchObject({
      lines: [{ text: 'Café', truncated: true }],
      stderr: expect.stringContaining('1 cut short'),
    });
  });

  test('a response without a type that starts as no page is passed over', async () => {
    const bodies = ['<?xml version="1.0"?><rss>', '{"html":"<p>"}', '<pre-order>'];
    const input = bytes(...bodies.map((body) => response('a', gzipSync(body), { type: null, http: gzipped })));
    expect(await read(input)).toMatchObject({ texts: [], stderr: expect.stringContaining('3 not HTML') });
  });

  test("the header's charset outranks the page's, and --encoding is for pages that name none", async () => {
    const input = bytes(
      response('a', '<meta charset=utf-8>\xfe\xc1\xca', { type: 'text/html;\r\n Charset="KOI8-R"' }),
      response('b', '<meta charset=koi8-r>\xfe\xc1\xca', { type: 'text/html; charset=none' }),
      response('c', Buffer.from('Чай')),
      response('d', '\xd7\xe0\xe9'),
    );
    expect((await read(input)).texts).toEqual(['Чай', 'Чай', 'Чай', 'error']);
    expect((await read(input, '--encoding=windows-1251')).texts).toEqual(['Чай', 'Чай', 'Чай', 'Чай']);
  });

  test('a page that the crawler cut short gives its start, and says so', async () => {
    const warc = ['WARC-Truncated: length'];
    const http = ['Content-Encoding: gzip', 'Transfer-Encoding: chunked'];
    const packed = chunked(gzipSync(CAFE, { level: 0 }), 100).subarray(0, 8 + 15 + 8);
    const { lines, status, stderr } = await read(
      bytes(response('a', CAFE.subarray(0, 7), { warc }), response('b', packed, { warc, http })),
    );
    expect(lines).toMatchObject(['Caf', 'Café'].map((text) => ({ text, truncated: true })));
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('2 cut short') });
  });
});

describe('damage', () => {
  const gzipped = ['Content-Encoding: gzip'];
  const between = (member) => bytes(gzipSync(A), member, gzipSync(C));

  test.each([
    ['a length that is too small', bytes(A, response('b', CAFE, { off: -9 }), C), /Content-Length/],
    ['a length that is too great', bytes(A, page('b', { off: 30 }), C), /Content-Length/],
    ['a length past the end of the file', bytes(A, page('b', { off: 9000 }), C), /Content-Length/],
    ['no length', bytes(A, record('response', 'b', [], 'many'), C), /no valid Content-Length/],
    ['stray bytes', bytes(A, 'see WARC/1.1 for more\n', C), /No record starts/],
    ['a head that is cut', bytes(A, B.subarray(0, 50), C), /head is cut off/],
    ['no type', bytes(A, B.toString().replace('WARC-Type', 'WARC-Tape'), C), /no WARC-Type/],
    ['a damaged body', bytes(A, response('b', flipped(gzipSync(CAFE), -6), { http: gzipped }), C), /"gzip".*checksum/],
    [
      'a chunk of the wrong size',
      bytes(A, response('b', '3\r\n<p>Tea\r\n0\r\n\r\n', { http: ['Transfer-Encoding: chunked'] }), C),
      /"chunked"/,
    ],
    ['a PDF file sent as HTML', bytes(A, response('b', '%PDF-1.7'), C), /a PDF file/],
    ['a page over the limit', bytes(A, response('b', 'b'.repeat(3e6)), C), /--max-input-length/],
    [
      'a packed page over the limit',
      bytes(A, response('b', gzipSync('b'.repeat(3e6)), { http: gzipped }), C),
      /--max-input/,
    ],
    ["a member's mark", between(flipped(gzipSync(B), 0)), /gzip data/],
    [
      "a member's extra field",
      between(bytes('\x1f\x8b\x08\x04\0\0\0\0\0\0\xb0\0', gzipSync(B).subarray(10))),
      /gzip data/,
    ],
    ["a member's data", between(flipped(gzipSync(B), 60)), /gzip data/],
    ["a member's checksum", between(flipped(gzipSync(B), -6)), /checksum/],
    ['a member that is cut', between(gzipSync(B, { level: 0 }).subarray(0, 60)), /gzip data|Content-Length/],
    ['a long member', between(flipped(gzipSync(response('b', noise(300_000))), 100_000)), /gzip data/],
  ])('%s fails one record', async (_name, input, message) => {
    const { status, texts, lines, stderr } = await read(input, '--max-input-length=400000');
    expect({ status, texts }).toEqual({ status: 1, texts: ['a', 'error', 'c'] });
    expect(lines[1]).toMatchObject({ record: 2, error: expect.stringMatching(message) });
    expect(stderr).toMatch(/^plaintree: x.warc.gz: record 2/);
    expect((await read(input, '--max-input-length=400000', '--allow-bad-records')).status).toBe(0);
  });

  test.each([
    ['plain', bytes(A, B, C).subarray(0, -6)],
    ['in members', inMembers([A, B, C]).subarray(0, -20)],
    ['in one member', gzipSync(bytes(A, B, response('c', noise(400_000)))).subarray(0, 150_000)],
  ])('a file that is cut off, %s, gives all pages before the cut and always fails', async (_name, input) => {
    expect(await read(input, '--allow-bad-records')).toMatchObject({
      status: 1,
      texts: ['a', 'b', 'error'],
      stderr: expect.stringMatching(/from record 3 on.*cut off/),
    });
  });

  const cutFilm = (length) => record('resource', 'film', ['Content-Type: video/mp4'], length).subarray(0, -4);
  const filler = (length) => record('resource', Buffer.alloc(length));

  test.each([3e6, 3e9])('the pages after a cut record of %i bytes are read', async (length) => {
    const input = bytes(cutFilm(length), A, filler(4e6), B);
    expect((await read(input)).texts).toEqual(['error', 'a', 'b']);
  });

  test('so they are where its length ends at a blank line of theirs', async () => {
    const input = bytes(cutFilm('film'.length + A.indexOf('\r\n\r\n')), A, B);
    expect((await read(input)).texts).toEqual(['error', 'a', 'b']);
  });

  test('where they are too many to hold, the run fails even if bad records are allowed', async () => {
    const input = [bytes(cutFilm(69e6), A), filler(7e7), B];
    const cwd = folderWith({ 'x.warc': Buffer.concat(input) });
    expect(await plaintree(['x.warc', '--allow-bad-records'], { cwd })).toEqual({
      status: 1,
      stdout: 'b\n',
      stderr: expect.stringContaining('other records, which are lost'),
    });
  });

  test('a packed page that fills the heap fails alone', () => {
    const input = bytes(A, response('b', gzipSync('<p>x'.repeat(900_000)), { http: gzipped }), C);
    const { stdout } = run(process.execPath, ['--max-old-space-size=48', COMMAND, 'extract', '--jobs=1'], { input });
    expect(jsonLines(stdout)).toMatchObject([
      { text: 'a' },
      { url: 'https://example.com/b', error: expect.stringContaining('memory') },
      { text: 'c' },
    ]);
  });
});

test('links are resolved against the page, and --keep copies headers', async () => {
  const input = response('a/b', '<a href=c>Tea</a>', {
    warc: ['WARC-Date: 2020-03-03T09:30:00Z'],
    http: ['etag: 7', 'ETag: 8'],
  });
  expect((await read(input, '--links=inline', '--keep=WARC-Date,ETag,file')).lines).toEqual([
    {
      file: 'x.warc.gz',
      url: 'https://example.com/a/b',
      'WARC-Date': '2020-03-03T09:30:00Z',
      ETag: '7, 8',
      text: 'Tea [https://example.com/a/c]',
    },
  ]);
});

test('--out-dir writes one file for each WARC file, and one that gives nothing replaces nothing', async () => {
  const cwd = folderWith({ 'in/x.warc.gz': inMembers([A, B]), 'in/y.warc': 'broken', 'out/y.txt': 'good' });
  for (const flags of [[], ['--json']])
    expect((await plaintree(['in', '--out-dir=out', ...flags], { cwd })).status).toBe(1);
  const saved = (name) => readFileSync(join(cwd, 'out', name), 'utf8');
  expect(readdirSync(join(cwd, 'out'))).toEqual(['x.jsonl', 'x.txt', 'y.txt']);
  expect([saved('x.txt'), saved('y.txt')]).toEqual(['a\n\nb\n', 'good']);
  expect(jsonLines(saved('x.jsonl'))).toMatchObject([{ text: 'a' }, { text: 'b' }]);
});

test.each([
  ['cut off', inMembers([A, B, C]).subarray(0, -30)],
  ['damaged in the middle', bytes(gzipSync(A), flipped(gzipSync(B), 60), gzipSync(C))],
  ['empty', ''],
])('a rerun on a file that is %s keeps the earlier output', async (name, data) => {
  const cwd = folderWith({ 'x.warc.gz': data, 'out/x.txt': 'whole' });
  const rerun = async (...flags) => (await plaintree(['x.warc.gz', '--out-dir=out', ...flags], { cwd })).status;
  const saved = () => readdirSync(join(cwd, 'out')).map((file) => readFileSync(join(cwd, 'out', file), 'utf8'));
  expect([await rerun(), await rerun('--allow-bad-records'), saved()]).toEqual([1, 1, ['whole']]);
  await rerun('--force');
  expect(saved()[0]).toMatch(name === 'empty' ? 'whole' : /^a\n/);
});

test('a failed write ends the work on its file at once, and the next file is read', async () => {
  const cwd = folderWith({ 'x.warc': bytes(A, response('b', '%PDF-1.7'), C), 'y.warc': A, 'out/x.txt/own': '' });
  expect(await plaintree(['x.warc', 'y.warc', '--out-dir=out'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^plaintree: x.warc: cannot write out.x.txt: it is a folder\n.*1 of 2.*\n$/),
  });
  expect(readdirSync(join(cwd, 'out'))).toEqual(['x.txt', 'y.txt']);
});

test('workers give what one thread gives', async () => {
  const pages = Array.from({ length: 90 }, (_, index) =>
    response(index, index === 70 ? '\xff' : `<!--${' '.repeat(150_000)}-->${index}`),
  );
  const alone = await read(inMembers(pages), '--jobs=1');
  expect(alone.texts).toEqual(pages.map((_, index) => (index === 70 ? 'error' : `${index}`)));
  expect(await read(inMembers(pages), '--jobs=2')).toEqual(alone);
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { COMMAND, jsonLines, run, plaintree as spawned } from '../support/run.js';
import { plaintree } from './in-process.js';

const RECORDS = '\ufeff{"id":1,"html":"<p>é"}\r\n\r\n  \n{"id":{"a":[2]},"html":"b\u2028c"}\n{"html":"d"}';
const ANSWERS = '{"id":1,"text":"é"}\n{"id":{"a":[2]},"text":"b\\u2028c"}\n{"id":null,"text":"d"}\n';

test.each(['utf8', 'utf16le'])('a BOM, CRLF, blank lines, U+2028 and no last newline, in %s', async (encoding) => {
  expect(await plaintree(['--jsonl'], { input: Buffer.from(RECORDS, encoding) })).toEqual({
    status: 0,
    stdout: ANSWERS,
    stderr: '',
  });
});

test('a 64-bit id keeps its digits', async () => {
  const input = '{"meta":{"id":1},"id":12345678901234567891,"html":""}';
  expect((await plaintree(['--jsonl'], { input })).stdout).toBe('{"id":12345678901234567891,"text":""}\n');
});

test('an id comes back as it was written', async () => {
  const pairs = [
    ['"parent":{"id":12345678901234567890},"id":12345678901234567891', '12345678901234567891'],
    ['"id": [ 12345678901234567891, {"id" : 1e999} ]', '[12345678901234567891,{"id":1e999}]'],
    ['"id":1.10', '1.10'],
    ['"id":1,"\\u0069d":-0', '-0'],
    ['"note":"\\",\\"id\\":2,\\\\","id":3,"last":"id"', '3'],
    ['"id":["a ,}\u2028"]', '["a ,}\\u2028"]'],
  ];
  const input = pairs.map(([fields]) => `{${fields},"html":""}\n`).join('');
  expect((await plaintree(['--jsonl'], { input })).stdout).toBe(
    pairs.map(([, id]) => `{"id":${id},"text":""}\n`).join(''),
  );
});

test("a record's url is its base", async () => {
  const urls = ['https://example.org/a/', '/c/', null];
  const input = urls.map((url) => JSON.stringify({ url, html: '<a href=b>x</a>' })).join('\n');
  const { stdout } = await plaintree(['--jsonl', '--links=inline', '--base-url=https://example.com/'], { input });
  expect(jsonLines(stdout).map(({ text }) => text)).toEqual([
    'x [https://example.org/a/b]',
    'x [https://example.com/c/b]',
    'x [https://example.com/b]',
  ]);
});

test.each([0, 2])('a JSON array, indented by %i, gets one message that says so', async (indent) => {
  const input = JSON.stringify([{ html: 'a' }, { html: 'b' }], null, indent);
  const stderr = expect.stringMatching(/^[^\n]*JSON array[^\n]*jq[^\n]*\n$/);
  expect(await plaintree(['--jsonl'], { input })).toMatchObject({ status: 1, stderr });
});

test.each([
  ['UTF-8', Buffer.from('\xef\xbb\xbf{"html":"\xff"}\n{"html":"\xe0\xa8\x85\xc4\x80"}', 'latin1')],
  ['UTF-16LE', Buffer.from('\ufeff{"html":"\ud800"}\n{"html":"\u0a05\u0100"}', 'utf16le')],
  ['UTF-16BE', Buffer.from('\ufeff{"html":"\ud800"}\n{"html":"\u0a05\u0100"}', 'utf16le').swap16()],
])('bad bytes after the mark of %s stay within their line', async (name, input) => {
  expect(jsonLines((await plaintree(['--jsonl'], { input })).stdout)).toMatchObject([
    name === 'UTF-8' ? { code: 'ENCODING' } : { text: '\ufffd' },
    { text: '\u0a05\u0100' },
  ]);
});

test('gzipped records are read, and a cut stream is a failure', async () => {
  const input = gzipSync(RECORDS);
  expect((await plaintree(['--jsonl'], { input })).stdout).toBe(ANSWERS);
  expect((await plaintree(['--jsonl', '--allow-bad-records'], { input: input.subarray(0, -9) })).status).toBe(1);
});

test('--allow-bad-records overlooks only failures that have their line', async () => {
  const args = ['--jsonl', '--allow-bad-records'];
  expect(await plaintree(args, { input: '{}' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"error"'),
  });
  expect((await plaintree([...args, 'missing.jsonl'])).status).toBe(1);
});

test('a record that fills the heap fails alone, also with one job', () => {
  const input = ['a', '<p>x'.repeat(900_000), 'c'].map((html, id) => JSON.stringify({ id, html })).join('\n');
  const args = ['--max-old-space-size=64', COMMAND, 'extract', '--jsonl', '--jobs=1'];
  expect(jsonLines(run(process.execPath, args, { input }).stdout)).toMatchObject([
    { id: 0, text: 'a' },
    { id: 1, line: 2, error: expect.stringContaining('memory') },
    { id: 2, text: 'c' },
  ]);
});

test('a bad record is answered with its line number', async () => {
  const lines = [
    '{',
    '',
    'null',
    '{"id":"a"}',
    '{"id":"b","html":"too long"}',
    '"\xff"',
    'x'.repeat(2e6),
    '{"id":"c","html":"ok"}',
  ];
  const input = Buffer.from(lines.join('\n'), 'latin1');
  const { status, stdout, stderr } = await plaintree(['count', '--jsonl', '--max-input-length', '5'], { input });
  expect(jsonLines(stdout)).toMatchObject([
    { id: null, line: 1, code: 'INVALID_INPUT', error: expect.stringContaining('line 1: Not JSON') },
    { id: null, line: 3, code: 'INVALID_INPUT' },
    { id: 'a', line: 4, code: 'INVALID_INPUT' },
    { id: 'b', line: 5, code: 'INPUT_TOO_LONG' },
    { id: null, line: 6, code: 'ENCODING' },
    { id: null, line: 7, code: 'INPUT_TOO_LONG' },
    { id: 'c', words: 1 },
  ]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('6 of 7 records failed') });
});

test('a long stream moves to workers without losing or reordering a record', () => {
  const ids = Array.from({ length: 3000 }, (_, id) => id);
  const input = ids.map((id) => JSON.stringify({ id, html: `${id}<!--${' '.repeat(5000)}-->` })).join('\n');
  expect(jsonLines(spawned(['--jsonl', '--jobs', '2'], { input }).stdout)).toEqual(
    ids.map((id) => ({ id, text: `${id}` })),
  );
});

test('a record is answered before the next one is sent', async () => {
  const child = spawn(process.execPath, [COMMAND, '--jsonl']);
  child.stdin.write('{"id":1,"html":"a"}\n');
  const [answer] = await once(child.stdout, 'data');
  child.stdin.end();
  await once(child, 'close');
  expect(String(answer)).toBe('{"id":1,"text":"a"}\n');
});

test('the url and the fields of --keep come back as they were written, on each chunk and on errors', async () => {
  const copied = '"id":1,"url":"/a b","shop":{"no":12345678901234567891},"tags":"tea"';
  const input = `{${copied},"other":1,"html":"<h1>a</h1>b<h1>c</h1>d"}\n{"tags":"\\u0074ea",${copied.replace(',"tags":"tea"', '')}}`;
  const lines = (
    await plaintree(['chunk', '--jsonl', '--keep=shop,absent', '--keep=tags,url'], { input })
  ).stdout.split('\n');
  expect(lines.map((line) => line.slice(0, copied.length + 8))).toEqual([
    `{${copied},"text"`,
    `{${copied},"text"`,
    `{${copied},"line"`,
    '',
  ]);
});

test.each(['title', 'error'])('--keep %s, which would clash with a field of the answers, is refused', async (name) => {
  const stderr = expect.stringContaining(`--keep ${name}`);
  expect(await plaintree(['extract', '--jsonl', '--root=main', '--keep', name])).toMatchObject({ status: 2, stderr });
});

test('a page without text is answered with one empty chunk', async () => {
  const [empty, full] = jsonLines(
    (await plaintree(['chunk', '--jsonl'], { input: '{"html":""}\n{"html":"a"}' })).stdout,
  );
  expect(empty).toEqual({ ...full, text: '', end: 0 });
});

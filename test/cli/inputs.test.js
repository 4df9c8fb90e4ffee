import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { COMMAND, folderWith, jsonLines, run } from '../support/run.js';
import { plaintree } from './in-process.js';
import { multipart, part } from './mime.js';

const HTML_PART = part(
  ['Content-Type: text/html; charset=windows-1252', 'Content-Transfer-Encoding: quoted-printable'],
  '<p hidden>draft</p><p>Caf=E9 =935 =80=94 a cu=\r\np</p>',
);
const TEXT = 'Café “5 €” a cup\n';
const IMAGE = part(['Content-Type: image/png', 'Content-Transfer-Encoding: base64'], 'iVBORw0KGgo=');
const EMAIL = multipart('alternative', [part(['Content-Type: text/plain'], 'other'), HTML_PART], ['Subject: Tea']);
const onLinux = process.platform === 'linux' ? test : test.skip;

async function convert(name, contents, ...args) {
  return await plaintree([...args, name], { cwd: folderWith({ [name]: contents }) });
}

test.each([
  ['a.eml', EMAIL],
  ['line-feeds.EML', EMAIL.replaceAll('\r', '')],
  ['returns.eml', EMAIL.replaceAll('\n', '')],
  ['marked.eml', `\ufeff\r\n${EMAIL}`],
  ['wide.eml', Buffer.from(`\ufeff${EMAIL}`, 'utf16le')],
  ['from-a-mailbox', `From robin@example.com Mon Jan  5 10:00:00 2026\n${EMAIL}`],
  ['attachment.eml', multipart('mixed', [HTML_PART, IMAGE])],
  ['a.eml.gz', gzipSync(EMAIL)],
  ['frames.mhtml', multipart('related', [HTML_PART, IMAGE, part(['Content-Type: text/html'], '<p>Advert')])],
  ['a.html.gz', gzipSync(`<p>${TEXT}`)],
  ['gzipped.html', gzipSync(`<p>${TEXT}`)],
])('%s is read, as a file and from standard input', async (name, input) => {
  const expected = { status: 0, stdout: TEXT, stderr: '' };
  expect(await convert(name, input)).toEqual(expected);
  expect(await plaintree([], { input })).toEqual(expected);
});

test('a message without HTML gives its text as it is', async () => {
  const text = 'Hi <robin@example.com> &amp; all,\n\n  indented\n> quoted\n';
  expect((await convert('a.eml', part(['Subject: Tea'], text))).stdout).toBe(text);
});

test('text that only starts like a header is no message, and a filter unwraps none', async () => {
  expect((await convert('a.html', 'Note: tea\nFrom: Robin\n\n<p>cake')).stdout).toBe('Note: tea From: Robin\n\ncake\n');
  expect((await convert('a.eml', EMAIL, 'decode')).stdout).toBe(EMAIL);
});

test("a saved page's links are resolved against its address", async () => {
  const page = part(['Content-Type: text/html', 'Content-Location: https://example.com/a/'], '<a href=b>Tea</a>');
  expect((await convert('a.mht', multipart('related', [page]), '--links=inline')).stdout).toBe(
    'Tea [https://example.com/a/b]\n',
  );
});

test.each([
  ['image.eml', multipart('mixed', [IMAGE]), /only attachments: image\/png/],
  ['a.mbox', `From robin Mon Jan  5 10:00:00 2026\n${EMAIL}\n`.repeat(2), /several messages/],
  ['cut.html.gz', gzipSync('<p>Tea').subarray(0, 15), /gzip data is damaged/],
  ['long.html.gz', gzipSync('a'.repeat(5001)), /--max-input-length/],
  ['a.pdf', '%PDF-1.7', /a PDF file/],
])('%s is refused by name', async (name, contents, message) => {
  const stderr = expect.stringMatching(message);
  expect(await convert(name, contents, '--max-input-length=5000')).toEqual({ status: 1, stdout: '', stderr });
});

test.each([
  ['RE: Tea', /^Yes\.$/],
  ['FW: Tea', /At four/],
])('reply goes by the subject %j of a message, a record or the flag', async (subject, expected) => {
  const headers = '<b>From:</b> Robin<br><b>Sent:</b> Monday 10:00<br><b>To:</b> Sam<br><b>Subject:</b> Tea';
  const html = `<div>Yes.</div><hr><div id=divRplyFwdMsg>${headers}</div><div>At four?</div>`;
  const replyOf = async (input, ...flags) => JSON.parse((await plaintree(['reply', ...flags], { input })).stdout).reply;
  expect(await replyOf(part([`Subject: ${subject}`, 'Content-Type: text/html'], html), '--json')).toMatch(expected);
  expect(await replyOf(JSON.stringify({ subject, html }), '--jsonl')).toMatch(expected);
  expect((await plaintree(['reply', '--subject', subject], { input: html })).stdout.trim()).toMatch(expected);
});

test('a folder is searched for messages and gzipped pages too', async () => {
  const cwd = folderWith({ 'in/a.eml': EMAIL, 'in/b.mhtml': EMAIL, 'in/c.html.gz': gzipSync('c'), 'in/d.tar.gz': '' });
  expect((await plaintree(['in', '--out-dir', 'out'], { cwd })).status).toBe(0);
  expect(readdirSync(join(cwd, 'out'))).toEqual(['a.txt', 'b.txt', 'c.txt']);
});

onLinux('names in Latin-1 are read, shown and mirrored', async () => {
  const cwd = folderWith({ 'in/a.html': 'a' });
  for (const name of ['cafè', 'café']) writeFileSync(Buffer.from(join(cwd, `in/${name}.html`), 'latin1'), name);
  const named = run('sh', ['-c', '"$0" "$1" --json in/caf*', process.execPath, COMMAND], { cwd });
  expect(jsonLines(named.stdout)).toEqual(['cafè', 'café'].map((text) => ({ file: `in/${text}.html`, text })));
  expect((await plaintree(['in', '--out-dir', 'out'], { cwd })).status).toBe(0);
  expect(readdirSync(join(cwd, 'out'), 'latin1')).toEqual(['a.txt', 'cafè.txt', 'café.txt']);
});

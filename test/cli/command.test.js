import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { COMMAND, folderWith, jsonLines, plaintree as spawned } from '../support/run.js';
import { plaintree } from './in-process.js';

const ONE_LINE = expect.stringMatching(/^plaintree: [^\n]+\n$/);

test.each([
  ['', '<p>a<p>b', 'a\n\nb\n'],
  ['text - --cell-separator ; --root x --root table', 'no<table><td>a<td>b', 'a;b\n'],
  ['--links inline --link-brackets <>', '<a href=/u>a</a>', 'a </u>\n'],
  ['email --wrap 3', 'aa bb', 'aa\nbb\n'],
  ['email --no-wrap --no-stylesheets', `<style>p{display:none}</style><p>${'a '.repeat(50)}`, `${'a '.repeat(49)}a\n`],
  ['markdown', '<h1>Tea</h1><b>hot', '# Tea\n\n**hot**\n'],
  ['markdown --jsonl', '{"id":1,"html":"<h1>Tea"}', '{"id":1,"text":"# Tea"}\n'],
  ['excerpt --length 5 --ellipsis .', 'one two', 'one.\n'],
  ['--json', '<p>a\u2028b', '{"file":"-","text":"a\\u2028b"}\n'],
  ['--json --root count excerpt --length 4', '<count>one two', '{"file":"-","text":"one…"}\n'],
  ['--content main', '<nav><a href=/>Home</a></nav><main><p>Tea is served at four.</main>', 'Tea is served at four.\n'],
  ['decode --mode browser', '&lt;&amp\n', '<&\n'],
  ['escape', "<'>", '&lt;&#39;&gt;'],
  ['inspect', 'a &amp; b', ''],
  ['balance', '<p></p>', '0\n'],
])('plaintree %s', async (args, input, stdout) => {
  expect(await plaintree(args.split(' ').filter(Boolean), { input })).toEqual({ status: 0, stdout, stderr: '' });
});

test('extract prints a record with its file and offsets', async () => {
  const [record] = jsonLines((await plaintree(['extract', '--offsets'], { input: '<h1>ab' })).stdout);
  expect(record).toMatchObject({ file: '-', text: 'ab', offsets: [4, 5], sections: [{ heading: 'ab' }] });
});

test('chunk prints a line for each chunk, with its file or id', async () => {
  const html = '<h1>Tea</h1>Green.<h1>Cake</h1>Lemon.';
  const cwd = folderWith({ 'a.html': html });
  const chunks = (source) => ['Tea', 'Cake'].map((heading) => ({ ...source, path: [heading] }));
  expect(jsonLines((await plaintree(['chunk', '.'], { cwd })).stdout)).toMatchObject(chunks({ file: 'a.html' }));
  const input = JSON.stringify({ id: 7, html });
  expect(jsonLines((await plaintree(['chunk', '--jsonl'], { input })).stdout)).toMatchObject(chunks({ id: 7 }));
  await plaintree(['chunk', '.', '--out-dir', 'out'], { cwd });
  expect(jsonLines(readFileSync(`${cwd}/out/a.jsonl`, 'utf8'))).toHaveLength(2);
});

test('--rules reads a list, also with a byte order mark', async () => {
  const cwd = folderWith({ 'rules.json': '\ufeff[{ "selector": "b", "before": "«", "after": "»" }]' });
  expect((await plaintree(['--rules', 'rules.json'], { cwd, input: '<b>Tea' })).stdout).toBe('«Tea»\n');
});

test('count adds a total', async () => {
  const cwd = folderWith({ 'a.html': 'one two', 'b.html': 'three' });
  const rows = (await plaintree(['count', '.'], { cwd })).stdout.trim().split('\n');
  expect(rows.slice(1).map((row) => row.trim().split(/ +/).join(' '))).toEqual([
    '2 7 6 1 1 a.html',
    '1 5 5 1 1 b.html',
    '3 12 11 2 1 total',
  ]);
});

test('count names CJK characters where there are any, and totals their minutes at their own speed', async () => {
  const cwd = folderWith({
    'a.html': '茶'.repeat(600),
    'b.html': '茶'.repeat(600),
    'c.html': '',
    'all.htm': '茶'.repeat(1200),
  });
  const { readingMinutes } = JSON.parse((await plaintree(['count', 'all.htm', '--json'], { cwd })).stdout);
  const rows = (await plaintree(['count', 'a.html', 'b.html', 'c.html'], { cwd })).stdout.trim().split('\n');
  expect(rows.slice(3).map((row) => row.trim().split(/ +/).join(' '))).toEqual([
    '0 0 0 0 0 c.html',
    `1200 1200 1200 2 ${readingMinutes} total (1200 CJK characters)`,
  ]);
});

test('inspect and balance exit with 1 when they find something', async () => {
  expect(await plaintree(['inspect'], { input: 'ok\r\n😀 &amp;lt; \u00a0' })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^-:2:3: double-escaped &amp;lt; {2}Escaped.*\n-:2:12: invisible \(U\+00A0, bytes c2 a0\)/,
    ),
  });
  expect(await plaintree(['balance'], { input: '<p><b></p>' })).toMatchObject({ status: 1, stdout: '1\n' });
});

test.each([
  ['--no-such-flag', /unknown option/],
  ['--links maybe', /--links must be/],
  ['--max-nodes many', /--max-nodes must be/],
  ['--root p[', /selector/],
  ['chunk --size 5 --overlap 5', /--overlap must be less/],
  ['--jobs 0', /--jobs must be/],
  ['--encoding klingon', /--encoding must be/],
  ['--link-brackets abc', /two characters/],
  ['--out-dir out', /standard input/],
  ['--jsonl --out-dir out', /cannot be used with/],
  ['decode a b', /too many/],
])('%s is wrong usage', async (args, message) => {
  const result = await plaintree(args.split(' '));
  expect(result).toEqual({ status: 2, stdout: '', stderr: ONE_LINE });
  expect(result.stderr).toMatch(message);
});

test.each([
  ['missing.json', /no such file/],
  ['broken.json', /not JSON/],
  ['object.json', /must hold a list/],
  ['latin.json', /not valid UTF-8/],
])('--rules %s is wrong usage', async (name, message) => {
  const cwd = folderWith({ 'broken.json': '[{', 'object.json': '{}', 'latin.json': Buffer.from('["é"]', 'latin1') });
  const result = await plaintree(['--rules', name], { cwd });
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(name) });
  expect(result.stderr).toMatch(message);
});

test('a missing file gets one line, with its name made harmless', async () => {
  const stderr = 'plaintree: no\\u001b\\u000a.html: no such file or directory\n';
  expect(await plaintree(['no\u001b\n.html'])).toEqual({ status: 1, stdout: '', stderr });
});

test('--version and --help', async () => {
  expect(spawned(['--version']).stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
  expect(await plaintree(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') });
});

test('a closed pipe ends it quietly', async () => {
  const child = spawn(process.execPath, [COMMAND]);
  child.stdin.end('<p>word'.repeat(300_000));
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

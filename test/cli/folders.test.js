import { mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { COMMAND, folderWith, jsonLines, run, plaintree as spawned } from '../support/run.js';
import { plaintree } from './in-process.js';

function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, 'utf8')]));
}

test('a folder is read recursively in a stable order, whatever the names and the locale', () => {
  const cwd = folderWith({ 'b.HTM': 'é\r\n2', 'a [x]/é *.xhtml': '1', '.hidden/c.html': '0', 'notes.txt': 'no' });
  symlinkSync('..', join(cwd, '.hidden/loop'));
  const { status, stdout } = spawned(['.', '--json'], { cwd, env: { LC_ALL: 'C' } });
  expect(status).toBe(0);
  expect(jsonLines(stdout)).toEqual([
    { file: '.hidden/c.html', text: '0' },
    { file: 'a [x]/é *.xhtml', text: '1' },
    { file: 'b.HTM', text: 'é 2' },
  ]);
});

test('each failure is named and the other files are converted', async () => {
  const cwd = folderWith({ 'a.html': 'a', 'bytes.html': Buffer.from([0xe9]), 'huge.html': '', 'z.html': 'z' });
  // Sparse, and more than Node could read in one piece.
  truncateSync(join(cwd, 'huge.html'), 3e9);
  symlinkSync('nowhere', join(cwd, 'link.html'));
  const { status, stdout, stderr } = spawned(['.', '--max-input-length', '1000'], { cwd });
  expect({ status, stdout }).toEqual({ status: 1, stdout: 'a\n\nz\n' });
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/bytes\.html: .*--encoding/),
    expect.stringMatching(/huge\.html: .*--max-input-length/),
    'plaintree: link.html: no such file or directory',
    'plaintree: 3 of 5 inputs failed',
  ]);
});

test('the limit counts characters, not bytes', async () => {
  const cwd = folderWith({ 'a.html': '日本語' });
  expect((await plaintree(['a.html', '--max-input-length', '3'], { cwd })).stdout).toBe('日本語\n');
});

test('a folder without pages is a failure', async () => {
  expect(await plaintree([folderWith()])).toMatchObject({ status: 1, stderr: expect.stringContaining('no .html') });
});

test('--out-dir mirrors the tree, and outputs that would collide get longer names', async () => {
  const cwd = folderWith({
    'one/a.htm': '1',
    'one/a.html': '2',
    'two/a.html': '3',
    'two/b.html': '4',
    'two/b.txt/c.html': '5',
  });
  expect(await plaintree(['one', 'two', '--out-dir', 'out'], { cwd })).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(contentsOf(join(cwd, 'out'))).toEqual({
    'one/a.htm.txt': '1\n',
    'one/a.html.txt': '2\n',
    'two/a.txt': '3\n',
    'two/b.html.txt': '4\n',
    'two/b.txt/c.txt': '5\n',
  });
});

test('--out-dir never overwrites an input, even through a link', async () => {
  const cwd = folderWith({ 'in/a.txt': '<b>a</b>' });
  symlinkSync('in', join(cwd, 'alias'));
  await plaintree(['in/a.txt', '--out-dir', 'alias'], { cwd });
  expect(contentsOf(join(cwd, 'in'))).toEqual({ 'a.txt': '<b>a</b>', 'a.txt.txt': 'a\n' });
});

test('an output that cannot be written is a named failure', async () => {
  const cwd = folderWith({ 'a.html': 'a', 'b.html': 'b' });
  mkdirSync(join(cwd, 'out/a.txt'), { recursive: true });
  const { status, stderr } = await plaintree(['.', '--out-dir', 'out'], { cwd });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('a.html: cannot write out/a.txt') });
  expect(contentsOf(join(cwd, 'out'))).toEqual({ 'b.txt': 'b\n' });
});

test('workers give what one thread gives', async () => {
  const pages = Array.from({ length: 60 }, (_, index) => [
    `${index}.html`,
    `<!--${' '.repeat(200_000)}--><h1>${index}`,
  ]);
  const cwd = folderWith({ ...Object.fromEntries(pages), '30.html': Buffer.from([0xff]) });
  const alone = await plaintree(['extract', '.', '--jobs', '1'], { cwd });
  expect(jsonLines(alone.stdout)).toHaveLength(60);
  expect(spawned(['extract', '.', '--jobs', '2'], { cwd })).toEqual(alone);
});

test('where no worker can load its file, each task fails by name', async () => {
  // Only the build has that file, and files this large go to workers.
  const cwd = folderWith({ 'a.html': '', 'b.html': '', 'c.html': '' });
  for (const name of readdirSync(cwd)) truncateSync(join(cwd, name), 1e8);
  const { status, stderr } = await plaintree(['.', '--jobs=1'], { cwd });
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/c\.html: .*command-worker.*3 of 3/s),
  });
});

const MIRROR = {
  'site/index.html': 'home',
  'site/about': 'about',
  'site/a/page.php?x=1': 'one',
  'site/a/PAGE.PHP': 'two',
  'site/style.css?v=1.2': 'p {}',
};

test('files that are passed over are counted by kind, but for those in the output folder', async () => {
  const cwd = folderWith({ ...MIRROR, 'site/out/index.txt': 'home\n' });
  expect(await plaintree(['site', '--out-dir', 'site/out'], { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      /^plaintree: passed over 4 files by name \(2 .php, 1 without extension, 1 .css\).*--include/,
    ),
  });
});

test.each([
  [['*.php*'], 'two one home'],
  [['about', 'a/*1'], 'one about home'],
  [['!*.css*'], 'two one about home'],
])('--include %j reads those files too', async (globs, texts) => {
  const { stdout } = await plaintree(['site', ...globs.map((glob) => `--include=${glob}`)], {
    cwd: folderWith(MIRROR),
  });
  expect(stdout.trim().split('\n\n').join(' ')).toBe(texts);
});

test.each(['https://example.com/docs/', 'https://example.com/docs', 'https://example.com/docs/?a#b'])(
  "--base-url %s follows a folder's paths",
  async (base) => {
    const urls = {
      '100% #1.html': '100%25%20%231.html',
      'Talk:Tea.html': 'Talk:Tea.html',
      'a/b.html.gz': 'a/b.html',
      'find?q=a%2Fb&c.html': 'find?q=a%2Fb&c.html',
      'why?/é.html': 'why%3F/%C3%A9.html',
    };
    const cwd = folderWith(Object.fromEntries(Object.keys(urls).map((name) => [name, '<a href=#top>Top</a>'])));
    const records = jsonLines((await plaintree(['extract', '.', '--base-url', base], { cwd })).stdout);
    const expected = Object.values(urls).map((path) => `https://example.com/docs/${path}`);
    expect(records).toMatchObject(expected.map((url) => ({ url, links: [{ href: `${url}#top` }] })));
  },
);

test('no page comes twice through a link, and each comes under its own name where it can', async () => {
  const cwd = folderWith({ 'site/v2/a.html': '', 'site/z.php': '', 'far/in/b.html': '', 'other/c.html': '' });
  const links = {
    'a-inner': '../far/in',
    'b-outer': '../far',
    'copy.html': 'v2/a.html',
    'd.html': '../far/in/b.html',
    'index.html': 'z.php',
    latest: 'v2',
    next: '../other',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, 'site', name));
  expect(jsonLines((await plaintree(['site', 'other', '--json'], { cwd })).stdout).map(({ file }) => file)).toEqual([
    'site/a-inner/b.html',
    'site/index.html',
    'site/v2/a.html',
    'other/c.html',
  ]);
});

test('a small packed file that fills the heap fails alone, also with one job', () => {
  const cwd = folderWith({ 'a.html': 'a', 'b.html': gzipSync('<p>x'.repeat(900_000)), 'c.html': 'c' });
  const { stdout } = run(process.execPath, ['--max-old-space-size=48', COMMAND, 'extract', '.', '--jobs=1'], { cwd });
  expect(jsonLines(stdout)).toMatchObject([{ text: 'a' }, { error: expect.stringContaining('memory') }, { text: 'c' }]);
});

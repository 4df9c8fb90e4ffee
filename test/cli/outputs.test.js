import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  createWriteStream,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { COMMAND, folderWith, run } from '../support/run.js';
import { plaintree } from './in-process.js';
import { response } from './warc.js';

const onUnix = process.platform === 'win32' ? test.skip : test;
const read = (cwd, name) => readFileSync(join(cwd, name), 'utf8');
const list = (cwd, name) => readdirSync(join(cwd, name));
const failure = (message) => ({ status: 1, stderr: expect.stringContaining(message) });

function withSmallDisk(args, cwd) {
  return run('sh', ['-c', `trap '' XFSZ; ulimit -f 8; "$0" "$1" ${args}`, process.execPath, COMMAND], { cwd });
}

onUnix('a disk that fills is a failure, and the earlier output stays whole', () => {
  const cwd = folderWith({ 'a.html': '<p>word'.repeat(5000), 'out/a.txt': 'good' });
  expect(withSmallDisk('a.html --out-dir out', cwd)).toMatchObject(failure('cannot write out/a.txt'));
  expect([list(cwd, 'out'), read(cwd, 'out/a.txt')]).toEqual([['a.txt'], 'good']);
  expect(withSmallDisk('a.html > a.txt', cwd)).toMatchObject(failure('cannot write the output'));
});

test.each([
  ['in --out-dir in', 'in/a.txt'],
  ['extract in/a.html --out-dir in', 'in/a.json'],
  ['extract in --out-dir .', 'a.json'],
  ['in --out-dir in/docs', 'in/docs/a.txt'],
])('%s replaces %s only with --force', async (args, own) => {
  const cwd = folderWith({ 'in/a.html': 'page', 'in/docs/b.html': 'b', [own]: 'mine' });
  expect(await plaintree(args.split(' '), { cwd })).toMatchObject(failure('--force'));
  expect(read(cwd, own)).toBe('mine');
  expect((await plaintree([...args.split(' '), '--force'], { cwd })).status).toBe(0);
  expect(read(cwd, own)).toContain('page');
  expect((await plaintree(args.split(' '), { cwd })).status).toBe(0);
});

onUnix('a rerun replaces its outputs, and keeps their permissions', async () => {
  const cwd = folderWith({ 'a.html': 'new' });
  mkdirSync(join(cwd, 'out'));
  writeFileSync(join(cwd, 'out/a.txt'), 'old', { mode: 0o600 });
  expect((await plaintree(['.', '--out-dir', 'out'], { cwd })).status).toBe(0);
  expect([read(cwd, 'out/a.txt'), statSync(join(cwd, 'out/a.txt')).mode & 0o777]).toEqual(['new\n', 0o600]);
});

test.each([[[]], [['--force']]])('nothing is written through a link, with the flags %j', async (flags) => {
  const cwd = folderWith({
    'in/a.html': 'a',
    'in/b.html': 'b',
    'in/sub/c.html': 'c',
    'own/a.txt': 'mine',
    'out/x': '',
  });
  symlinkSync('../own/a.txt', join(cwd, 'out/a.txt'));
  symlinkSync('../own/missing.txt', join(cwd, 'out/b.txt'));
  symlinkSync('../own', join(cwd, 'out/sub'));
  expect(await plaintree(['in', '--out-dir', 'out', ...flags], { cwd })).toMatchObject(failure('link'));
  expect([list(cwd, 'own'), read(cwd, 'own/a.txt')]).toEqual([['a.txt'], 'mine']);
  expect(read(cwd, 'out/a.txt')).toBe(flags.length > 0 ? 'a\n' : 'mine');
});

test.each([
  ['in/out', ['a.report.html']],
  ['in', ['a.html', 'a.report.html']],
])('reports in %s are not read on a rerun', async (outDir, files) => {
  const cwd = folderWith({ 'in/a.html': 'a' });
  for (const _ of [1, 2])
    expect((await plaintree(['compare', 'in', '--html', '--out-dir', outDir], { cwd })).status).toBe(0);
  expect(list(cwd, outDir)).toEqual(files);
});

test('a name does not pass to another source as sources come and go', async () => {
  const cwd = folderWith({ 'in/a.html': 'first' });
  const rerun = async () => await plaintree(['in', '--out-dir', 'out'], { cwd });
  await rerun();
  writeFileSync(join(cwd, 'in/a.htm'), 'second');
  expect((await rerun()).stderr).toContain('out/a.txt has several sources');
  rmSync(join(cwd, 'in/a.html'));
  await rerun();
  expect(['a.txt', 'a.html.txt', 'a.htm.txt'].map((name) => read(cwd, `out/${name}`))).toEqual([
    'first\n',
    'first\n',
    'second\n',
  ]);
});

test.each([
  ['markdown', 'a.md'],
  ['markdown --json', 'a.json'],
])('%s writes %s', async (args, name) => {
  const cwd = folderWith({ 'a.html': 'a' });
  await plaintree([...args.split(' '), 'a.html', '--out-dir', 'out'], { cwd });
  expect(list(cwd, 'out')).toEqual([name]);
});

test('the longest names get outputs of their own', async () => {
  const stem = 'é'.repeat(124);
  const cwd = folderWith({ [`in/${stem}1.html`]: '1', [`in/${stem}2.html`]: '2' });
  expect((await plaintree(['in', '--out-dir', 'text'], { cwd })).status).toBe(0);
  expect(list(cwd, 'text')).toEqual([`${stem}1.txt`, `${stem}2.txt`]);
  expect((await plaintree(['compare', 'in', '--html', '--out-dir', 'reports'], { cwd })).status).toBe(0);
  expect(list(cwd, 'reports')).toHaveLength(2);
});

onUnix.each(['SIGINT', 'SIGTERM'])('%s ends the run and leaves only whole files', async (signal) => {
  const pages = Array.from({ length: 200 }, (_, index) => [`in/${index}.html`, 'page']);
  const cwd = folderWith({ ...Object.fromEntries(pages), 'out/x.txt': 'page\n' });
  // Nothing writes to the pipe, so the run cannot finish before the signal comes.
  run('mkfifo', ['in/pipe'], { cwd });
  const watcher = watch(join(cwd, 'out'));
  const child = spawn(process.execPath, [COMMAND, 'in', 'in/pipe', '--out-dir', 'out'], { cwd });
  const exit = once(child, 'exit');
  await once(watcher, 'change');
  watcher.close();
  child.kill(signal);
  expect(await exit).toEqual([null, signal]);
  expect(list(cwd, 'out').filter((name) => !name.endsWith('.txt') || read(cwd, `out/${name}`) !== 'page\n')).toEqual(
    [],
  );
});

onUnix('a hang-up takes the draft of a WARC file with it', async () => {
  const cwd = folderWith({ 'out/x.txt': '' });
  run('mkfifo', ['pipe.warc'], { cwd });
  const watcher = watch(join(cwd, 'out'));
  const child = spawn(process.execPath, [COMMAND, 'pipe.warc', '--out-dir', 'out'], { cwd });
  const exit = once(child, 'exit');
  const pipe = createWriteStream(join(cwd, 'pipe.warc'));
  pipe.write(response('a', 'page'));
  await once(watcher, 'change');
  watcher.close();
  child.kill('SIGHUP');
  expect([await exit, list(cwd, 'out')]).toEqual([[null, 'SIGHUP'], ['x.txt']]);
  pipe.destroy();
});

test('the files are written when nobody reads the messages', async () => {
  const cwd = folderWith({ 'in/a.html': '%PDF-', 'in/b.html': '%PDF-', 'in/c.html': 'c', 'in/d.html': 'd' });
  const child = spawn(process.execPath, [COMMAND, 'in', '--out-dir', 'out'], { cwd });
  child.stderr.destroy();
  expect([await once(child, 'exit'), list(cwd, 'out')]).toEqual([
    [1, null],
    ['c.txt', 'd.txt'],
  ]);
});

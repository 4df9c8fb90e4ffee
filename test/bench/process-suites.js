// Suites that start processes: cold start, peak memory and the command.
import { linkSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { generate } from './generate.js';
import { loadWorkload, WORKLOADS } from './inputs.js';
import { median, pathTo, printTable, race, runProcess } from './measure.js';
import { OURS } from './subjects.js';

const COMMAND = pathTo('../../dist/cli/plaintree.js');
const scratch = mkdtempSync(join(tmpdir(), 'plaintree-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Saves documents as a folder of `count` files, going round them as often as it takes. */
function asFolder(name, documents, count = documents.length) {
  const folder = mkdtempSync(join(scratch, name));
  const fileAt = (index) => join(folder, `${index}.html`);
  for (let index = 0; index < count; index++) {
    // The mark overrides any charset that a page declares.
    if (index < documents.length) writeFileSync(fileAt(index), `\ufeff${documents[index]}`);
    else linkSync(fileAt(index % documents.length), fileAt(index));
  }
  return folder;
}

async function medians(runs, rounds, field) {
  const results = Object.keys(runs).map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of Object.values(runs).entries()) results[index].push((await run())[field]);
  }
  return Object.keys(runs).map((name, index) => [name, median(results[index])]);
}

export async function start() {
  const [email] = generate.emails();
  const piped = (args) => () => runProcess(args, { input: Readable.from([email]) });
  const file = join(asFolder('small', [email]), '0.html');
  const load = (name) => () => runProcess(['--input-type=module', '-e', `import '${import.meta.resolve(name)}'`]);
  const runs = {
    'node alone': () => runProcess(['-e', '']),
    'plaintree FILE': () => runProcess([COMMAND, file]),
    'plaintree < FILE': piped([COMMAND]),
    '@html-to/text-cli < FILE': piped([pathTo('node_modules/@html-to/text-cli/bin/cli.js')]),
    'import plaintree': load('../../dist/esm/index.js'),
    'import html-to-text': load('html-to-text'),
  };
  printTable('cold start', [['', 'ms'], ...(await medians(runs, 21, 'ms'))]);
}

export async function large() {
  const rows = [['', '2 MB, ms', '20 MB, ms', 'growth', '20 MB, peak MB']];
  const [small, big] = [2e6, 20e6].map(generate.document);
  const folder = asFolder('large', [big]);
  for (const name of ['toText', 'extract', 'toMarkdown', 'html-to-text', 'mdream']) {
    const times = [(await race([name], [small]))[name], (await race([name], [big], { rounds: 5 }))[name]];
    const [[, megabytes]] = await medians([() => runProcess([pathTo('one-subject.js'), name, folder])], 3, 'megabytes');
    rows.push([name, ...times, times[1] / times[0], megabytes]);
  }
  printTable('one large document', rows);
}

export async function jobs(flags) {
  const pages = loadWorkload('pages', flags);
  const rows = [['pages', '--jobs 1, ms', '--jobs 2, ms', 'ratio']];
  for (const count of [1840, 10_000]) {
    const folder = asFolder('site', pages, count);
    const convert = (threads) => () => runProcess([COMMAND, 'extract', folder, '--jobs', threads]);
    const [[, one], [, two]] = await medians([convert('1'), convert('2')], 3, 'ms');
    rows.push([String(count), one, two, one / two]);
  }
  printTable('plaintree extract on a folder', rows);
}

export async function learn(flags) {
  const pages = loadWorkload('site', flags);
  const commands = ['learn', 'chunk --content main', 'chunk --learn', 'chunk --learn --context'];
  const rows = [['pages', ...commands, 'the last, --jobs 2']];
  for (const count of [30, 3000]) {
    const folder = asFolder('learn', pages, count);
    const runs = [...commands, `${commands.at(-1)} --jobs 2`].map(
      (command) => () => runProcess([COMMAND, ...command.split(' '), folder]),
    );
    rows.push([String(count), ...(await medians(runs, 3, 'ms')).map(([, ms]) => ms)]);
  }
  printTable('ms for a folder of one site', rows);
}

export async function stream(flags) {
  const pages = loadWorkload('pages', flags).map((html) => JSON.stringify(html));
  function* records(count) {
    for (let id = 0; id < count; id++) yield `{"id":${id},"html":${pages[id % pages.length]}}\n`;
  }
  const rows = [['records', 'fast reader', 'slow reader']];
  for (const count of [2000, 20_000]) {
    const peak = async (readerDelayMs) =>
      (await runProcess([COMMAND, '--jsonl'], { input: Readable.from(records(count)), readerDelayMs })).megabytes;
    rows.push([String(count), await peak(0), await peak(20)]);
  }
  printTable('peak MB of plaintree --jsonl', rows);
}

export async function everything(flags) {
  const folders = WORKLOADS.map((name) => asFolder(name, loadWorkload(name, flags)));
  const rows = [['', ...WORKLOADS]];
  async function addRow(name, argsFor) {
    const row = [name];
    for (const folder of folders) {
      const { ms, passMs = ms, megabytes, status } = await runProcess(argsFor(folder));
      row.push(status > 1 ? 'failed' : `${passMs.toFixed(0)} ms ${megabytes.toFixed(0).padStart(4)} MB`);
    }
    rows.push(row);
  }
  for (const name of [...Object.keys(OURS), 'extractMany', 'html-to-text']) {
    await addRow(name, (folder) => [pathTo('one-subject.js'), name, folder]);
  }
  for (const command of ['text', 'email', 'markdown', 'reply', 'extract', 'chunk', 'count', 'excerpt', 'compare']) {
    await addRow(`plaintree ${command}`, (folder) => [COMMAND, command, folder]);
  }
  for (const command of ['decode', 'escape', 'inspect', 'balance']) {
    await addRow(`plaintree ${command}, one file`, (folder) => [COMMAND, command, join(folder, '0.html')]);
  }
  printTable('one cold pass in a fresh process: time and peak memory', rows);
}

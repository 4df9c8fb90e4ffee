// Each option of the library gives the same through the command, for every kind of input.
import * as library from '../../src/index.js';
import { COMMAND, folderWith, jsonLines, run } from '../support/run.js';
import { plaintree } from './in-process.js';
import { part } from './mime.js';
import { response } from './warc.js';

const FUNCTIONS = {
  text: library.toText,
  email: library.toEmailText,
  reply: library.splitReply,
  markdown: library.toMarkdown,
  extract: library.extract,
  chunk: library.chunk,
  count: library.count,
  excerpt: library.excerpt,
  compare: library.compare,
};
const TAKE_FUNCTIONS = ['measure', 'rewriteUrl'];

const URL = 'https://example.com/a.html';
const PAGE = `<title>Tea</title><h1>Tea</h1><p>Green <b>leaves</b>. <a href=b>More</a> here. 東京都に行きます。
  <h2>Cake</h2><ul><li>Lemon<li>Plum</ul><p>Write above this, please</p><table><tr><th>Size<th>Price<tr><td>Cup<td>3</table>`;

const flagOf = (name) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

function optionNames(call) {
  try {
    call('', { unknown: 1 });
  } catch ({ message }) {
    return /The options are (.*)\./.exec(message)[1].split(', ');
  }
}

function linesOf(command, options) {
  const result = FUNCTIONS[command](PAGE, { baseUrl: URL, ...options });
  return typeof result === 'string' ? [{ text: result }] : [result].flat();
}

test.each(Object.keys(FUNCTIONS))('every option of %s is a flag', async (command) => {
  const flags = (await plaintree([command, '--help'])).stdout.match(/(?<=^ {2})--[\w-]+/gm);
  const names = optionNames(FUNCTIONS[command]).filter((name) => !TAKE_FUNCTIONS.includes(name));
  expect(names.map(flagOf).filter((flag) => !flags.includes(flag))).toEqual([]);
});

test.each([
  ['email', { bullet: '* ' }],
  ['reply', { markers: ['Write above this, please'] }],
  ['chunk', { format: 'markdown' }],
  ['chunk', { minSize: 200 }],
  ['chunk', { context: true }],
  ['count', { cjk: 'words' }],
  ['excerpt', { words: 3 }],
  ['excerpt', { sentences: 2 }],
  ['markdown', { frontMatter: true }],
  ['extract', { add: ['markdown', 'chunks', 'counts', 'tables', 'images', 'jsonLd'], size: 40, frontMatter: true }],
])('%s with %j, on a folder, JSON Lines, a WARC file and workers', async (command, options) => {
  const expected = linesOf(command, options);
  expect(expected).not.toEqual(linesOf(command, {}));
  const flags = Object.entries(options).flatMap(([name, value]) =>
    [value].flat().map((each) => (each === true ? flagOf(name) : `${flagOf(name)}=${each}`)),
  );
  const cwd = folderWith({
    'in/a.html': PAGE,
    'in/b.warc': response('a.html', Buffer.from(PAGE)),
    // With a small heap, a long record brings in the workers.
    'records.jsonl': [PAGE, PAGE + ' '.repeat(300_000)].map((html) => JSON.stringify({ url: URL, html })).join('\n'),
  });
  const onWorkers = ['--max-old-space-size=64', COMMAND, command, 'records.jsonl', '--jsonl', ...flags];
  for (const { stdout } of [
    await plaintree([command, 'in', '--json', '--base-url=https://example.com/', ...flags], { cwd }),
    run(process.execPath, onWorkers, { cwd }),
  ]) {
    expect(jsonLines(stdout)).toMatchObject([...expected, ...expected].map((line) => ({ url: URL, ...line })));
  }
});

test('--add takes commas, and names what it accepts', async () => {
  const { stdout } = await plaintree(['extract', '--add', 'markdown, counts'], { input: '<h1>Tea' });
  expect(JSON.parse(stdout)).toMatchObject({ markdown: '# Tea', counts: { words: 1 } });
  expect(await plaintree(['extract', '--add=html'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--add .*jsonLd/),
  });
});

test('reply splits a message without HTML as it was typed', async () => {
  const quoted = 'On Monday, 5 January 2026, Robin <robin@example.com> wrote:\n> Tea  at <four>?';
  const input = part(['Content-Type: text/plain'], `Yes,  *please*.\n\nCut here\nfooter\n\n${quoted}\n`);
  const partsWith = async (...flags) =>
    JSON.parse((await plaintree(['reply', '--json', '--links=text', ...flags], { input })).stdout);
  expect(await partsWith()).toMatchObject({ reply: 'Yes,  *please*.\n\nCut here\nfooter', quoted });
  expect((await partsWith('--markers', 'Cut here')).reply).toBe('Yes,  *please*.');
});

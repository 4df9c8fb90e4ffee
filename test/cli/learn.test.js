import { learnSite } from '../../src/api/learn-site.js';
import { chunk } from '../../src/index.js';
import { COMMAND, folderWith, jsonLines, run } from '../support/run.js';
import { plaintree } from './in-process.js';
import { bytes, record } from './warc.js';

const TOPICS = ['Tea', 'Cake', 'Jam', 'Soup', 'Bread', 'Cheese'];
const MENU = TOPICS.map((topic) => `<a href="${topic}.html">${topic}</a> `).join('');
const textOf = (topic) =>
  `All our ${topic} is made on the morning of the day when it is sold, and ${topic} keeps well.`;

/** `mark` is the class of the furniture. The text has the class that another site uses for that. */
function page(topic, mark = 'k1') {
  const own = `<div class="${mark === 'k1' ? 'k2' : 'k1'}"><h1>${topic}</h1><p>${textOf(topic)}</div>`;
  return `<title>${topic} - Pier Cafe</title><div class="${mark}">${MENU}</div>${own}`;
}
const clean = (topic) => `${topic}\n\n${textOf(topic)}`;
const folder = (name, mark) => Object.fromEntries(TOPICS.map((topic) => [`${name}/${topic}.html`, page(topic, mark)]));
const saved = (url, html) => record('resource', html, [`WARC-Target-URI: ${url}`, 'Content-Type: text/html']);

const TWO_SITES = TOPICS.flatMap((topic, index) => [
  { url: `https://${index % 2 ? 'www.' : ''}example.com/${topic}`, html: page(topic) },
  { url: `https://example.org/${topic}`, html: page(topic, 'k2') },
]);
const cwd = folderWith({
  ...folder('one'),
  ...folder('two', 'k2'),
  'few/a.html': `<nav>${MENU}</nav><main><p>${textOf('Tea')}</main>`,
  'crawl.warc': bytes(...TWO_SITES.map(({ url, html }) => saved(url, html))),
  'crawl.jsonl': TWO_SITES.map((each) => JSON.stringify(each)).join('\n'),
});
const textsOf = async (...args) =>
  jsonLines((await plaintree([...args, '--json'], { cwd })).stdout).map(({ text }) => text);

describe('plaintree learn', () => {
  test('prints what learnSite gives, which --options reads back', async () => {
    const { status, stdout, stderr } = await plaintree(['learn', 'one'], { cwd });
    expect({ status, stderr }).toEqual({ status: 0, stderr: 'plaintree: read 6 of 6 pages\n' });
    expect(JSON.parse(stdout)).toEqual(learnSite(TOPICS.map((topic) => page(topic))));
    expect(await textsOf('one/Tea.html', '--options', `${folderWith({ site: stdout })}/site`)).toEqual([clean('Tea')]);
  });

  test('samples a long stream from end to end', async () => {
    // Only the second half shows that the box has words of its own.
    const box = (index) => `<div class=box>${index < 100 ? MENU : `<p>${textOf(`box ${index}`)}`}</div>`;
    const pages = Array.from({ length: 200 }, (_, index) => page(`dish ${index}`) + box(index));
    const input = bytes(...pages.map((html, index) => saved(`https://example.com/${index}`, html)));
    const { stdout, stderr } = await plaintree(['learn'], { input });
    expect(stderr).toBe('plaintree: read 50 of 200 pages\n');
    expect(JSON.parse(stdout)).toEqual(learnSite(pages.filter((_, index) => index % 4 === 0)));
  });

  test.each([
    ['crawl.warc', /2 hosts: example.com, example.org/],
    ['crawl.jsonl --jsonl', /2 hosts/],
    ['few', /pages/],
    ['missing', /no such file/],
  ])('%s fails', async (args, message) => {
    const stderr = expect.stringMatching(message);
    expect(await plaintree(['learn', ...args.split(' ')], { cwd })).toEqual({ status: 1, stdout: '', stderr });
  });
});

describe('--learn', () => {
  test('learns each folder by itself', async () => {
    expect(await textsOf('one', 'two', '--learn')).toEqual([...TOPICS.toSorted(), ...TOPICS.toSorted()].map(clean));
  });

  test('learns files that are named one by one together', async () => {
    expect(await textsOf(...Object.keys(folder('one')), '--learn')).toEqual(TOPICS.map(clean));
  });

  test.each(['crawl.warc', 'crawl.jsonl --jsonl'])('learns %s host by host', async (args) => {
    expect(await textsOf(...args.split(' '), '--learn')).toEqual(TOPICS.flatMap((topic) => [topic, topic]).map(clean));
  });

  test('says where it has too few pages, and takes their main content', async () => {
    expect(await plaintree(['few', '--learn'], { cwd })).toEqual({
      status: 0,
      stdout: `${textOf('Tea')}\n`,
      stderr: expect.stringMatching(/too few pages.*--content main: few\n$/),
    });
  });

  test('adds the flags', async () => {
    expect((await textsOf('one', '--learn', '--exclude=p')).sort()).toEqual(TOPICS.toSorted());
  });

  test('refuses a pipe', async () => {
    expect(await plaintree(['--learn'])).toMatchObject({ status: 2, stderr: expect.stringContaining('twice') });
  });

  test('gives chunks with their context on workers', () => {
    // With a small heap, a long page brings in the workers.
    const files = { '0.html': page('Tea') + ' '.repeat(300_000), ...folder('a') };
    const args = ['--max-old-space-size=64', COMMAND, 'chunk', '.', '--learn', '--context'];
    const site = learnSite(TOPICS.map((topic) => page(topic)));
    expect(jsonLines(run(process.execPath, args, { cwd: folderWith(files) }).stdout)).toMatchObject(
      ['Tea', ...TOPICS.toSorted()].flatMap((topic) => chunk(page(topic), { ...site, context: true })),
    );
  });
});

describe('--options', () => {
  const withFile = (contents, args, input) =>
    plaintree([...args, '--options=site.json'], { cwd: folderWith({ 'site.json': contents }), input });

  test('flags win, and their lists are added', async () => {
    const file = { root: 'aside', exclude: 'b', images: 'none', rules: [{ selector: 'u', before: '<', after: '>' }] };
    const rules = `${folderWith({ rules: '[{ "selector": "u", "before": "(" }]' })}/rules`;
    const flags = ['--root=main', '--exclude=i', '--images=alt', '--rules', rules];
    const html = '<b>b</b><i>i</i><u>u</u> <img alt=Tea>';
    for (const input of [`<aside>no</aside><main>${html}`, `no<aside>${html}`]) {
      expect((await withFile(JSON.stringify(file), flags, input)).stdout).toBe('(u> Tea\n');
    }
  });

  test('a filter takes it, also as PowerShell saves it', async () => {
    const file = Buffer.from('\ufeff{ "mode": "browser" }\r\n', 'utf16le');
    expect((await withFile(file, ['decode'], '&amp')).stdout).toBe('&');
  });

  test.each([
    ['text', '{ "exclued": [] }', /no option "exclued".*exclude/],
    ['text', '{ "outDir": "out" }', /no option "outDir"/],
    ['escape', '{ "exclude": [] }', /no option "exclude"/],
    ['chunk', '{ "size": "big" }', /site.json: size must be/],
    ['learn', '{ "links": 1 }', /site.json: links must be/],
    ['text', '["nav"]', /must hold an object/],
    ['text', 'null', /must hold an object/],
    ['text', '', /site.json: not JSON/],
  ])('%s with %s is wrong usage', async (command, contents, message) => {
    expect(await withFile(contents, [command])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

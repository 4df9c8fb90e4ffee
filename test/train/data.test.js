import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { buildSet, SOURCES } from './data.js';

const url = 'https://quay.example/tide';
const html = '<p>Café';
const linked = '<a href="/u/1">Kit</a>';
const scratch = mkdtempSync(join(tmpdir(), 'plaintree-data-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** For each set, the files of a checkout and the pages that they give. */
const CHECKOUTS = {
  wcxb: [
    {
      'dev/ground-truth/1.json': {
        url,
        ground_truth: { main_content: 'Café' },
        _internal: { page_type: { primary: 'category' } },
      },
      'dev/html/1.html.gz': gzipSync(html),
      'test/ground-truth/2.json': { url },
    },
    [{ url, type: 'collection', text: 'Café', html }],
  ],
  trafilatura: [
    {
      'tests/evaldata.json': { [url]: { file: 'a.html', with: ['Café'], without: ['Home'] }, lost: { file: 'b.html' } },
      'tests/eval/a.html': Buffer.from(`<meta charset="latin1">${html}`, 'latin1'),
    },
    [{ url, with: ['Café'], without: ['Home'], html: `<meta charset="latin1">${html}` }],
  ],
  scrapinghub: [
    { 'ground-truth.json': { a: { url, articleBody: 'Café' } }, 'html/a.html.gz': gzipSync(html) },
    [{ url, text: 'Café', html }],
  ],
  magic: [
    {
      'benchmark/data/article/base.json': { a: { url, content: 'Café' } },
      'benchmark/data/article/htmls/a.html': Buffer.from(html),
      'benchmark/data/forum/base.json': { a: { url, content: 'Tea' } },
      'benchmark/data/forum/htmls/a.html': Buffer.from('Tea'),
    },
    [
      { url, type: 'article', text: 'Café', html },
      { url, type: 'forum', text: 'Tea', html: 'Tea' },
    ],
  ],
  threads: [
    {
      'corpus/goldDocuments/a.json': {
        url,
        html: linked,
        gold_standard_annotation: [
          { post_text: { surface_form: 'Café' }, user: { surface_form: 'https://quay.example/u/1' } },
          { post_text: { surface_form: 'Tea' }, user: { surface_form: 'Robin' }, datetime: { surface_form: '4 May' } },
        ],
      },
    },
    [
      {
        url,
        html: linked,
        posts: [
          { text: 'Café', author: 'Kit' },
          { text: 'Tea', author: 'Robin', date: '4 May' },
        ],
      },
    ],
  ],
};

/** Returns its revision. */
function makeCheckout(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), Buffer.isBuffer(contents) ? contents : JSON.stringify(contents));
  }
  const git = (...args) => execFileSync('git', ['-C', folder, ...args], { encoding: 'utf8' });
  git('init', '--quiet');
  git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '--allow-empty', '-m', 'Start');
  return git('rev-parse', '--short', 'HEAD').trim();
}

test.each(Object.keys(SOURCES))('%s is built from a checkout at its revision, and from no other', (set) => {
  const [files, pages] = CHECKOUTS[set];
  const [checkout, folder] = [join(scratch, set), join(scratch, 'data', set)];
  const revision = makeCheckout(checkout, files);
  expect(() => buildSet(SOURCES[set], checkout, folder)).toThrow(`at ${SOURCES[set].revision}.`);
  expect(buildSet({ ...SOURCES[set], revision }, checkout, folder)).toBe(pages.length);
  expect(readdirSync(folder).map((name) => JSON.parse(gunzipSync(readFileSync(join(folder, name)))))).toEqual(pages);
});

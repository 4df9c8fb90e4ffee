// Builds the training data from checkouts of the public sets. See docs/main-content.md.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { extract } from '../../dist/esm/index.js';
import { decodeHtml } from '../../dist/esm/node.js';

const json = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const unzipped = (...path) => gunzipSync(readFileSync(join(...path))).toString();

/** For each set: where it comes from, and its pages as [name, page]. */
export const SOURCES = {
  wcxb: {
    repository: 'https://github.com/Murrough-Foley/web-content-extraction-benchmark',
    revision: 'c039d5e',
    // The test split stays a test.
    *pages(checkout) {
      for (const file of readdirSync(join(checkout, 'dev/ground-truth'))) {
        const name = file.replace(/\.json$/, '');
        const { url, ground_truth: truth, _internal: notes } = json(checkout, 'dev/ground-truth', file);
        const type = notes?.page_type?.primary ?? notes?.page_type ?? 'article';
        const html = unzipped(checkout, 'dev/html', `${name}.html.gz`);
        yield [name, { url, type: type === 'category' ? 'collection' : type, text: truth?.main_content ?? '', html }];
      }
    },
  },
  trafilatura: {
    repository: 'https://github.com/adbar/trafilatura',
    revision: 'e90b0ef',
    *pages(checkout) {
      for (const [url, label] of Object.entries(json(checkout, 'tests/evaldata.json'))) {
        const path = ['cache', 'eval'].map((folder) => join(checkout, 'tests', folder, label.file)).find(existsSync);
        if (path === undefined) continue;
        // These pages are saved as they were served, in any encoding.
        yield [label.file, { url, with: label.with, without: label.without, html: decodeHtml(readFileSync(path)) }];
      }
    },
  },
  scrapinghub: {
    repository: 'https://github.com/scrapinghub/article-extraction-benchmark',
    revision: '4a3bc97',
    *pages(checkout) {
      for (const [name, { url, articleBody }] of Object.entries(json(checkout, 'ground-truth.json'))) {
        yield [name, { url, text: articleBody, html: unzipped(checkout, 'html', `${name}.html.gz`) }];
      }
    },
  },
  magic: {
    repository: 'https://github.com/opendatalab/magic-html',
    revision: '47d4a7f',
    *pages(checkout) {
      for (const type of ['article', 'forum']) {
        const folder = join(checkout, 'benchmark/data', type);
        for (const [name, { url, content }] of Object.entries(json(folder, 'base.json'))) {
          const html = readFileSync(join(folder, 'htmls', `${name}.html`), 'utf8');
          yield [`${type}-${name}`, { url, type, text: content, html }];
        }
      }
    },
  },
  threads: {
    repository: 'https://github.com/fhgr/harvest',
    revision: 'f778b0a',
    *pages(checkout) {
      for (const file of readdirSync(join(checkout, 'corpus/goldDocuments'))) {
        const { url, html, gold_standard_annotation: labels } = json(checkout, 'corpus/goldDocuments', file);
        // A user is given by name, or by the address of a link that has the name.
        const { links } = extract(html, { baseUrl: url, images: 'none' });
        const nameOf = (user) => links.find((link) => link.href === user && link.text !== '')?.text ?? user;
        const posts = labels.map(({ post_text: text, user, datetime }) => ({
          text: text.surface_form,
          author: nameOf(user?.surface_form),
          date: datetime?.surface_form,
        }));
        yield [file.replace(/\.json$/, ''), { url, posts, html }];
      }
    },
  },
};

/** Writes a gzipped JSON file for each page, and returns how many. */
export function buildSet({ repository, revision, pages }, checkout, folder) {
  const git = (...args) => execFileSync('git', ['-C', checkout, ...args], { encoding: 'utf8' });
  if (!existsSync(join(checkout, '.git')) || !git('rev-parse', 'HEAD').startsWith(revision)) {
    throw new Error(`${checkout} must be a checkout of ${repository} at ${revision}.`);
  }
  mkdirSync(folder, { recursive: true });
  let count = 0;
  for (const [name, page] of pages(checkout)) {
    writeFileSync(join(folder, `${name}.json.gz`), gzipSync(JSON.stringify(page)));
    count++;
  }
  return count;
}

if (process.argv[1] === import.meta.filename) {
  const [checkouts, data] = process.argv.slice(2);
  if (data === undefined) throw new Error('Usage: node test/train/data.js CHECKOUTS DATA');
  for (const [set, source] of Object.entries(SOURCES)) {
    console.log(`${set}: ${buildSet(source, join(checkouts, set), join(data, set))} pages`);
  }
}

// Scores the headline, authors and date on a folder of gzipped JSON pages: { url, html, title, author, date }.
// After a build: node test/bench/metadata-accuracy.js FOLDER
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { extract } from '../../dist/esm/index.js';

const wordsOf = (text) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}_]+/gu) ?? [];
const isJoining = (word, index) => /^(?:and|und)$/.test(word) || (index === 0 && /^(?:by|von)$/.test(word));

/** For each label: what the record says, and the form in which the two must be equal. */
const FIELDS = {
  title: [(record) => record.headline, (text) => wordsOf(text).join(' ')],
  author: [
    (record) => record.authors.join(' '),
    (text) =>
      wordsOf(text)
        .filter((word, index) => !isJoining(word, index))
        .sort()
        .join(' '),
  ],
  date: [(record) => record.published, (text) => text.slice(0, 10)],
};

/** The rules are written against two thirds of the sites. The others are only ever scored. */
function partOf(site) {
  return createHash('sha1').update(site).digest()[0] % 3 === 0 ? 'held out' : 'tuned on';
}

const [folder] = process.argv.slice(2);
const pages = readdirSync(folder).map((name) => {
  const { html, ...labels } = JSON.parse(gunzipSync(readFileSync(join(folder, name))));
  const url = URL.parse(labels.url);
  const part = partOf(url?.hostname.replace(/^www\./, '') ?? name);
  return { labels, part, record: extract(html, { baseUrl: url?.href }) };
});

for (const [part, members] of ['tuned on', 'held out'].map((name) => [
  name,
  pages.filter(({ part }) => part === name),
])) {
  const figures = Object.entries(FIELDS).map(([field, [read, plain]]) => {
    const pairs = members.map(({ labels, record }) =>
      [labels[field], read(record)].map((text) => plain(String(text ?? ''))),
    );
    const labelled = pairs.filter(([label]) => label !== '');
    const right = labelled.filter(([label, result]) => label === result);
    return `${field} ${(right.length / labelled.length).toFixed(3)} of ${labelled.length}`;
  });
  console.log(`${part}, ${members.length} pages: ${figures.join(', ')}`);
}

// Indexes a folder of pages, then prints a link to each of the best hits, with its words marked in the source.
// node docs/examples/search.js FOLDER QUERY
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MiniSearch from 'minisearch';
import { chunk, highlight } from 'plaintree';
import { decodeHtml } from 'plaintree/node';

const [folder, query] = process.argv.slice(2);
const read = (file) => decodeHtml(readFileSync(join(folder, file)));
const options = { content: 'main' };
const WORD = /[\p{L}\p{M}\p{N}_]+/gu;

const index = new MiniSearch({
  fields: ['anchor', 'heading', 'text'],
  storeFields: ['file', 'anchor', 'path', 'text', 'start'],
  tokenize: (text) => text.match(WORD) ?? [],
});
for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.html'))) {
  for (const piece of chunk(read(file), options)) {
    index.add({ ...piece, id: `${file} ${piece.start}`, file, heading: piece.path.at(-1) });
  }
}

const boostDocument = (_id, _term, { anchor }) => (anchor === query ? 2 : 1);
const hits = index.search(query, { boost: { anchor: 3, heading: 3 }, boostDocument, combineWith: 'AND' });
for (const { file, anchor, path, text, start, terms } of hits.slice(0, 3)) {
  const words = [...text.matchAll(WORD)].filter(([word]) => terms.includes(word.toLowerCase()));
  const ranges = words.map((word) => ({ start: start + word.index, end: start + word.index + word[0].length }));
  const marked = highlight(read(file), ranges, options);
  console.log(`${file}#${anchor ?? ''}  ${path.join(' > ')}`);
  console.log(marked.match(/^.*<mark>.*/m)?.[0].trim() ?? '');
}

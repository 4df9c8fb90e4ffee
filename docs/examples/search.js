// Searches the lines that `plaintree chunk` prints, and gives a link to the section of each of the best hits.
// node docs/examples/search.js QUERY < chunks.jsonl
import { createInterface } from 'node:readline';
import MiniSearch from 'minisearch';

// MiniSearch's own tokenizer does not split at the tabs between cells.
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const index = new MiniSearch({
  fields: ['text', 'headings'],
  storeFields: ['link', 'headings', 'text'],
  tokenize: wordsOf,
});

for await (const line of createInterface({ input: process.stdin })) {
  const { url, file, anchor, path, context, text, error } = JSON.parse(line);
  if (error) continue;
  const link = (url ?? file) + (anchor === null ? '' : `#${encodeURIComponent(anchor)}`);
  index.add({ id: index.documentCount, link, headings: context ?? path.join(' > '), text });
}

for (const { link, headings, text, terms } of index.search(process.argv[2]).slice(0, 3)) {
  const lines = text.split('\n');
  console.log(`${link}  ${headings}`);
  console.log(lines.find((line) => wordsOf(line).some((word) => terms.includes(word))) ?? lines[0]);
}

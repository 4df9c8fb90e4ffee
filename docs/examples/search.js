// Indexes a folder by section, then marks the best hit in its source page.
// node docs/examples/search.js FOLDER WORD
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MiniSearch from 'minisearch';
import { extract } from 'plaintree';
import { decodeHtml } from 'plaintree/node';

const [folder, query] = process.argv.slice(2);
const read = (file) => decodeHtml(readFileSync(join(folder, file)));

// MiniSearch does not split words at tabs, so cells are set apart by a space.
const options = { root: ['main', 'body'], cellSeparator: ' ' };
const index = new MiniSearch({ fields: ['heading', 'body'], storeFields: ['file', 'anchor', 'path', 'start', 'end'] });

for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.html'))) {
  const { text, sections } = extract(read(file), options);
  for (const section of sections) {
    index.add({ id: `${file} ${section.start}`, file, body: text.slice(section.start, section.end), ...section });
  }
}

const [hit] = index.search(query, { boost: { heading: 2 } });
if (hit === undefined) {
  console.log('Nothing found.');
} else {
  // Offsets take four bytes a character, so they are made again for the one page that is shown.
  const html = read(hit.file);
  const { text, offsets } = extract(html, { ...options, offsets: true });
  const words = text.slice(hit.start, hit.end).matchAll(/[^\p{Z}\p{P}\n]+/gu);
  const word = [...words].find((match) => hit.terms.includes(match[0].toLowerCase()));
  const first = hit.start + word.index;
  const last = offsets[first + word[0].length - 1];
  const start = offsets[first];
  const end = last + /^(?:&#?\w+;|.)/s.exec(html.slice(last))[0].length;

  // An offset at a tag belongs to alt text, where there is nothing to wrap.
  const marked =
    html[start] === '<' ? html : `${html.slice(0, start)}<mark>${html.slice(start, end)}</mark>${html.slice(end)}`;
  console.log(`${hit.file}${hit.anchor ? `#${hit.anchor}` : ''}  ${hit.path.join(' > ')}`);
  console.log(marked.split('\n')[html.slice(0, start).split('\n').length - 1].trim());
}

// Keeps the chunks of a folder of pages in one file, each with its vector, and searches them.
// `embed` takes a list of texts and gives a vector for each. `model` names it, since the vectors of two models do not mix.
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { chunk, learnSite } from 'plaintree';
import { decodeHtml } from 'plaintree/node';

const PAGES_TO_LEARN_FROM = 30;
const TEXTS_PER_REQUEST = 64;

function chunksOf(folder, baseUrl) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.html?$/i.test(name));
  const read = (name) => decodeHtml(readFileSync(join(folder, name)));
  const step = Math.ceil(names.length / PAGES_TO_LEARN_FROM);
  const sample = names.sort().filter((_, index) => index % step === 0);
  const site = learnSite(sample.map(read));
  return names.flatMap((name) =>
    chunk(read(name), { ...site, context: true }).map(({ context, text, anchor }) => {
      const link = new URL(name.split(sep).map(encodeURIComponent).join('/'), baseUrl);
      link.hash = anchor ?? '';
      return { link: link.href, context, text };
    }),
  );
}

const embeddedText = ({ context, text }) => (context === '' ? text : `${context}\n\n${text}`);

/** Of length 1, so that the product of two says how alike they are. */
function unitVector(numbers) {
  const length = Math.hypot(...numbers) || 1;
  return Float32Array.from(numbers, (number) => number / length);
}

/** The file is replaced only once every page has been read and embedded, so a run that fails changes nothing. */
export async function updateIndex(file, { folder, baseUrl, model, embed }) {
  const earlier = existsSync(file) ? deserialize(readFileSync(file)) : null;
  const kept = earlier !== null && earlier.model === model ? earlier.chunks : [];
  const vectors = new Map(kept.map((each) => [embeddedText(each), each.vector]));
  const chunks = chunksOf(folder, baseUrl);
  const fresh = [...new Set(chunks.map(embeddedText))].filter((text) => !vectors.has(text));
  for (let start = 0; start < fresh.length; start += TEXTS_PER_REQUEST) {
    const texts = fresh.slice(start, start + TEXTS_PER_REQUEST);
    const answers = await embed(texts);
    for (const [index, text] of texts.entries()) vectors.set(text, unitVector(answers[index]));
  }
  for (const each of chunks) each.vector = vectors.get(embeddedText(each));
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, serialize({ model, chunks }), { flush: true });
  renameSync(draft, file);
  return { chunks: chunks.length, embedded: fresh.length };
}

/** The three chunks that are nearest to the query. */
export async function search(file, query, embed) {
  const wanted = unitVector((await embed([query]))[0]);
  const scoreOf = (vector) => vector.reduce((sum, number, index) => sum + number * wanted[index], 0);
  return deserialize(readFileSync(file))
    .chunks.map(({ vector, ...hit }) => ({ ...hit, score: scoreOf(vector) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, 3);
}

// Trains the main-content model, writes it into the source, and prints its figures. See docs/main-content.md.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { labelBlocks } from './labels.js';
import { readPages, SET_ASIDE, surveyed } from './pages.js';
import { product, ROOT } from './product.js';
import { printFigures } from './report.js';
import { train } from './train.js';

const LARGEST_MODEL = 100_000;

const { values, positionals } = parseArgs({ options: { peers: { type: 'boolean' } }, allowPositionals: true });
if (positionals.length !== 2) {
  console.error('Usage: npm run train -- DATA_FOLDER SCORER.mjs [--peers]');
  process.exit(2);
}
const [folder, scorer] = positionals;
const { measures } = await import(pathToFileURL(resolve(scorer)));

function writeModel({ names, words, rounds }) {
  const source = `// Written by \`npm run train\`. NOTICE.txt credits the data.
import type { PackedModel } from './packed.js';

// biome-ignore format: generated
export const MODEL: PackedModel = {
  names: '${names}',
  words: '${words}',
  rounds: [
${rounds.map((round) => `    '${round}',\n`).join('')}  ],
};
`;
  if (source.length > LARGEST_MODEL) throw new Error(`The model has ${source.length} bytes, over ${LARGEST_MODEL}.`);
  writeFileSync(join(ROOT, 'src/content/model-data.ts'), source);
  console.log(`Wrote a model of ${source.length} bytes.`);
}

function mainText({ loaded, survey, settings }, model) {
  const { kept } = product.judge(survey, loaded.document, model);
  return product.layOut({ ...loaded, clutter: product.clutterOf(survey, kept) }, settings).text;
}

const pages = Array.from(readPages(folder), surveyed).map((page) => ({ ...page, ...labelBlocks(page) }));
writeModel(train(pages).whole);

// The figures come from a second training, which no page of the set-aside sites enters at any stage.
const { whole, byFold } = train(pages.filter(({ fold }) => fold !== SET_ASIDE));
const models = new Map([...byFold, [SET_ASIDE, whole]].map(([fold, packed]) => [fold, product.unpack(packed)]));
const extractors = { plaintree: (page) => mainText(page, models.get(page.fold)) };
if (values.peers) Object.assign(extractors, (await import('./peers.js')).PEERS);
await printFigures(pages, extractors, measures);

// Trains the main-content model, writes it into the source, and prints its figures. See docs/main-content.md.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { labelBlocks } from './labels.js';
import { readPages, surveyed } from './pages.js';
import { product, ROOT } from './product.js';
import { printFigures } from './report.js';
import { train } from './train.js';
import { variantsOf } from './variants.js';

const LARGEST_MODEL = 100_000;

const { values, positionals } = parseArgs({ options: { peers: { type: 'boolean' } }, allowPositionals: true });
if (positionals.length !== 3) {
  console.error('Usage: npm run train -- DATA_FOLDER MANUALS_FOLDER SCORER.mjs [--peers]');
  process.exit(2);
}
const [folder, manualsFolder, scorer] = positionals;
const { measures } = await import(pathToFileURL(resolve(scorer)));

function writeModel({ weights, trees }) {
  const source = `// Written by \`npm run train\`. NOTICE.txt credits the data.
import type { PackedModel } from './model.js';

// biome-ignore format: generated
export const MODEL: PackedModel = {
  weights: '${weights}',
  trees: '${trees}',
};
`;
  if (source.length > LARGEST_MODEL) throw new Error(`The model has ${source.length} bytes, over ${LARGEST_MODEL}.`);
  writeFileSync(join(ROOT, 'src/content/model-data.ts'), source);
  console.log(`Wrote a model of ${source.length} bytes.`);
}

function mainText({ loaded, survey, settings }, model) {
  const { kept } = product.judge(survey, model);
  return product.layOut({ ...loaded, clutter: product.clutterOf(survey, kept) }, settings).text;
}

const pages = Array.from(readPages(folder, manualsFolder), surveyed).map((page) => ({ ...page, ...labelBlocks(page) }));
const examples = [...pages, ...variantsOf(pages)];
const { whole, byFold } = train(examples);
writeModel(whole);

// The sites set aside are scored by a second training, which none of their pages enters at any stage.
const apart = train(examples.filter(({ isSetAside }) => !isSetAside)).whole;
const models = new Map([...byFold].map(([fold, packed]) => [fold, new product.Model(packed)]));
const modelApart = new product.Model(apart);
const extractors = { plaintree: (page) => mainText(page, page.isSetAside ? modelApart : models.get(page.fold)) };
if (values.peers) Object.assign(extractors, (await import('./peers.js')).PEERS);
await printFigures(pages, extractors, measures);

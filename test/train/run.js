// Trains the main-content model, writes it into the source, and prints its figures. See docs/main-content.md.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { labelBlocks } from './labels.js';
import { readPages, SET_ASIDE, surveyed } from './pages.js';
import { product, ROOT } from './product.js';
import { printFigures } from './report.js';
import { train } from './train.js';
import { variantsOf } from './variants.js';

const { values, positionals } = parseArgs({
  options: { aside: { type: 'boolean' }, peers: { type: 'boolean' } },
  allowPositionals: true,
});
if (positionals.length !== 2) {
  console.error('Usage: npm run train -- DATA MANUALS [--aside] [--peers]');
  process.exit(2);
}

function writeModel(model) {
  const source = `// Written by \`npm run train\`. NOTICE.txt credits the data.
import type { PackedModel } from './model.js';

// biome-ignore format: generated
export const MODEL: PackedModel = ${JSON.stringify(model, null, 2)};
`;
  writeFileSync(join(ROOT, 'src/page/content/model-data.ts'), source);
}

const pages = Array.from(readPages(...positionals), surveyed);
const isAside = ({ fold }) => fold === SET_ASIDE;
const labelled = pages
  .filter((page) => page.structure !== null && !(values.aside && isAside(page)))
  .map((page) => ({ ...page, ...labelBlocks(page) }));
const { whole, byFold } = train([...labelled, ...variantsOf(labelled)]);
const peers = values.peers ? (await import('./peers.js')).PEERS : {};

if (!values.aside) writeModel(whole);

const unseen = values.aside ? [[SET_ASIDE, whole]] : [...byFold].filter(([fold]) => fold !== SET_ASIDE);
const scored = unseen.flatMap(([fold, packed]) => {
  const model = new product.Model(packed);
  const ofFold = pages.filter((page) => page.fold === fold);
  return ofFold.map((page) => ({ ...page, scores: page.structure && model.score(page.structure) }));
});
await printFigures(values.aside ? 'Sites set aside' : 'Cross-validated by site', scored, peers);

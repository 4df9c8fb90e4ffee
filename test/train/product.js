// The product's own source, bundled, so that training and use cannot see different features.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';

export const ROOT = join(import.meta.dirname, '../..');
export const SCRATCH = join(ROOT, 'node_modules/.cache/train');

const MODULES = [
  'content/clutter',
  'content/estimate',
  'content/features',
  'content/first-scores',
  'content/judge',
  'content/model',
  'content/region',
  'content/structure',
  'content/sums',
  'content/survey',
  'content/traits',
  'content/words',
  'css/selectors',
  'extract',
  'layout/builder',
  'load-page',
  'to-text',
];

const outfile = join(SCRATCH, 'product.mjs');
mkdirSync(SCRATCH, { recursive: true });
buildSync({
  stdin: { contents: MODULES.map((name) => `export * from './src/${name}.ts';`).join('\n'), resolveDir: ROOT },
  outfile,
  bundle: true,
  format: 'esm',
  packages: 'external',
});

export const product = await import(pathToFileURL(outfile));

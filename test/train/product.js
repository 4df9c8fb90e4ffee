// The product's own source, bundled, so that training and use cannot see different features.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';

export const ROOT = join(import.meta.dirname, '../..');
export const SCRATCH = join(ROOT, 'node_modules/.cache/train');

const MODULES = [
  'page/content/estimate',
  'page/content/features',
  'page/content/first-scores',
  'page/content/judge',
  'page/content/main-content',
  'page/content/model',
  'page/content/region',
  'page/content/structure',
  'page/content/survey',
  'page/content/traits',
  'page/content/words',
  'core/css/selectors',
  'core/options/rules',
  'api/extract',
  'core/layout/builder',
  'api/load-page',
  'api/to-text',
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

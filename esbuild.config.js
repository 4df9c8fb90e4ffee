// Builds dist/, after tsc has written the declarations:
//   esm/  the library, importing its dependencies
//   cjs/  the library bundled, for tools that cannot load ES modules
//   cli/  the command bundled as CommonJS, which starts faster than a hundred modules
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const PORTABLE = ['index', 'entities/index', 'tags/index'];
const NODE_ONLY = ['node/index', 'node/extract-worker'];

/** Each build's files lie side by side, so that they find the workers and the error class at one relative path. */
function bundle(outdir, names, options) {
  const entryPoints = names.map((name) => ({ in: `src/${name}.ts`, out: basename(name.replace(/\/index$/, '')) }));
  return build({
    entryPoints,
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    metafile: true,
    ...options,
  });
}

/** All CommonJS entry points share one error class, so that `instanceof` holds across them. */
const sharedErrors = {
  name: 'shared-errors',
  setup(builder) {
    builder.onResolve({ filter: /^[./]+\/errors\.js$/ }, ({ importer }) =>
      importer.endsWith('.ts') ? { path: './errors.js', external: true } : undefined,
    );
  },
};

const commonJsForNode = {
  format: 'cjs',
  external: ['piscina', 'cli-progress', 'write-file-atomic'],
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'moduleUrl', PLAINTREE_VERSION: JSON.stringify(version) },
  banner: { js: "'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename);" },
};

function licenceNotices(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
  });
  return `The bundles in cjs/ and cli/ contain these packages.\n\n${notices.join('\n----\n\n')}`;
}

cpSync('dist/esm', 'dist/cjs', { recursive: true });
mkdirSync('dist/cli');
for (const folder of ['cjs', 'cli']) writeFileSync(`dist/${folder}/package.json`, '{ "type": "commonjs" }\n');

const results = await Promise.all([
  bundle('dist/esm', [...PORTABLE, ...NODE_ONLY], { format: 'esm', packages: 'external', splitting: true }),
  bundle('dist/cjs', [...PORTABLE, 'errors'], { format: 'cjs', plugins: [sharedErrors] }),
  bundle('dist/cjs', NODE_ONLY, { ...commonJsForNode, plugins: [sharedErrors] }),
  bundle('dist/cli', ['cli/plaintree', 'cli/worker'], commonJsForNode),
]);

writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(results));
chmodSync('dist/cli/plaintree.js', 0o755);

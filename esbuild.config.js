// Builds dist/: ES modules that import their dependencies, a CommonJS bundle for tools that cannot load those,
// and the command as a bundle, which starts faster than a hundred files. tsc has written the declarations before.
import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const PORTABLE = ['index', 'entities/index', 'tags/index'];
const NODE_ONLY = ['node/index', 'node/extract-worker'];
const common = { bundle: true, platform: 'node', target: 'node20.19', metafile: true, logLevel: 'warning' };
// piscina finds its worker file beside its own.
const external = ['piscina'];

/** Each build's files lie side by side, so that they find the workers and the error class at one relative path. */
function sources(names) {
  return names.map((name) => ({ in: `src/${name}.ts`, out: basename(name.replace(/\/index$/, '')) }));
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
writeFileSync('dist/cjs/package.json', JSON.stringify({ type: 'commonjs' }));

const commonJs = { ...common, outdir: 'dist/cjs', format: 'cjs', external, plugins: [sharedErrors] };
const results = await Promise.all([
  build({
    ...common,
    entryPoints: sources([...PORTABLE, ...NODE_ONLY]),
    outdir: 'dist/esm',
    format: 'esm',
    packages: 'external',
    splitting: true,
  }),
  build({
    ...commonJs,
    entryPoints: sources([...PORTABLE, 'errors']),
  }),
  build({
    ...commonJs,
    entryPoints: sources(NODE_ONLY),
    define: { 'import.meta.url': 'moduleUrl' },
    banner: { js: "'use strict';\nconst moduleUrl = require('node:url').pathToFileURL(__filename);" },
  }),
  build({
    ...common,
    entryPoints: sources(['cli/plaintree', 'cli/worker']),
    outdir: 'dist/cli',
    format: 'esm',
    external: [...external, 'cli-progress', 'write-file-atomic', 'commander'],
    splitting: true,
    define: { PLAINTREE_VERSION: JSON.stringify(version) },
  }),
]);

writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(results));
chmodSync('dist/cli/plaintree.js', 0o755);

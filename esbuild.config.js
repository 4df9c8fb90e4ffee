// Builds dist/, after tsc has written the declarations.
//   esm/  the library and the command, in chunks that they share. They import their dependencies.
//   cli/  the file that starts the command
//   cjs/  the library and its types for tools that cannot load ES modules, with the dependencies that are only those
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build, transform } from 'esbuild';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const PUBLIC = { index: 'index', entities: 'helpers/entities/index', tags: 'api/tags', node: 'node/index' };
const LIBRARY = { ...PUBLIC, 'extract-worker': 'node/extract-worker' };
/**
 * Entry points that only decide where chunks divide. A bundler takes or leaves a chunk whole, so a function that
 * should bundle small needs one here. `library` leaves index.js with no code of its own.
 */
const DIVIDERS = {
  library: 'index',
  'to-text': 'api/to-text',
  count: 'api/count',
  'count-text': 'api/count-text',
  truncate: 'api/truncate',
};
/** These have a CommonJS build of their own. */
const REQUIRED = ['@zone-eu/mailsplit', 'iconv-lite', 'libmime'];
const DATA_NOTICES = ['src/page/content/NOTICE.txt'];

/** `require` reads a hundred modules sooner than `import`, which waits for a thread each time. Node 22.11 lacks it. */
const LAUNCHER = `#!/usr/bin/env node
if (process.features.require_module) require('../esm/command.js');
else import('../esm/command.js');
`;

/** Without comments and indentation it loads faster. Names stay, for stack traces. */
const OUTPUT = { platform: 'node', target: 'node20.19', minifyWhitespace: true, lineLimit: 200 };
const CHUNKS = { ...OUTPUT, format: 'esm', bundle: true, splitting: true };

function entryPoints(sources) {
  return Object.entries(sources).map(([out, path]) => ({ in: `src/${path}.ts`, out }));
}

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/**
 * V8 compiles a module's own `const` into the code that uses it. A `var`, which is all that esbuild writes, or a name that
 * is imported or exported, is loaded and checked at each use. That costs a fifteenth of `toText`. No line moves.
 */
function withConstants(code) {
  const localImport = (_, list, rest) => {
    const names = [];
    const renamed = list.replace(/([\w$]+)(?: as ([\w$]+))?/g, (__, name, local = name) => {
      names.push(local);
      return `${name} as $$${local}`;
    });
    return `import {${renamed}}${rest}${names.map((name) => `const ${name} = $$${name};`).join('')}`;
  };
  const localExport = (_, list) => {
    const copies = [];
    const renamed = list.replace(/([\w$]+)(?: as ([\w$]+))?/g, (__, local, name = local) => {
      copies.push(`const $${name} = ${local};`);
      return `$${name} as ${name}`;
    });
    return `${copies.join('')}export {${renamed}};`;
  };
  return code
    .replace(/^var (?=([\w$]+) = (?!.*\(\(\1\d+\) =>))/gm, 'const ')
    .replace(/^import \{([^}]+)\}( from .*)/gm, localImport)
    .replace(/^export \{([^}]+)\};/m, localExport);
}

async function toModule({ path, text }) {
  const name = basename(path);
  const source = name.startsWith('chunk-') ? withConstants(text) : text;
  const { code, map, warnings } = await transform(source, { ...OUTPUT, format: 'esm', sourcemap: true });
  if (warnings.length > 0) throw new Error(`${name}: ${warnings[0].text}`);
  const hasSource = text.includes('// src/');
  write(`dist/esm/${name}`, hasSource ? `${code}//# sourceMappingURL=${name}.map\n` : code);
  if (hasSource) write(`dist/esm/${name}.map`, map);
}

async function buildModules() {
  const { outputFiles } = await build({
    ...CHUNKS,
    entryPoints: entryPoints({ ...LIBRARY, ...DIVIDERS, command: 'cli/plaintree' }),
    outdir: 'dist/esm',
    minifyWhitespace: false,
    lineLimit: 0,
    packages: 'external',
    sourcemap: 'inline',
    define: { PLAINTREE_VERSION: JSON.stringify(version) },
    write: false,
  });
  await Promise.all(outputFiles.map(toModule));
}

async function toCommonJs({ path, text }) {
  const name = basename(path);
  // tinypool starts its threads from a file beside its own, installed copy.
  const file = text.includes('node_modules/tinypool/') ? "require.resolve('tinypool')" : '__filename';
  const moduleUrl = `const moduleUrl = require('node:url').pathToFileURL(${file}).href;`;
  const { code } = await transform(text, {
    ...OUTPUT,
    format: 'cjs',
    minify: true,
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'moduleUrl' },
    banner: `'use strict';${text.includes('import.meta.url') ? moduleUrl : ''}`,
    // esbuild exports getters, which would slow every call from one chunk to another.
    footer: name.startsWith('chunk-') ? 'module.exports = { ...module.exports };' : '',
  });
  write(`dist/cjs/${name}`, code);
}

/** esbuild shares chunks only between ES modules, so those are made first. Returns the files that went in. */
async function buildCommonJs() {
  const { outputFiles, metafile } = await build({
    ...CHUNKS,
    entryPoints: entryPoints(LIBRARY),
    outdir: 'dist/cjs',
    minifyWhitespace: false,
    // The libraries' portable versions also run in a browser, and without a TextDecoder.
    platform: 'neutral',
    mainFields: ['module', 'main'],
    external: ['node:*', ...REQUIRED],
    write: false,
    metafile: true,
  });
  await Promise.all(outputFiles.map(toCommonJs));
  return Object.keys(metafile.inputs);
}

/** Keeps the declarations that the public ones lead to. Both builds share them. */
function placeDeclarations() {
  const paths = new Set(Object.values(PUBLIC));
  for (const path of paths) {
    const source = readFileSync(`dist/types/${path}.d.ts`, 'utf8');
    for (const [, imported] of source.matchAll(/['"](\.[^'"]+)\.js['"]/g)) paths.add(join(dirname(path), imported));
    write(`dist/cjs/${path}.d.ts`, source);
  }
  for (const [name, path] of Object.entries(PUBLIC))
    write(`dist/esm/${name}.d.ts`, `export * from '../cjs/${path}.js';\n`);
  rmSync('dist/types', { recursive: true });
}

function notices(inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const packages = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license}), in cjs/\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
  });
  const data = DATA_NOTICES.map((file) => readFileSync(file, 'utf8'));
  return `The files in this folder contain the following work of others.\n\n${[...data, ...packages].join('\n----\n\n')}`;
}

const [bundled] = await Promise.all([buildCommonJs(), buildModules()]);
placeDeclarations();
write('dist/cli/plaintree.js', LAUNCHER);
chmodSync('dist/cli/plaintree.js', 0o755);
for (const folder of ['cjs', 'cli']) write(`dist/${folder}/package.json`, '{ "type": "commonjs" }\n');
write('dist/THIRD-PARTY-NOTICES.txt', notices(bundled));

// Builds dist/, after tsc has written the declarations. The libraries are bundled, which loads faster and installs
// smaller than their hundreds of files.
//   esm/   the library, in chunks that the entry points share
//   cjs/   the same chunks as CommonJS, for tools that cannot load ES modules
//   cli/   the command as one CommonJS file, which starts fastest
//   pool/  piscina, which starts its threads from a worker.js beside itself
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { html, InsertionMode, Token } from 'parse5';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const PUBLIC = { index: 'index', entities: 'entities/index', tags: 'tags/index', node: 'node/index' };
const WORKER = { 'extract-worker': 'node/extract-worker' };
/** These only shape the chunks: truncate gets its own and index.js holds no code, so a bundler can take it alone. */
const SEAMS = { truncate: 'truncate', library: 'index' };
const DATA_NOTICES = ['src/content/NOTICE.txt'];

/** Without comments and indentation it loads faster. Names stay, for stack traces. */
const ANY_BUILD = { platform: 'node', target: 'node20.19', metafile: true, minifyWhitespace: true, lineLimit: 200 };
const COMMON_JS = {
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'moduleUrl', PLAINTREE_VERSION: JSON.stringify(version) },
};
const MODULE_URL = "const moduleUrl = require('node:url').pathToFileURL(__filename).href;";

const PARSE5_ENUMS = { $: html.TAG_ID, InsertionMode, TokenType: Token.TokenType, NS: html.NS };

const libraryFixes = {
  name: 'library-fixes',
  setup({ onLoad, onResolve }) {
    // The global TextDecoder of Node 20 reads the € and the quotes of windows-1252 as controls.
    onLoad({ filter: /postal-mime.*decode-strings\.js$/ }, ({ path }) => ({
      contents: `import { TextDecoder } from '@exodus/bytes/encoding.js';\n${readFileSync(path, 'utf8')}`,
    }));
    // Few texts need the table of line breaks, and unpacking it would be a tenth of the time to load.
    onLoad({ filter: /linebreak.src.linebreaker\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /import \{ UnicodeTrie \} from 'unicode-trie';(.*)const classTrie = new UnicodeTrie\(data\);/s,
        `$1let trie;
        const classTrie = { get: (code) => (trie ??= new (require('unicode-trie').UnicodeTrie)(data)).get(code) };`,
      ),
    }));
    // With numbers in place of its enums, the tree builder's long switches become jump tables.
    onLoad({ filter: /parse5.dist.parser.*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /(?<![\w.])(\$|InsertionMode|TokenType|NS)\.([A-Z_\d]+)\b/g,
        (_, name, member) => JSON.stringify(PARSE5_ENUMS[name][member]),
      ),
    }));
    onResolve({ filter: /^piscina$/ }, () => ({ path: '../pool/index.js', external: true }));
    // As a string, a charset table is half the size, and is parsed only when it is used.
    onLoad({ filter: /\.json$/ }, ({ path }) => ({
      contents: `module.exports = JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(readFileSync(path, 'utf8'))))})`,
    }));
  },
};

/** The main entry point must run without Node's modules. */
const portableInflate = {
  name: 'portable-inflate',
  setup({ onResolve }) {
    onResolve({ filter: /^#zlib$/ }, () => ({ path: resolve('node_modules/unicode-trie/lib/zlib/browser.js') }));
  },
};

function bundleLibrary() {
  return build({
    ...ANY_BUILD,
    entryPoints: Object.entries({ ...PUBLIC, ...WORKER, ...SEAMS }).map(([out, path]) => ({
      in: `src/${path}.ts`,
      out,
    })),
    outdir: 'dist/esm',
    format: 'esm',
    bundle: true,
    splitting: true,
    alias: { fflate: 'fflate/browser' },
    plugins: [libraryFixes, portableInflate],
  });
}

function bundleCommand() {
  return build({
    ...ANY_BUILD,
    ...COMMON_JS,
    entryPoints: ['src/cli/plaintree.ts'],
    outdir: 'dist/cli',
    bundle: true,
    banner: { js: `'use strict';${MODULE_URL}` },
    plugins: [libraryFixes],
  });
}

function bundlePool() {
  return build({
    ...ANY_BUILD,
    entryPoints: { index: 'node_modules/piscina/dist/esm-wrapper.mjs', worker: 'node_modules/piscina/dist/worker.js' },
    outdir: 'dist/pool',
    bundle: true,
    // Only for thread priorities, which we do not set.
    external: ['@napi-rs/nice'],
  });
}

function toCommonJs(name) {
  const file = `dist/esm/${name}`;
  return build({
    ...ANY_BUILD,
    ...COMMON_JS,
    entryPoints: [file],
    outdir: 'dist/cjs',
    banner: { js: `'use strict';${readFileSync(file, 'utf8').includes('import.meta.url') ? MODULE_URL : ''}` },
    // esbuild exports getters, which would slow every call from one chunk to another.
    footer: { js: name.startsWith('chunk-') ? 'module.exports = { ...module.exports };' : '' },
  });
}

/** Copies the declarations that the public ones lead to. */
function copyDeclarations() {
  const names = new Set(Object.values(PUBLIC));
  for (const name of names) {
    const source = readFileSync(`dist/types/${name}.d.ts`, 'utf8');
    for (const [, path] of source.matchAll(/['"](\.[^'"]+)\.js['"]/g)) names.add(join(dirname(name), path));
    for (const file of [`dist/esm/${name}.d.ts`, `dist/cjs/${name}.d.ts`]) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, source);
    }
  }
  rmSync('dist/types', { recursive: true });
}

function notices(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const packages = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}\n`;
  });
  const data = DATA_NOTICES.map((file) => readFileSync(file, 'utf8'));
  return `The files in this folder contain the following work of others.\n\n${[...data, ...packages].join('\n----\n\n')}`;
}

const bundles = await Promise.all([bundleLibrary(), bundleCommand(), bundlePool()]);
await Promise.all(readdirSync('dist/esm').map(toCommonJs));
copyDeclarations();
for (const folder of ['cjs', 'cli', 'pool']) writeFileSync(`dist/${folder}/package.json`, '{ "type": "commonjs" }\n');
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices(bundles));
chmodSync('dist/cli/plaintree.js', 0o755);

// Builds dist/, after tsc has written the declarations. The libraries are bundled, which loads faster and installs
// smaller than their hundreds of files. Only piscina is not, since it starts its threads from files of its own.
//   esm/  the library, in chunks that the entry points share
//   cjs/  the same chunks as CommonJS, for tools that cannot load ES modules
//   cli/  the command, which imports the chunks in esm/
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const PUBLIC = { index: 'index', entities: 'entities/index', tags: 'tags/index', node: 'node/index' };
/** As an entry point, truncate gets a chunk of its own, which a user's bundler can take without the parser. */
const INTERNAL = { 'extract-worker': 'node/extract-worker', truncate: 'truncate' };
const COMMAND = 'dist/cli/plaintree.js';
const DATA_NOTICES = ['src/content/NOTICE.txt'];
/** Without comments and indentation it loads faster. Names stay, for stack traces. */
const ANY_BUILD = { platform: 'node', target: 'node20.19', metafile: true, minifyWhitespace: true, lineLimit: 200 };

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
        /const classTrie = (new UnicodeTrie\(\w+\));/,
        'let trie; const classTrie = { get: (codePoint) => (trie ??= $1).get(codePoint) };',
      ),
    }));
    // The main entry point must run without Node's modules.
    onResolve({ filter: /^#zlib$/ }, () => ({ path: resolve('node_modules/unicode-trie/lib/zlib/browser.js') }));
    // As a string, a charset table is half the size, and is parsed only when it is used.
    onLoad({ filter: /\.json$/ }, ({ path }) => ({
      contents: `module.exports = JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(readFileSync(path, 'utf8'))))})`,
    }));
  },
};

function bundleSource() {
  const library = Object.entries({ ...PUBLIC, ...INTERNAL }).map(([name, path]) => [`esm/${name}`, `src/${path}.ts`]);
  return build({
    ...ANY_BUILD,
    entryPoints: { ...Object.fromEntries(library), 'cli/plaintree': 'src/cli/plaintree.ts' },
    outdir: 'dist',
    chunkNames: 'esm/[name]-[hash]',
    format: 'esm',
    bundle: true,
    splitting: true,
    external: ['piscina', 'commander', 'cli-progress'],
    alias: { fflate: 'fflate/browser' },
    define: { PLAINTREE_VERSION: JSON.stringify(version) },
    plugins: [libraryFixes],
  });
}

/** The command's own libraries are CommonJS. A second pass keeps the `require` that they need out of the chunks. */
function finishCommand() {
  return build({
    ...ANY_BUILD,
    entryPoints: [COMMAND],
    outfile: COMMAND,
    allowOverwrite: true,
    format: 'esm',
    bundle: true,
    external: ['piscina', './dist/esm/*'],
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  });
}

function toCommonJs(file) {
  const needsUrl = readFileSync(file, 'utf8').includes('import.meta.url');
  const moduleUrl = "const moduleUrl = require('node:url').pathToFileURL(__filename).href;";
  return build({
    ...ANY_BUILD,
    entryPoints: [file],
    outdir: 'dist/cjs',
    format: 'cjs',
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'moduleUrl' },
    banner: { js: `'use strict';${needsUrl ? moduleUrl : ''}` },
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

const source = await bundleSource();
const command = await finishCommand();
await Promise.all(readdirSync('dist/esm').map((file) => toCommonJs(`dist/esm/${file}`)));
copyDeclarations();
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices([source, command]));
chmodSync(COMMAND, 0o755);

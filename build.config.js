// Builds dist/, after tsc has written the declarations.
//   esm/      the library and the command for Node, in a few large files. They import their dependencies.
//   modules/  the library for bundlers, with a file for each module, so that they take only what a program uses
//   cli/      the file that starts the command
//   cjs/      the library and its types for tools that cannot load ES modules, with the dependencies that are only those
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'rolldown';

const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

const PUBLIC = {
  index: 'index',
  entities: 'helpers/entities/index',
  tags: 'api/tags',
  decode: 'api/decode',
  node: 'node/index',
};
const LIBRARY = { ...PUBLIC, 'extract-worker': 'node/extract-worker' };
const COMMAND = { command: 'cli/plaintree', 'command-worker': 'cli/worker' };
const PACKAGES = Object.keys(dependencies);
/** These have a CommonJS build of their own. */
const REQUIRED = ['@zone-eu/mailsplit', 'iconv-lite', 'libmime'];
const DATA_NOTICES = ['src/page/content/NOTICE.txt'];

/** `require` reads modules sooner than `import`, which waits for a thread each time. Node 22.12 warns of it. */
const LAUNCHER = `#!/usr/bin/env node
if (process.features.require_module && !process.version.startsWith('v22.12.')) require('../esm/command.js');
else import('../esm/command.js');
`;

const FOR_NODE = {
  dir: 'dist/esm',
  // Several builds write to this folder, and no chunk may take the name of another build's entry point.
  chunkFileNames: '[name].chunk.js',
  minifyInternalExports: false,
  comments: false,
  // One other character makes V8 keep the whole source at two bytes a character.
  charset: 'ascii',
  sourcemap: true,
  sourcemapExcludeSources: true,
};

/**
 * Each takes its modules and all that they import, unless an earlier one has it. A file for each module would double the
 * time of an import and cost a tenth of `toText`, since V8 loads an imported name at each use.
 */
const CHUNKS = [
  { name: 'errors', test: /src.core.errors\.ts$/ },
  { name: 'text', test: /src.(?:core[\\/]|api.to-text\.ts$)/ },
  { name: 'mail', test: /src.api.(?:to-email-text|split-reply)\.ts$/ },
  { name: 'outputs', test: /src.api.(?:chunk|compare|count|excerpt|extract|highlight|learn-site)\.ts$/ },
];

/** An entry point that is built alone must still throw the library's own class of errors. */
const SHARED_ERRORS = {
  name: 'shared-errors',
  resolveId: (path) => (path.endsWith('/errors.js') ? { id: './errors.js', external: true } : null),
};

function write(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

/** Returns the files that went in. The packages in `imported` stay outside. */
async function bundle(sources, imported, { define, ...options }) {
  const { output } = await build({
    input: Object.fromEntries(Object.entries(sources).map(([name, path]) => [name, `src/${path}.ts`])),
    external: new RegExp(`^(?:node:|(?:${imported.join('|')})(?:/|$))`),
    transform: { define: { PLAINTREE_VERSION: JSON.stringify(version), ...define } },
    platform: 'node',
    ...options,
  });
  return output.flatMap(({ moduleIds = [] }) => moduleIds);
}

async function buildForNode() {
  const { entities, ...others } = LIBRARY;
  // Built with the others, it would load the parser for the sake of a few small functions in the same file.
  await bundle({ entities }, PACKAGES, { output: FOR_NODE, plugins: [SHARED_ERRORS] });
  await bundle({ ...others, ...COMMAND, errors: 'core/errors' }, PACKAGES, {
    output: { ...FOR_NODE, codeSplitting: { groups: CHUNKS } },
  });
}

function buildForBundlers() {
  const output = { dir: 'dist/modules', preserveModules: true, comments: { jsdoc: false } };
  return bundle(PUBLIC, PACKAGES, { output });
}

/** CommonJS has no `import.meta`, and tinypool starts its threads from a file beside its own, installed copy. */
function moduleUrl({ moduleIds }) {
  const file = moduleIds.some((id) => id.includes('tinypool')) ? "require.resolve('tinypool')" : '__filename';
  return `const moduleUrl = () => require('node:url').pathToFileURL(${file}).href;`;
}

function buildCommonJs() {
  return bundle(LIBRARY, REQUIRED, {
    // The libraries' portable versions also run in a browser, and without a TextDecoder.
    platform: 'neutral',
    resolve: { mainFields: ['module', 'main'] },
    define: { 'import.meta.url': 'moduleUrl()' },
    output: { dir: 'dist/cjs', format: 'cjs', minify: true, strict: true, dynamicImportInCjs: false, intro: moduleUrl },
  });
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

const [bundled] = await Promise.all([buildCommonJs(), buildForNode(), buildForBundlers()]);
placeDeclarations();
write('dist/cli/plaintree.js', LAUNCHER);
chmodSync('dist/cli/plaintree.js', 0o755);
for (const folder of ['cjs', 'cli']) write(`dist/${folder}/package.json`, '{ "type": "commonjs" }\n');
write('dist/THIRD-PARTY-NOTICES.txt', notices(bundled));

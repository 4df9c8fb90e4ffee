import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { run, runModule } from './support/run.js';

function bundledFiles(entry) {
  const stdin = { contents: `export * from '${entry}'`, resolveDir: process.cwd() };
  return Object.keys(
    buildSync({ stdin, bundle: true, platform: 'browser', write: false, metafile: true }).metafile.inputs,
  );
}

test.each(['plaintree', 'plaintree/tags'])('%s bundles for a browser', (entry) => {
  expect(bundledFiles(entry).join()).toContain('parse5');
});

test('plaintree/entities does not load parse5', () => {
  expect(bundledFiles('plaintree/entities').join()).not.toContain('parse5');
  expect(readFileSync('dist/cjs/entities.js', 'utf8')).not.toContain('parse5');
});

test('the CommonJS build works, with one error class', () => {
  const script = `const { toText, PlaintreeError } = require('plaintree');
    let error;
    try { require('plaintree/entities').escapeHtml(1); } catch (thrown) { error = thrown; }
    const results = require('plaintree/node').extractMany(['<p>b']);
    results.next().then(({ value }) => console.log(toText('<p>a'), value.value.text, error instanceof PlaintreeError)).then(() => results.return());`;
  const flags = ['--no-experimental-require-module', '--input-type=commonjs'];
  expect(run(process.execPath, [...flags, '-e', script])).toEqual({ status: 0, stdout: 'a b true\n', stderr: '' });
});

test('every export is in the API reference', () => {
  const names =
    runModule(`const entries = ['', '/entities', '/tags', '/node'].map((entry) => import('plaintree' + entry));
    console.log((await Promise.all(entries)).flatMap(Object.keys).join(' '));`);
  const reference = readFileSync('docs/api.md', 'utf8');
  const missing = names
    .trim()
    .split(' ')
    .filter((name) => !new RegExp(`\`${name}[\`(]`).test(reference));
  expect(missing).toEqual([]);
});

test('the public types need no other package', () => {
  const entries = ['index', 'entities/index', 'tags/index', 'node/index'].map((name) => `dist/esm/${name}.d.ts`);
  const flags = ['--ignoreConfig', '--listFilesOnly', '--module', 'nodenext'];
  const files = run('npx', ['tsc', ...flags, ...entries]).stdout.split('\n');
  expect(files.join()).toContain('record.d.ts');
  expect(files.filter((file) => file.includes('node_modules') && !/\/lib\.[\w.]+$/.test(file))).toEqual([]);
});

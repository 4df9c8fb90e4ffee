import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { subset } from 'semver';
import { folderWith, run, runModule } from './support/run.js';

const { dependencies, engines } = JSON.parse(readFileSync('package.json', 'utf8'));

/** A string that only parse5 holds. */
const PARSER = 'unexpected-null-character';

function bundled(contents, options) {
  const stdin = { contents, resolveDir: process.cwd() };
  const settings = { stdin, bundle: true, minify: true, write: false, logLevel: 'silent' };
  return buildSync({ ...settings, ...options }).outputFiles[0].text;
}

describe.each(['browser', 'neutral'])('bundled for the %s platform', (platform) => {
  test.each([
    ["import { toEmailText } from 'plaintree'; result = toEmailText('<p>日本語', { wrap: 4 })", '日本\n語'],
    ["result = require('plaintree').toText('<p>a&eacute;')", 'aé'],
    ["import { stripTags } from 'plaintree/tags'; result = stripTags('<p>a')", 'a'],
    [
      "import { decodeHtml } from 'plaintree/decode'; result = decodeHtml(Uint8Array.of(128), { contentType: 'text/html; charset=latin1' })",
      '€',
    ],
  ])('%s', (source, expected) => {
    const webGlobals = { URL, TextDecoder, TextEncoder, atob, structuredClone };
    expect(runInNewContext(`var result; ${bundled(source, { platform })}; result`, webGlobals)).toBe(expected);
  });
});

test('plaintree/entities does not load parse5', () => {
  expect(bundled("require('plaintree/tags')")).toContain(PARSER);
  expect(bundled("require('plaintree/entities')")).not.toContain(PARSER);
  expect(bundled("export * from 'plaintree/entities'")).not.toContain(PARSER);
});

test.each(['truncate', 'countText'])('%s alone bundles to a few KB', (name) => {
  expect(bundled(`export { ${name} } from 'plaintree'`, { format: 'esm' }).length).toBeLessThan(12_000);
});

test('toText alone bundles without the other outputs', () => {
  const sizeOf = (names) => bundled(`export ${names} from 'plaintree'`, { format: 'esm' }).length;
  expect(sizeOf('*') - sizeOf('{ toText }')).toBeGreaterThan(80_000);
});

test.each(['cjs', 'esm'])('in an application bundled as %s, extractMany says what to do', (format) => {
  const source = `import { decodeHtml, extractMany } from 'plaintree/node';
    try { extractMany(['a']); } catch (error) { console.log(decodeHtml(Buffer.from('a')), error.code, error.message); }`;
  const name = format === 'cjs' ? 'app.cjs' : 'app.mjs';
  const cwd = folderWith({ [name]: bundled(source, { platform: 'node', format }) });
  expect(run(process.execPath, [name], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^a NO_WORKERS .*external/),
  });
});

test("a consumer's Jest loads every entry point with no configuration", () => {
  const cwd = folderWith({
    'package.json': '{}',
    'a.test.js': `test('loads', () => {
      const { toText, PlaintreeError } = require('plaintree');
      expect(toText(require('plaintree/node').decodeHtml(Buffer.from('<p>é')))).toBe('é');
      expect(() => require('plaintree/decode').decodeHtml(1)).toThrow(PlaintreeError);
      expect(() => require('plaintree/tags').stripTags(1)).toThrow(PlaintreeError);
      expect(() => require('plaintree/entities').escapeHtml(1)).toThrow(PlaintreeError);
    });
    test('starts workers and reads a MIME part', async () => {
      const { extractMany, nodemailerPlugin } = require('plaintree/node');
      const mail = { data: { html: { raw: 'Content-Type: text/html\\n\\n<p>b' } }, resolveContent: (data, key, done) => done(null, data[key]) };
      await new Promise((done) => nodemailerPlugin()(mail, done));
      const texts = [mail.data.text];
      for await (const { value } of extractMany(['<p>c'])) texts.push(value.text);
      expect(texts).toEqual(['b', 'c']);
    });`,
  });
  const installed = join(cwd, 'node_modules/plaintree');
  for (const name of ['package.json', 'dist']) cpSync(name, join(installed, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(installed, 'node_modules'), 'junction');
  const { status, stderr } = run(process.execPath, [resolve('node_modules/jest/bin/jest.js')], { cwd });
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('2 passed') });
});

test("the CommonJS build needs no TextEncoder or TextDecoder, which Jest's jsdom environment lacks", () => {
  const script = `delete globalThis.TextEncoder;
    delete globalThis.TextDecoder;
    const html = require('plaintree/node').decodeHtml(Buffer.from('<meta charset=latin1>\\x80', 'latin1'));
    const [{ bytes }] = require('plaintree/entities').inspectEntities('&nbsp;');
    console.log(require('plaintree').toEmailText(html), require('plaintree/tags').stripTags('<p>a'), bytes);`;
  const flags = ['--no-experimental-require-module', '--input-type=commonjs'];
  expect(run(process.execPath, [...flags, '-e', script])).toEqual({ status: 0, stdout: '€ a c2 a0\n', stderr: '' });
});

/** The packages that some files of the build lead to. */
function packagesImported(...files) {
  const entryPoints = files.map((file) => `dist/${file}.js`);
  const settings = { bundle: true, platform: 'node', format: 'esm', packages: 'external', logLevel: 'silent' };
  const { metafile } = buildSync({ ...settings, entryPoints, outdir: 'unused', write: false, metafile: true });
  const paths = Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  const names = paths.filter((path) => /^(?!dist\/)[@\w]/.test(path) && !isBuiltin(path));
  return new Set(names.map((path) => path.match(/^(?:@[^/]+\/)?[^/]+/)[0]));
}

test('the build imports its declared dependencies, and no other package', () => {
  expect(packagesImported('esm/*', 'modules/*', 'cli/*', 'cjs/*')).toEqual(new Set(Object.keys(dependencies)));
});

test('in Node, plaintree/entities loads one package', () => {
  expect(packagesImported('esm/entities')).toEqual(new Set(['entities']));
});

test('a bundler with conditions of its own, as for an edge worker, finds no module of Node in the library', () => {
  const source = "export * from 'plaintree'; export * from 'plaintree/decode';";
  expect(bundled(source, { platform: 'browser', format: 'esm', conditions: ['worker'] })).toContain(PARSER);
});

test('engines allows no version of Node that a dependency refuses', () => {
  const rangeOf = (name) => JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).engines?.node ?? '*';
  expect(Object.keys(dependencies).filter((name) => !subset(engines.node, rangeOf(name)))).toEqual([]);
});

test('the ES modules hold only our own code, and map back to it', () => {
  const maps = readdirSync('dist', { recursive: true }).filter((file) => file.endsWith('.js.map'));
  const sources = maps.flatMap((file) => JSON.parse(readFileSync(join('dist', file), 'utf8')).sources);
  expect(sources).toContain('../../src/api/to-text.ts');
  expect(sources.filter((source) => !source.startsWith('../../src/'))).toEqual([]);
});

test.each(['parse5', 'entities', 'css-what', 'WCXB', 'trafilatura', 'Scrapinghub'])('the notices credit %s', (name) => {
  expect(readFileSync('dist/THIRD-PARTY-NOTICES.txt', 'utf8')).toContain(name);
});

test('plaintree/entities, which is built alone, shares the error class', () => {
  const script = `import { PlaintreeError } from 'plaintree';
    import { escapeHtml } from 'plaintree/entities';
    try { escapeHtml(1); } catch (error) { console.log(error instanceof PlaintreeError); }`;
  expect(runModule(script)).toBe('true\n');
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
    runModule(`const entries = ['', '/entities', '/tags', '/decode', '/node'].map((entry) => import('plaintree' + entry));
    console.log((await Promise.all(entries)).flatMap(Object.keys).join(' '));`);
  const reference = readFileSync('docs/api.md', 'utf8');
  const missing = names
    .trim()
    .split(' ')
    .filter((name) => !new RegExp(`\`${name}[\`(]`).test(reference));
  expect(missing).toEqual([]);
});

test('the public types need no other package', () => {
  const entries = ['index', 'entities', 'tags', 'decode', 'node'].map((name) => `dist/esm/${name}.d.ts`);
  const flags = ['--ignoreConfig', '--listFilesOnly', '--module', 'nodenext'];
  const files = run('npx', ['tsc', ...flags, ...entries]).stdout.split('\n');
  expect(files.join()).toContain('record.d.ts');
  expect(files.filter((file) => file.includes('node_modules') && !/\/lib\.[\w.]+$/.test(file))).toEqual([]);
});

// Workers load the build, so these run as programs of their own. Each must also end by itself.
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folderWith, run, runModule } from '../support/run.js';

function evaluate(body, nodeFlags) {
  const source = `import { createReadStream } from 'node:fs';
    import { createInterface } from 'node:readline';
    import { PassThrough } from 'node:stream';
    import { setTimeout } from 'node:timers/promises';
    import { PlaintreeError } from 'plaintree';
    import { extractMany } from 'plaintree/node';
    async function collect(results) {
      const seen = [];
      for await (const { value, error } of results) seen.push(value?.text ?? (error instanceof PlaintreeError ? error.code : 'crash'));
      return seen;
    }
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  return JSON.parse(runModule(source, nodeFlags));
}

test('results keep their order', () => {
  const texts = evaluate(`
    const pages = Array.from({ length: 500 }, (_, n) => '<i></i>'.repeat(n % 50 === 0 ? 30_000 : 0) + n);
    return collect(extractMany(pages, { jobs: 3 }));`);
  expect(texts).toEqual(Array.from({ length: 500 }, (_, index) => String(index)));
});

test('a bad document fails alone', () => {
  const texts = evaluate(`
    const pages = ['a', Buffer.from('b'), Buffer.from([0xff]), null, 'x'.repeat(99), () => {}, 'c'];
    return collect(extractMany(pages, { maxInputLength: 50 }));`);
  expect(texts).toEqual(['a', 'b', 'ENCODING', 'INVALID_INPUT', 'INPUT_TOO_LONG', 'crash', 'c']);
});

test('a worker that runs out of memory fails one document', () => {
  const texts = evaluate(
    `const pages = [...'abcdefgh', '<p>x'.repeat(900_000), ...'ijkl'];
    return collect(extractMany(pages, { jobs: 2 }));`,
    ['--max-old-space-size=64'],
  );
  expect(texts).toEqual([...'abcdefgh', 'crash', ...'ijkl']);
});

test('a worker that exits fails one document', () => {
  const folder = folderWith({
    'exit.cjs': `if (!require('node:worker_threads').isMainThread) {
      const { toLowerCase } = String.prototype;
      String.prototype.toLowerCase = function () {
        return String(this) === 'XEXIT' ? process.exit(3) : toLowerCase.call(this);
      };
    }`,
  });
  const texts = evaluate(`process.env.NODE_OPTIONS = '--require ${folder}/exit.cjs';
    return collect(extractMany([...'abcd', '<XEXIT>', ...'ef']));`);
  expect(texts).toEqual([...'abcd', 'crash', ...'ef']);
});

test('the source is read only a little ahead, and is closed when the consumer stops', () => {
  const { mostAhead, isClosed } = evaluate(`
    const state = { read: 0, isClosed: false };
    function* endless() {
      try {
        for (;;) yield String(state.read++);
      } finally {
        state.isClosed = true;
      }
    }
    let mostAhead = 0;
    for await (const { value } of extractMany(endless(), { jobs: 2 })) {
      mostAhead = Math.max(mostAhead, state.read - Number(value.text));
      if (value.text === '3000') break;
    }
    return { ...state, mostAhead };`);
  // Three batches for each worker and one being read, of at most 64 each.
  expect(mostAhead).toBeLessThanOrEqual(7 * 64 + 1);
  expect(isClosed).toBe(true);
});

test('a result does not wait for the next document', () => {
  const text = evaluate(`
    async function* stalling() {
      yield 'first';
      await new Promise(() => {});
    }
    for await (const { value } of extractMany(stalling())) return value.text;`);
  expect(text).toBe('first');
});

test('an abandoned iteration lets the program end', () => {
  expect(evaluate(`return (await extractMany([...'abc']).next()).value.value.text;`)).toBe('a');
});

test("the source's error comes after the results before it", () => {
  const seen = evaluate(`
    function* failing() {
      yield* 'abc';
      throw new Error('broken');
    }
    const seen = [];
    try {
      for await (const { value } of extractMany(failing())) seen.push(value.text);
    } catch (error) {
      seen.push(error.message);
    }
    return seen;`);
  expect(seen).toEqual(['a', 'b', 'c', 'broken']);
});

test('readline loses no line, however late the loop starts', () => {
  const folder = folderWith({ lines: Array.from({ length: 3000 }, (_, index) => index).join('\n') });
  const texts = evaluate(`
    const results = extractMany(createInterface({ input: createReadStream(${JSON.stringify(`${folder}/lines`)}) }));
    await setTimeout(50);
    return collect(results);`);
  expect(texts).toEqual(Array.from({ length: 3000 }, (_, index) => String(index)));
});

test.each(["createReadStream('missing')", "createInterface({ input: createReadStream('missing') })"])(
  'the error of %s can be caught',
  (source) => {
    expect(evaluate(`return collect(extractMany(${source})).catch((error) => error.code);`)).toBe('ENOENT');
  },
);

test.each(['bytes', 'bytes.buffer'])('a source may reuse its %s', (item) => {
  const texts = evaluate(`
    function* pages(bytes = new Uint8Array(1)) {
      for (bytes[0] = 97; bytes[0] < 105; bytes[0]++) yield ${item};
    }
    return collect(extractMany(pages()));`);
  expect(texts).toEqual([...'abcdefgh']);
});

test.each([
  ['a stream', "new PassThrough({ objectMode: true }).on('close', resolve); source.write('a')"],
  [
    'readline',
    "createInterface({ input: new PassThrough() }).on('close', resolve); setImmediate(() => source.input.write('a\\n'))",
  ],
  ['a web stream', "new ReadableStream({ start: (queue) => queue.enqueue('a'), cancel: resolve })"],
])('leaving the loop closes %s that is idle', (_name, source) => {
  const outcome = evaluate(`
    await new Promise(async (resolve) => {
      const source = ${source};
      for await (const _ of extractMany(source)) break;
    });
    return 'closed';`);
  expect(outcome).toBe('closed');
});

test('rules reach the workers, and a function in them is refused', () => {
  const [texts, message] = evaluate(`
    const replacing = (replace) => extractMany(['<b>a'], { rules: [{ selector: 'b', replace }] });
    const texts = await collect(replacing('b'));
    try {
      replacing(() => 'b');
    } catch (error) {
      return [texts, error.code + ' ' + error.message];
    }`);
  expect(texts).toEqual(['b']);
  expect(message).toMatch(/^INVALID_OPTION .*rules\[\]\.replace/);
});

test('bad arguments fail at the call', () => {
  const codes = evaluate(`
    return [[[], { jobs: 0 }], [[], { root: 'p[' }], [[], { encoding: 'x' }], ['<p>one page']].map((args) => {
      try {
        extractMany(...args);
      } catch (error) {
        return error.code;
      }
    });`);
  expect(codes).toEqual(['INVALID_OPTION', 'INVALID_OPTION', 'INVALID_OPTION', 'INVALID_INPUT']);
});

test('add and its options reach the workers, and are checked at the call', () => {
  const [value, code] = evaluate(`
    let value;
    for await ({ value } of extractMany(['<h1>Tea</h1>Green'], { add: ['markdown', 'chunks'], size: 5 }));
    try {
      extractMany([], { add: ['chunks'], size: 5, overlap: 5 });
    } catch (error) {
      return [value, error.code];
    }`);
  expect(value).toMatchObject({ markdown: '# Tea\n\nGreen', chunks: [{ text: 'Tea' }, { text: 'Green' }] });
  expect(code).toBe('INVALID_OPTION');
});

test('the type of the results follows add', () => {
  const cwd = folderWith({
    'use.mts': `import { type ExtractManyOptions, type ExtractResult, extractMany } from 'plaintree/node';
      for await (const { value } of extractMany([''], { add: ['markdown'], jobs: 2 })) {
        value?.markdown.trim();
        // @ts-expect-error
        value?.chunks;
      }
      const options: ExtractManyOptions = { jobs: 2 };
      export const results: AsyncIterable<ExtractResult>[] = [extractMany(['']), extractMany([''], options)];`,
  });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/plaintree'), 'junction');
  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023'];
  expect(run(resolve('node_modules/.bin/tsc'), [...flags, join(cwd, 'use.mts')])).toMatchObject({
    status: 0,
    stdout: '',
  });
});

// Workers load the build, so these run as programs of their own. Each must also end by itself.
import { folderWith, runModule } from '../support/run.js';

function evaluate(body, nodeFlags) {
  const source = `import { setTimeout } from 'node:timers/promises';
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
        return String(this) === 'X-EXIT' ? process.exit(3) : toLowerCase.call(this);
      };
    }`,
  });
  const texts = evaluate(`process.env.NODE_OPTIONS = '--require ${folder}/exit.cjs';
    return collect(extractMany([...'abcd', '<X-EXIT>', ...'ef']));`);
  expect(texts).toEqual([...'abcd', 'crash', ...'ef']);
});

test('the source is read only a little ahead, and is closed when the consumer stops', () => {
  const { read, isClosed } = evaluate(`
    const state = { read: 0, isClosed: false };
    function* endless() {
      try {
        for (;;) yield String(state.read++);
      } finally {
        state.isClosed = true;
      }
    }
    for await (const { value } of extractMany(endless(), { jobs: 2 })) {
      await setTimeout(20);
      if (value.text === '20') break;
    }
    return state;`);
  expect(read).toBeLessThan(60);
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

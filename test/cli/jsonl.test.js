import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { COMMAND, jsonLines, plaintree } from '../support/run.js';

const RECORDS = '\ufeff{"id":1,"html":"<p>é"}\r\n\r\n  \n{"id":{"a":[2]},"html":"b\u2028c"}\n{"html":"d"}';
const ANSWERS = '{"id":1,"text":"é"}\n{"id":{"a":[2]},"text":"b\\u2028c"}\n{"id":null,"text":"d"}\n';

test.each(['utf8', 'utf16le'])('a BOM, CRLF, blank lines, U+2028 and no last newline, in %s', (encoding) => {
  expect(plaintree(['--jsonl'], { input: Buffer.from(RECORDS, encoding) })).toEqual({
    status: 0,
    stdout: ANSWERS,
    stderr: '',
  });
});

test('a 64-bit id keeps its digits', () => {
  const input = '{"meta":{"id":1},"id":12345678901234567891,"html":""}';
  expect(plaintree(['--jsonl'], { input }).stdout).toBe('{"id":12345678901234567891,"text":""}\n');
});

test('a bad record is answered with its line number', () => {
  const lines = [
    '{',
    '',
    'null',
    '{"id":"a"}',
    '{"id":"b","html":"too long"}',
    '"\xff"',
    'x'.repeat(2e6),
    '{"id":"c","html":"ok"}',
  ];
  const input = Buffer.from(lines.join('\n'), 'latin1');
  const { status, stdout, stderr } = plaintree(['count', '--jsonl', '--max-input-length', '5'], { input });
  expect(jsonLines(stdout)).toMatchObject([
    { id: null, line: 1, code: 'INVALID_INPUT', error: expect.stringContaining('line 1: Not JSON') },
    { id: null, line: 3, code: 'INVALID_INPUT' },
    { id: 'a', line: 4, code: 'INVALID_INPUT' },
    { id: 'b', line: 5, code: 'INPUT_TOO_LONG' },
    { id: null, line: 6, code: 'ENCODING' },
    { id: null, line: 7, code: 'INPUT_TOO_LONG' },
    { id: 'c', words: 1 },
  ]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('6 of 7 records failed') });
});

test('a long stream moves to workers without losing or reordering a record', () => {
  const ids = Array.from({ length: 3000 }, (_, id) => id);
  const input = ids.map((id) => JSON.stringify({ id, html: `${id}<!--${' '.repeat(5000)}-->` })).join('\n');
  expect(jsonLines(plaintree(['--jsonl', '--jobs', '2'], { input }).stdout)).toEqual(
    ids.map((id) => ({ id, text: `${id}` })),
  );
});

test('a record is answered before the next one is sent', async () => {
  const child = spawn(process.execPath, [COMMAND, '--jsonl']);
  child.stdin.write('{"id":1,"html":"a"}\n');
  const [answer] = await once(child.stdout, 'data');
  child.stdin.end();
  await once(child, 'close');
  expect(String(answer)).toBe('{"id":1,"text":"a"}\n');
});

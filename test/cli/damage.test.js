// Cuts and damages a sample of each format at every offset. A reader that spins would make the test time out.
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { runTask } from '../../src/cli/convert.js';
import { tasksOf } from '../../src/cli/input/tasks.js';
import { jsonLines } from '../support/run.js';
import { multipart, part } from './mime.js';
import { bytes, chunked, response } from './warc.js';

const TEXTS = ['Tea', 'Cake', 'Jam'];
const RECORDS = [
  response('a', '<p>Tea'),
  response('b', chunked(gzipSync('<p>Cake'), 20), { http: ['Content-Encoding: gzip', 'Transfer-Encoding: chunked'] }),
  response('c', '<p>Jam'),
];
const LINES = TEXTS.map((html) => bytes(`${JSON.stringify({ html })}\n`));
const MESSAGE = multipart('mixed', [
  part(['Content-Type: text/html', 'Content-Transfer-Encoding: quoted-printable'], '<p>T=65a'),
  part(['Content-Type: text/plain', 'Content-Transfer-Encoding: base64'], 'Q2FrZQ=='),
]);
const MASKS = fc.sample(fc.integer({ min: 1, max: 255 }), { seed: 1, numRuns: 1000 });

const STANDARD_INPUT = Object.getOwnPropertyDescriptor(process, 'stdin');
afterAll(() => Object.defineProperty(process, 'stdin', STANDARD_INPUT));

let reads = 0;

/** The texts that pass for whole, and whether anything is said to be wrong. It arrives in two reads of any sizes. */
async function read(data, jsonl) {
  const split = (reads++ * MASKS[data.length]) % (data.length + 1);
  const value = Readable.from([data.subarray(0, split), data.subarray(split)]);
  Object.defineProperty(process, 'stdin', { value, configurable: true });
  const job = { command: 'text', options: {}, keep: [], format: 'json', jsonl };
  const result = { texts: [], isReported: false };
  for await (const task of tasksOf([{ kind: 'file', file: '-', size: 0 }], job)) {
    const { output, failure, note, isTruncated } = await runTask(task, job, Infinity);
    if (failure || note || isTruncated) result.isReported = true;
    else result.texts.push(...jsonLines(output).map(({ text }) => text));
  }
  return result;
}

function* offsetsOf(pieces) {
  let start = 0;
  for (const [index, { length }] of pieces.entries()) {
    for (let inside = 0; inside < length; inside++)
      yield { index, offset: start + inside, inside, left: length - inside };
    start += length;
  }
}

function damaged(data, offset) {
  const copy = Buffer.from(data);
  copy[offset] ^= MASKS[offset];
  return copy;
}

const packed = (pieces) => pieces.map((piece) => gzipSync(piece));
/** Until so many bytes have come, a pipe cannot be told from a page. */
const UNKNOWN = 'WARC/1.1\r\nWARC-Type:'.length;

describe.each([
  // The last number is how many bytes can be missing from the end of a record that is still whole.
  ['WARC', RECORDS, false, 4],
  ['gzipped WARC', packed(RECORDS), false, 11],
  ['JSON Lines', LINES, true, 1],
  ['gzipped JSON Lines', packed(LINES), true, 11],
])('%s', (name, pieces, jsonl, slack) => {
  const whole = bytes(...pieces);
  const offsets = [...offsetsOf(pieces)].filter(
    ({ offset }) => jsonl || offset >= (name === 'WARC' ? UNKNOWN : pieces[0].length),
  );

  test('cut anywhere, it gives the records before the cut and reports the rest', async () => {
    for (const { index, offset, inside, left } of offsets) {
      const { texts, isReported } = await read(whole.subarray(0, offset), jsonl);
      const count = left <= slack && texts.length > index ? index + 1 : index;
      expect({ offset, texts }).toEqual({ offset, texts: TEXTS.slice(0, count) });
      if (count === index) expect({ offset, isReported }).toEqual({ offset, isReported: inside > 0 });
    }
  });

  test('damaged anywhere, it gives the records before the damage, and loses no later one in silence', async () => {
    for (const { index, offset } of offsets) {
      const { texts, isReported } = await read(damaged(whole, offset), jsonl);
      expect({ offset, texts: texts.slice(0, index) }).toEqual({ offset, texts: TEXTS.slice(0, index) });
      const later = TEXTS.slice(index + 1);
      if (!jsonl || !isReported) expect({ offset, texts }).toEqual({ offset, texts: expect.arrayContaining(later) });
      // Only a checksum can show a changed letter.
      if (name.startsWith('gzipped'))
        expect({ offset, texts }).toEqual({
          offset,
          texts: TEXTS.filter((text) => !isReported || texts.includes(text)),
        });
    }
  });
});

test.each([
  ['plain', RECORDS],
  ['gzipped', packed(RECORDS)],
])(
  'a %s WARC record that is cut anywhere does not take the next one with it',
  async (_name, [first, second, third]) => {
    for (let length = 1; length < second.length; length++) {
      // Where just as much is missing as the next record has, every length holds, and no reader could tell.
      if (second.length - length === third.length) continue;
      const { texts, isReported } = await read(bytes(first, second.subarray(0, length), third), false);
      expect({ length, texts }).toEqual({ length, texts: isReported && texts.length < 3 ? ['Tea', 'Jam'] : TEXTS });
    }
  },
);

test('a message that is cut after its first headers is refused, and one that is damaged gets an answer', async () => {
  const whole = bytes(MESSAGE);
  for (let offset = MESSAGE.indexOf('mixed'); offset < MESSAGE.trimEnd().length; offset++) {
    if (offset > MESSAGE.indexOf('\r\n\r\n'))
      expect([offset, await read(whole.subarray(0, offset))]).toEqual([offset, { texts: [], isReported: true }]);
    const { texts, isReported } = await read(damaged(whole, offset));
    expect(texts).toHaveLength(isReported ? 0 : 1);
  }
});

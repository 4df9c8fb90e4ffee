// Splits JSON Lines into records. They are decoded one by one, so that bad bytes fail only their own line.
import { constants } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { invalidInput } from '../../core/errors.js';
import { refuseBinary } from '../../helpers/decode/binary.js';
import { asBuffer } from '../../node/utf8.js';
import type { Job, RecordTask } from '../job.js';
import type { ByteReader } from './byte-reader.js';
import { maxInputLength } from './bytes.js';

export const NOT_JSON_LINES = "a JSON array, not JSON Lines. Convert it with: jq -c '.[]'";

const LINE_FEED = 0x0a;
const OPEN_ARRAY = /^\[\s*(?:\{|\{.*\},)?$/s;
const OPENING_BRACE = 0x7b;
const LONGEST_MARK = 3;

/** JSON can spend six bytes on a character. The rest is for a record's other fields. */
function longestLine(job: Job): number {
  return Math.min(6 * maxInputLength(job) + (1 << 20), constants.MAX_STRING_LENGTH);
}

/** PowerShell, for one, writes UTF-16. As with pages, damaged bytes in an encoding that is named become U+FFFD. */
async function* asUtf8(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}

/** In a buffer of its own, since a view would take its whole chunk to the worker. */
function ownCopy(parts: Buffer[]): Uint8Array {
  return new Uint8Array(parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts));
}

/** Splits at line feeds alone. A line over the limit is not kept, and gives null. */
async function* splitLines(chunks: AsyncIterable<Buffer>, limit: number): AsyncGenerator<Uint8Array | null> {
  let parts: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(LINE_FEED, start);
      const part = chunk.subarray(start, end === -1 ? chunk.length : end);
      length += part.length;
      if (length <= limit) parts.push(part);
      if (end === -1) break;
      yield length > limit ? null : ownCopy(parts);
      parts = [];
      length = 0;
      start = end + 1;
    }
  }
  yield length > limit ? null : ownCopy(parts);
}

export async function* readLines(chunks: ByteReader, job: Job): AsyncGenerator<RecordTask> {
  await chunks.fill(LONGEST_MARK);
  const encoding = getBOMEncoding(chunks.ahead) ?? normalizeEncoding(job.encoding ?? 'utf-8') ?? 'utf-8';
  refuseBinary(chunks.ahead, encoding.toUpperCase());
  const isUtf8 = encoding === 'utf-8' && job.encoding === undefined;
  let line = 0;
  let isFirst = true;
  for await (const bytes of splitLines(isUtf8 ? chunks : asUtf8(chunks, encoding), longestLine(job))) {
    line++;
    if (bytes !== null && bytes[0] !== OPENING_BRACE) {
      const text = asBuffer(bytes).toString().trim();
      if (text === '') continue;
      if (isFirst && OPEN_ARRAY.test(text)) throw invalidInput(`The input is ${NOT_JSON_LINES}`);
    }
    isFirst = false;
    yield { kind: 'record', line, bytes };
  }
}

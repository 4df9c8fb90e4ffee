// Splits JSON Lines into records. They are decoded one by one, so that bad bytes fail only their own line.
import { constants } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { invalidInput } from '../../core/errors.js';
import { refuseBinary } from '../../helpers/decode/binary.js';
import type { Job, RecordTask } from '../job.js';
import type { ByteReader } from './byte-reader.js';
import { maxInputLength } from './bytes.js';

export const NOT_JSON_LINES = "a JSON array, not JSON Lines. Convert it with: jq -c '.[]'";

const LINE_FEEDS: Record<string, number[]> = { 'utf-16le': [0x0a, 0], 'utf-16be': [0, 0x0a] };
const OPEN_ARRAY = /^\[\s*(?:\{|\{.*\},)?$/s;
const OPENING_BRACE = 0x7b;
const LONGEST_MARK = 3;

/** JSON can spend six bytes on a character. The rest is for a record's other fields. */
function longestLine(job: Job): number {
  return Math.min(6 * maxInputLength(job) + (1 << 20), constants.MAX_STRING_LENGTH);
}

/** Chunks that hold whole code units, and a last line feed. */
async function* inUnits(chunks: AsyncIterable<Buffer>, lineFeed: Buffer): AsyncGenerator<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = rest.length === 0 ? chunk : Buffer.concat([rest, chunk]);
    const end = bytes.length - (bytes.length % lineFeed.length);
    rest = bytes.subarray(end);
    yield bytes.subarray(0, end);
  }
  yield rest;
  yield lineFeed;
}

function lineEnd(chunk: Buffer, lineFeed: Buffer, start: number): number {
  let end = chunk.indexOf(lineFeed, start);
  while (end % lineFeed.length > 0) end = chunk.indexOf(lineFeed, end + 1);
  return end;
}

/** In a buffer of its own, since a view would take its whole chunk to the worker. */
function join(parts: Buffer[], length: number): Uint8Array {
  const bytes = Buffer.allocUnsafeSlow(length);
  let offset = 0;
  for (const part of parts) offset += part.copy(bytes, offset);
  return bytes;
}

/** Splits at line feeds alone. A line over the limit is not kept, and gives null. */
async function* splitLines(
  chunks: AsyncIterable<Buffer>,
  lineFeed: Buffer,
  limit: number,
): AsyncGenerator<Uint8Array | null> {
  let parts: Buffer[] = [];
  let length = 0;
  for await (const chunk of inUnits(chunks, lineFeed)) {
    for (let start = 0; start < chunk.length; ) {
      const end = lineEnd(chunk, lineFeed, start);
      const part = chunk.subarray(start, end === -1 ? chunk.length : end);
      length += part.length;
      if (length <= limit) parts.push(part);
      else parts = [];
      if (end === -1) break;
      yield length > limit ? null : join(parts, length);
      parts = [];
      length = 0;
      start = end + lineFeed.length;
    }
  }
}

export async function* readLines(chunks: ByteReader, job: Job): AsyncGenerator<RecordTask> {
  await chunks.fill(LONGEST_MARK);
  const start = chunks.ahead;
  const encoding = getBOMEncoding(start) ?? normalizeEncoding(job.encoding ?? 'utf-8') ?? 'utf-8';
  refuseBinary(start, encoding.toUpperCase());
  const decoder = new TextDecoder(encoding);
  let line = 0;
  let isFirst = true;
  for await (const bytes of splitLines(chunks, Buffer.from(LINE_FEEDS[encoding] ?? [0x0a]), longestLine(job))) {
    line++;
    if (bytes !== null && bytes[0] !== OPENING_BRACE) {
      const text = decoder.decode(bytes).trim();
      if (text === '') continue;
      if (isFirst && OPEN_ARRAY.test(text)) throw invalidInput(`The input is ${NOT_JSON_LINES}`);
    }
    isFirst = false;
    yield { kind: 'record', line, bytes, encoding };
  }
}

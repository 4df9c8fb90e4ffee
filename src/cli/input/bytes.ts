// The bytes of a file or of standard input, unpacked where they are gzipped.
import { createReadStream, readFileSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { PlaintreeError } from '../../errors.js';
import { SNIFFED_BYTES, sniffEncoding } from '../../node/sniff-encoding.js';
import { TEXT_RULES } from '../../options/rules.js';
import { onDisk } from '../file-names.js';
import { type FileTask, type Job, STANDARD_INPUT } from '../job.js';

const GZIP_MARK = Buffer.of(0x1f, 0x8b);

function isGzip(bytes: Buffer): boolean {
  return GZIP_MARK.equals(bytes.subarray(0, GZIP_MARK.length));
}

export function maxInputLength({ options }: Job): number {
  return Number(options.maxInputLength ?? TEXT_RULES.maxInputLength.fallback);
}

/** The first bytes of a stream, which a pipe may hand over one at a time, and the whole stream again. */
export async function peek(stream: AsyncIterable<Buffer>): Promise<[Buffer, AsyncIterable<Buffer>]> {
  const rest = stream[Symbol.asyncIterator]();
  let start: Buffer = Buffer.alloc(0);
  while (start.length < GZIP_MARK.length) {
    const { done, value } = await rest.next();
    if (done) break;
    start = Buffer.concat([start, value]);
  }
  async function* whole(): AsyncGenerator<Buffer> {
    try {
      yield start;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return [start, whole()];
}

export async function* streamBytes(file: string): AsyncGenerator<Buffer> {
  const size = { highWaterMark: SNIFFED_BYTES, chunkSize: SNIFFED_BYTES };
  const [start, chunks] = await peek(file === STANDARD_INPUT ? process.stdin : createReadStream(onDisk(file), size));
  try {
    // An error reaches whoever reads the result, so the callback has nothing to do.
    yield* isGzip(start) ? pipeline(chunks, createGunzip(size), () => {}) : chunks;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code?.startsWith('Z_') ? new PlaintreeError('INVALID_INPUT', `The gzip data is damaged: ${message}.`) : error;
  }
}

/** Passes chunks on until they hold more characters than the limit. */
async function* withinLimit(chunks: AsyncIterable<Buffer>, job: Job): AsyncGenerator<Buffer> {
  const limit = maxInputLength(job);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let length = 0;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(sniffEncoding(chunk, job.encoding) ?? 'utf-8');
    length += decoder.decode(chunk, { stream: true }).length;
    if (length > limit) {
      const wayOut = 'Split it, or raise --max-input-length.';
      throw new PlaintreeError('INPUT_TOO_LONG', `The input is over the limit of ${limit} characters. ${wayOut}`);
    }
    yield chunk;
  }
}

export async function readBytes({ file, size }: FileTask, job: Job): Promise<Buffer> {
  if (size > maxInputLength(job)) {
    // A large file is measured first, without keeping any of it.
    for await (const _ of withinLimit(streamBytes(file), job));
  }
  // Pipes and devices have no size, and can be read only once.
  const whole = size === 0 ? null : readFileSync(onDisk(file));
  if (whole !== null && !isGzip(whole)) return whole;
  const chunks: Buffer[] = [];
  for await (const chunk of withinLimit(streamBytes(file), job)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

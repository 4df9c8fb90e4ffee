// HTTP responses as crawlers record them: the head, and a body that may still be chunked and compressed.
// They are read as a browser reads them (RFC 9110, RFC 9112 and the Fetch standard).
import { brotliDecompressSync, constants, inflateRawSync } from 'node:zlib';
import { invalidInput, messageOf } from '../../core/errors.js';
import { asBuffer } from '../../node/utf8.js';
import type { CaptureTask, Job } from '../job.js';
import { mostInputBytes, tooLong } from './bytes.js';
import { startsMember, unpackMember } from './gzip.js';

/** By their names in lower case. */
export type Fields = Map<string, string>;

interface ResponseHead {
  status: number;
  fields: Fields;
  bodyStart: number;
  /** False where the record ends inside the head. */
  isWhole: boolean;
}

interface BodyLimits {
  maxOutputLength: number;
  /** Whether data that ends early gives its start, in place of an error. */
  mayEndEarly: boolean;
}

const STATUS_LINE = /^\s*HTTP\/[\d.]+ +(\d{3})/i;
const CHUNK_SIZE = /^(?:\r?\n)?([\da-f]+)[ \t]*(?:;.*)?\r?\n/i;
const UNFINISHED_SIZE = /^\s*(?:[\da-f]+[ \t]*(?:;.*)?\r?)?$/i;
const ZLIB_HEADER_LENGTH = 2;
const LONGEST_CHUNK_LINE = 256;
const SAMPLE_LENGTH = 512;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they tell compressed data from text
const BINARY_BYTE = /[\0-\x08\x0e-\x1a\x1c-\x1f]/;

/** Where a head ends, after its blank line, or -1. WARC's heads have the same form as HTTP's. */
export function endOfHead(bytes: Buffer): number {
  for (let end = bytes.indexOf(0x0a); end !== -1; end = bytes.indexOf(0x0a, end + 1)) {
    const next = bytes[end + 1] === 0x0d ? end + 2 : end + 1;
    if (bytes[next] === 0x0a) return next + 1;
  }
  return -1;
}

/** The values of a repeated field are joined by commas. */
export function parseFields(head: string): Fields {
  const fields: Fields = new Map();
  for (const line of head.replace(/\r?\n[ \t]+/g, ' ').split('\n')) {
    const colon = line.indexOf(':');
    if (colon <= 0) continue;
    const [name, value] = [line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim()];
    fields.set(name, fields.has(name) ? `${fields.get(name)}, ${value}` : value);
  }
  return fields;
}

/** NaN unless it is a number, or the same one repeated. */
export function contentLength(fields: Fields): number {
  return Number(/^(\d{1,15})(?:\s*,\s*\1)*$/.exec(fields.get('content-length') ?? '')?.[1]);
}

/** The final response, after any such as "100 Continue". Null if the bytes are not HTTP. */
export function parseResponse(bytes: Buffer): ResponseHead | null {
  for (let start = 0; ; ) {
    const length = endOfHead(bytes.subarray(start));
    const end = length === -1 ? bytes.length : start + length;
    const head = bytes.toString('utf8', start, end);
    const status = Number(STATUS_LINE.exec(head)?.[1]);
    if (Number.isNaN(status)) return null;
    if (status >= 200) return { status, fields: parseFields(head), bodyStart: end, isWhole: length !== -1 };
    start = end;
  }
}

/** What was done to the body, in order. */
export function codingsOf(fields: Fields): string[] {
  const listed = `${fields.get('content-encoding') ?? ''},${fields.get('transfer-encoding') ?? ''}`;
  return (listed.toLowerCase().match(/[^\s,]+/g) ?? []).filter((coding) => coding !== 'identity');
}

function unchunk(body: Buffer, { mayEndEarly }: BodyLimits): Buffer {
  const chunks: Buffer[] = [];
  let start = 0;
  for (;;) {
    const rest = body.toString('latin1', start, start + LONGEST_CHUNK_LINE);
    const line = CHUNK_SIZE.exec(rest);
    if (line === null) {
      // Some recorders join the chunks and keep the header.
      if (start === 0 && !UNFINISHED_SIZE.test(rest)) return body;
      if (mayEndEarly && UNFINISHED_SIZE.test(rest)) break;
      throw new Error('a chunk has the wrong size');
    }
    const size = Number.parseInt(line[1] as string, 16);
    if (size === 0) break;
    start += line[0].length + size;
    chunks.push(body.subarray(start - size, start));
  }
  return Buffer.concat(chunks);
}

function zlibOptions({ maxOutputLength, mayEndEarly }: BodyLimits, partialFlush = constants.Z_SYNC_FLUSH): object {
  return { maxOutputLength, ...(mayEndEarly && { finishFlush: partialFlush }) };
}

/** Like a browser, it does without the trailer, and passes over what follows, such as the comment of a cache. */
function ungzip(body: Buffer, limits: BodyLimits): Buffer {
  const pieces: Buffer[] = [];
  for (let rest = body, room = limits.maxOutputLength; pieces.length === 0 || startsMember(rest); ) {
    const { data, length } = unpackMember(rest, zlibOptions({ ...limits, maxOutputLength: room }));
    pieces.push(data);
    rest = rest.subarray(length);
    room -= data.length;
  }
  return Buffer.concat(pieces);
}

async function unzstd(body: Buffer, { maxOutputLength, mayEndEarly }: BodyLimits): Promise<Buffer> {
  const { Decompress } = await import('fzstd');
  const pieces: Uint8Array[] = [];
  let length = 0;
  new Decompress((piece) => {
    length += piece.length;
    if (length > maxOutputLength) throw new RangeError();
    pieces.push(piece);
  }).push(body, !mayEndEarly);
  return Buffer.concat(pieces);
}

async function undo(coding: string, body: Buffer, limits: BodyLimits): Promise<Buffer> {
  if (coding === 'chunked') return unchunk(body, limits);
  if (coding === 'gzip' || coding === 'x-gzip') return ungzip(body, limits);
  if (coding === 'br') return brotliDecompressSync(body, zlibOptions(limits, constants.BROTLI_OPERATION_FLUSH));
  if (coding === 'zstd') return unzstd(body, limits);
  if (coding !== 'deflate') throw new Error('that coding is unknown');
  // The standard asks for zlib's wrapper, whose first byte ends in 8, but some servers leave it out.
  return inflateRawSync(body.subarray((body[0] ?? 0) % 16 === 8 ? ZLIB_HEADER_LENGTH : 0), zlibOptions(limits));
}

/** The bytes of the page, and whether they are only its start. */
export async function unpackBody(
  { bytes, codings, isTruncated }: Pick<CaptureTask, 'bytes' | 'codings' | 'isTruncated'>,
  job: Job,
): Promise<{ bytes: Buffer; isTruncated: boolean }> {
  const maxOutputLength = mostInputBytes(job);
  let body = asBuffer(bytes);
  for (const coding of codings.toReversed()) {
    try {
      body = await undo(coding, body, { maxOutputLength, mayEndEarly: false }).catch((error) => {
        if ((error as Error).name === 'RangeError') throw error;
        // Some recorders unpack the body and keep the header.
        if (coding !== 'chunked' && body.length > 0 && !BINARY_BYTE.test(body.toString('latin1', 0, SAMPLE_LENGTH)))
          return body;
        isTruncated = true;
        return undo(coding, body, { maxOutputLength, mayEndEarly: true });
      });
    } catch (error) {
      if ((error as Error).name === 'RangeError') throw tooLong(job);
      throw invalidInput(`The HTTP body cannot be read as "${coding}": ${messageOf(error)}.`);
    }
  }
  return { bytes: body, isTruncated };
}

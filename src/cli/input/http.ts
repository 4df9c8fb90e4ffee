// HTTP responses as crawlers record them: the head, and a body that may still be chunked and compressed.
import { brotliDecompressSync, constants, gunzipSync, inflateRawSync, inflateSync } from 'node:zlib';
import { invalidInput, messageOf } from '../../core/errors.js';
import { asBuffer } from '../../node/utf8.js';
import type { CaptureTask } from '../job.js';

/** By their names in lower case. */
export type Fields = Map<string, string>;

export interface Response {
  status: number;
  fields: Fields;
  bodyStart: number;
}

interface BodyLimits {
  maxOutputLength: number;
  isTruncated: boolean;
}

const STATUS_LINE = /^HTTP\/[\d.]+ +(\d{3})/;
const CHUNK_SIZE = /^(?:\r?\n)?([\da-f]+)[ \t]*(?:;.*)?\r?\n/i;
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

/** Of two fields with one name, the last counts. */
export function parseFields(head: string): Fields {
  const fields: Fields = new Map();
  for (const line of head.replace(/\r?\n[ \t]+/g, ' ').split('\n')) {
    const colon = line.indexOf(':');
    if (colon > 0) fields.set(line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim());
  }
  return fields;
}

/** The final response, after any such as "100 Continue". Null if the bytes are not HTTP. */
export function parseResponse(bytes: Buffer): Response | null {
  for (let start = 0; ; ) {
    const length = endOfHead(bytes.subarray(start));
    const end = length === -1 ? bytes.length : start + length;
    const head = bytes.toString('utf8', start, end);
    const status = Number(STATUS_LINE.exec(head)?.[1]);
    if (Number.isNaN(status)) return null;
    if (status >= 200) return { status, fields: parseFields(head), bodyStart: end };
    start = end;
  }
}

/** What was done to the body, in order. */
export function codingsOf(fields: Fields): string[] {
  const listed = `${fields.get('content-encoding') ?? ''},${fields.get('transfer-encoding') ?? ''}`;
  return listed.toLowerCase().match(/[^\s,]+/g) ?? [];
}

function unchunk(body: Buffer, { isTruncated }: BodyLimits): Buffer {
  const chunks: Buffer[] = [];
  let start = 0;
  for (;;) {
    const rest = body.toString('latin1', start, start + LONGEST_CHUNK_LINE);
    const line = CHUNK_SIZE.exec(rest);
    if (line === null) {
      if (start === 0) return body;
      if (isTruncated || (start <= body.length && rest.trim() === '')) break;
      throw new Error('a chunk is cut off or has the wrong size');
    }
    const size = Number.parseInt(line[1] as string, 16);
    if (size === 0) break;
    start += line[0].length + size;
    chunks.push(body.subarray(start - size, start));
  }
  return Buffer.concat(chunks);
}

function zlibOptions({ maxOutputLength, isTruncated }: BodyLimits, partialFlush = constants.Z_SYNC_FLUSH): object {
  return { maxOutputLength, ...(isTruncated && { finishFlush: partialFlush }) };
}

async function unzstd(body: Buffer, { maxOutputLength, isTruncated }: BodyLimits): Promise<Buffer> {
  const { Decompress } = await import('fzstd');
  const pieces: Uint8Array[] = [];
  let length = 0;
  new Decompress((piece) => {
    length += piece.length;
    if (length > maxOutputLength) throw new RangeError();
    pieces.push(piece);
  }).push(body, !isTruncated);
  return Buffer.concat(pieces);
}

function undo(coding: string, body: Buffer, limits: BodyLimits): Buffer | Promise<Buffer> {
  switch (coding) {
    case 'chunked':
      return unchunk(body, limits);
    case 'gzip':
    case 'x-gzip':
      return gunzipSync(body, zlibOptions(limits));
    case 'deflate':
      // The standard asks for zlib's wrapper, whose first byte ends in 8, but some servers leave it out.
      return ((body[0] ?? 0) % 16 === 8 ? inflateSync : inflateRawSync)(body, zlibOptions(limits));
    case 'br':
      return brotliDecompressSync(body, zlibOptions(limits, constants.BROTLI_OPERATION_FLUSH));
    case 'zstd':
      return unzstd(body, limits);
    default:
      throw new Error('that coding is unknown');
  }
}

/** The bytes of the page, or null if they are more than `maxOutputLength`. */
export async function unpackBody(task: CaptureTask, maxOutputLength: number): Promise<Buffer | null> {
  let body = asBuffer(task.bytes);
  for (const coding of task.codings.toReversed()) {
    try {
      body = await undo(coding, body, { maxOutputLength, isTruncated: task.isTruncated });
    } catch (error) {
      if (error instanceof RangeError) return null;
      // Some recorders unpack the body and keep the header.
      if (coding !== 'chunked' && !BINARY_BYTE.test(body.toString('latin1', 0, SAMPLE_LENGTH))) continue;
      throw invalidInput(`The HTTP body cannot be read as "${coding}": ${messageOf(error)}.`);
    }
  }
  return body;
}

// The bytes of a file or of standard input, unpacked where they are gzipped.
import { constants } from 'node:buffer';
import { createReadStream, readFileSync } from 'node:fs';
import { PlaintreeError } from '../../core/errors.js';
import { TEXT_RULES } from '../../core/options/rules.js';
import { asBuffer } from '../../node/utf8.js';
import { onDisk } from '../file-names.js';
import { type FileTask, type Job, STANDARD_INPUT } from '../job.js';
import { ByteReader } from './byte-reader.js';
import { GZIP_MARK, gunzip, startsMember } from './gzip.js';

export const WARC_MARK = 'WARC/';

const RECORD_START = /^WARC\/\d\.\d+\r?\n[\w-]+:/;
const RECORD_START_LENGTH = 64;
const READ_SIZE = 1 << 20;
const MOST_BYTES_PER_CHARACTER = 4;

export function maxInputLength({ options }: Job): number {
  return Number(options.maxInputLength ?? TEXT_RULES.maxInputLength.fallback);
}

/** More bytes than this are over the limit in any encoding. */
export function mostInputBytes(job: Job): number {
  return Math.min(MOST_BYTES_PER_CHARACTER * (maxInputLength(job) + 1), constants.MAX_STRING_LENGTH);
}

export function tooLong(job: Job): PlaintreeError {
  return new PlaintreeError(
    'INPUT_TOO_LONG',
    `The input is over the limit of ${maxInputLength(job)} characters. Split it, or raise --max-input-length.`,
  );
}

export async function openBytes(file: string): Promise<ByteReader> {
  const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(onDisk(file), { highWaterMark: READ_SIZE });
  const reader = new ByteReader(stream);
  return (await reader.peek(GZIP_MARK.length)) === GZIP_MARK ? new ByteReader(gunzip(reader)) : reader;
}

/** Whether a record of a WARC file starts here. */
export async function isAtRecord(reader: ByteReader): Promise<boolean> {
  const hasMark = (await reader.peek(WARC_MARK.length)) === WARC_MARK;
  return hasMark && RECORD_START.test(await reader.peek(RECORD_START_LENGTH));
}

/** It stops reading once it has more characters than the limit. */
export async function readRest(reader: ByteReader, job: Job): Promise<Buffer> {
  // No encoding has more characters than bytes, so a short input need not be counted.
  if (!(await reader.fill(Math.min(maxInputLength(job), READ_SIZE) + 1))) return reader.ahead;
  const decoder = (await import('../../helpers/decode/decode-html.js')).decoderFor(reader.ahead, job.encoding);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of reader) {
    length += decoder.decode(chunk, { stream: true }).length;
    if (length > maxInputLength(job)) throw tooLong(job);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readBytes({ file, size, bytes }: FileTask, job: Job): Promise<Buffer> {
  if (bytes !== undefined) return asBuffer(bytes);
  const whole = size > maxInputLength(job) ? null : readFileSync(onDisk(file));
  if (whole !== null && !startsMember(whole)) return whole;
  return readRest(await openBytes(file), job);
}

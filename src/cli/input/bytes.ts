// The bytes of a file or of standard input, unpacked where they are gzipped.

import { constants } from 'node:buffer';
import { createReadStream, readFileSync } from 'node:fs';
import { PlaintreeError } from '../../core/errors.js';
import { TEXT_RULES } from '../../core/options/rules.js';
import { asBuffer } from '../../node/utf8.js';
import { onDisk } from '../file-names.js';
import { type FileTask, type Job, STANDARD_INPUT } from '../job.js';
import { ByteReader } from './byte-reader.js';
import { GZIP_MARK, gunzip } from './gzip.js';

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
  const reader = new ByteReader(
    file === STANDARD_INPUT ? process.stdin : createReadStream(onDisk(file), { highWaterMark: READ_SIZE }),
  );
  return (await reader.peek(GZIP_MARK.length)) === GZIP_MARK ? new ByteReader(gunzip(reader)) : reader;
}

/** Whether a record of a WARC file starts here. */
export async function isAtRecord(reader: ByteReader): Promise<boolean> {
  return (
    (await reader.peek(WARC_MARK.length)) === WARC_MARK && RECORD_START.test(await reader.peek(RECORD_START_LENGTH))
  );
}

/** Passes chunks on until they hold more characters than the limit. */
async function* withinLimit(chunks: AsyncIterable<Buffer>, job: Job): AsyncGenerator<Buffer> {
  const { lengthCounter } = await import('./read-input.js');
  const lengthWith = lengthCounter(job);
  for await (const chunk of chunks) {
    if (lengthWith(chunk) > maxInputLength(job)) throw tooLong(job);
    yield chunk;
  }
}

export async function readRest(reader: ByteReader, job: Job): Promise<Buffer> {
  // No encoding has more characters than bytes.
  if (!(await reader.fill(Math.min(maxInputLength(job), READ_SIZE) + 1))) return reader.ahead;
  const chunks: Buffer[] = [];
  for await (const chunk of withinLimit(reader, job)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export async function readBytes({ file, size, bytes }: FileTask, job: Job): Promise<Buffer> {
  if (bytes !== undefined) return asBuffer(bytes);
  if (size > maxInputLength(job)) {
    // A large file is measured first, without keeping any of it.
    for await (const _ of withinLimit(await openBytes(file), job));
  }
  const whole = readFileSync(onDisk(file));
  return whole.toString('latin1', 0, GZIP_MARK.length) === GZIP_MARK ? readRest(await openBytes(file), job) : whole;
}

// JSON Lines, in and out.
import { constants } from 'node:buffer';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { messageOf, PlaintreeError } from '../errors.js';
import { Char, isAsciiWhitespace } from '../text/char.js';
import type { Converter, Job, Outcome, RecordTask } from './job.js';
import { jsonLine } from './printable.js';
import { maxInputLength, openInput } from './read-document.js';

/** JSON can spend six bytes on a character. The rest is for a record's other fields. */
function longestLine(job: Job): number {
  return Math.min(6 * maxInputLength(job) + (1 << 20), constants.MAX_STRING_LENGTH);
}

async function* asUtf8(chunks: AsyncIterable<Buffer>, given: string | undefined): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | null | undefined;
  for await (const chunk of chunks) {
    if (decoder === undefined) {
      const encoding = getBOMEncoding(chunk) ?? given;
      decoder = encoding === undefined ? null : new TextDecoder(encoding);
    }
    yield decoder === null ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
  }
  yield Buffer.from('\n');
}

/** Splits at line feeds alone, and keeps no more of a line than could be a record. */
export async function* readRecords(file: string, job: Job): AsyncGenerator<RecordTask> {
  const limit = longestLine(job);
  let parts: Buffer[] = [];
  let length = 0;
  let line = 0;
  for await (const chunk of asUtf8(openInput(file), job.encoding)) {
    for (let start = 0; start < chunk.length; ) {
      const lineFeed = chunk.indexOf(Char.LineFeed, start);
      const part = chunk.subarray(start, lineFeed === -1 ? chunk.length : lineFeed);
      length += part.length;
      if (length <= limit) parts.push(part);
      else parts = [];
      if (lineFeed === -1) break;
      line++;
      if (length > limit) yield { line, bytes: null };
      else if (!parts.every((each) => each.every(isAsciiWhitespace))) yield { line, bytes: join(parts, length) };
      parts = [];
      length = 0;
      start = lineFeed + 1;
    }
  }
}

/** In a buffer of its own, since a view would take its whole chunk to the worker. */
function join(parts: Buffer[], length: number): Uint8Array {
  const bytes = Buffer.allocUnsafeSlow(length);
  let offset = 0;
  for (const part of parts) offset += part.copy(bytes, offset);
  return bytes;
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });
const NUMERIC_ID = /"id"\s*:\s*(-?\d[\d.eE+-]*)/g;

function decodeLine({ bytes }: RecordTask): string {
  if (bytes === null) {
    throw new PlaintreeError(
      'INPUT_TOO_LONG',
      'The line is too long. Split the document, or raise --max-input-length.',
    );
  }
  try {
    return UTF8.decode(bytes);
  } catch {
    throw new PlaintreeError('ENCODING', 'The line is not valid UTF-8. Name the encoding with --encoding.');
  }
}

/** The id as JSON. A 64-bit number keeps the digits that parsing has rounded. */
function idJson(id: unknown, source: string): string {
  if (typeof id === 'number' && !Number.isSafeInteger(id)) {
    for (const [, digits] of source.matchAll(NUMERIC_ID)) if (Number(digits) === id) return digits as string;
  }
  return jsonLine([id]).slice(1, -2);
}

function answer(id: string, fields: object): string {
  return `{"id":${id},${jsonLine(fields).slice(1)}`;
}

export function failedRecord({ line }: RecordTask, error: unknown, id = 'null'): Outcome {
  const failure = `line ${line}: ${messageOf(error)}`;
  const code = error instanceof PlaintreeError ? error.code : undefined;
  return { output: answer(id, { line, error: failure, code }), failure };
}

export function convertRecord(task: RecordTask, job: Job, converter: Converter): Outcome {
  let id = 'null';
  try {
    const source = decodeLine(task);
    const record: { id?: unknown; html?: unknown } | null = JSON.parse(source);
    id = idJson(record?.id, source);
    if (typeof record?.html !== 'string') throw new PlaintreeError('INVALID_INPUT', 'The record has no "html" string.');
    return { output: answer(id, converter.convert(record.html, job).fields()) };
  } catch (error) {
    const isBadJson = error instanceof SyntaxError;
    return failedRecord(
      task,
      isBadJson ? new PlaintreeError('INVALID_INPUT', `Not JSON: ${error.message}`) : error,
      id,
    );
  }
}

import { createReadStream, readFileSync } from 'node:fs';
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { PlaintreeError } from '../errors.js';
import { decodeHtml, SNIFFED_BYTES, sniffEncoding } from '../node/decode-html.js';
import { TEXT_RULES } from '../options/rules.js';
import { type FileTask, type Job, STANDARD_INPUT } from './job.js';

export function maxInputLength({ options }: Job): number {
  return Number(options.maxInputLength ?? TEXT_RULES.maxInputLength.fallback);
}

export function openInput(file: string): AsyncIterable<Buffer> {
  return file === STANDARD_INPUT ? process.stdin : createReadStream(file, { highWaterMark: SNIFFED_BYTES });
}

/** Passes chunks on until they hold more characters than the limit. */
async function* withinLimit(chunks: AsyncIterable<Buffer>, job: Job): AsyncGenerator<Buffer> {
  const limit = maxInputLength(job);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let length = 0;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(sniffEncoding(chunk, job.encoding));
    length += decoder.decode(chunk, { stream: true }).length;
    if (length > limit) {
      const wayOut = 'Split it, or raise --max-input-length.';
      throw new PlaintreeError('INPUT_TOO_LONG', `The input is over the limit of ${limit} characters. ${wayOut}`);
    }
    yield chunk;
  }
}

async function readBytes({ file, size }: FileTask, job: Job): Promise<Uint8Array> {
  // Pipes and devices have no size, and can be read only once.
  const isStream = size === 0;
  if (!isStream && size <= maxInputLength(job)) return readFileSync(file);
  const chunks: Buffer[] = [];
  // A large file is measured first, without keeping any of it.
  for await (const chunk of withinLimit(openInput(file), job)) if (isStream) chunks.push(chunk);
  return isStream ? Buffer.concat(chunks) : readFileSync(file);
}

export async function readDocument(task: FileTask, job: Job): Promise<string> {
  return decodeHtml(await readBytes(task, job), { encoding: job.encoding });
}

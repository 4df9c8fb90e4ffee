// Turns bytes into the input of a command: a page, the page inside a message, or one from a WARC file.
import { isUtf8 } from 'node:buffer';
import { decodeAs, ENCODING_RULE } from '../../helpers/decode/decode-html.js';
import { sniffEncoding } from '../../helpers/decode/sniff-encoding.js';
import { decodeHtml } from '../../node/decode-html.js';
import { asMessage } from '../../node/message/recognise.js';
import { commandOf } from '../commands.js';
import { type CaptureTask, type FileTask, type Input, type Job, optionsAt } from '../job.js';
import { unpackBody } from './http.js';

export async function fileInput({ file, url }: FileTask, bytes: Buffer, job: Job): Promise<Input> {
  const { options, encoding } = job;
  if (commandOf(job).isFilter) return { source: decodeAs(bytes, sniffEncoding(bytes, encoding)), options };
  const message = asMessage(file, bytes);
  if (message === null) return { source: decodeHtml(bytes, { encoding }), options: optionsAt(url, job), url };
  const { readMessage } = await import('../../node/message.js');
  const { html, text, url: savedFrom, subject } = await readMessage(message, { encoding, limits: options });
  return { source: html, text, options: optionsAt(savedFrom, job), url: savedFrom, subject };
}

/** A crawler's cut may fall inside a character, which would make all of an undeclared page invalid. */
function withWholeCharacters(body: Buffer): Buffer {
  return [0, 1, 2, 3].map((cut) => body.subarray(0, body.length - cut)).find(isUtf8) ?? body;
}

/** A crawl mixes encodings, so here --encoding is only for the pages that name none and are not UTF-8. */
export async function captureInput(task: CaptureTask, job: Job, mostBytes: number): Promise<Input | null> {
  const { url, charset } = task;
  const { bytes, isTruncated } = await unpackBody(task, job);
  if (bytes.length > mostBytes) return null;
  const body = isTruncated ? withWholeCharacters(bytes) : bytes;
  const needsOurs = job.encoding !== undefined && !isUtf8(body) && sniffEncoding(body, undefined) === null;
  const encoding = ENCODING_RULE.accepts(charset) ? charset : needsOurs ? job.encoding : undefined;
  return { source: decodeHtml(body, { encoding }), options: optionsAt(url, job), url, isTruncated };
}

// Turns a file into the input of a command: a page, or the page inside a message.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { PlaintreeError } from '../../errors.js';
import { decodeAs, decodeHtml } from '../../node/decode-html.js';
import { SNIFFED_BYTES, sniffEncoding } from '../../node/sniff-encoding.js';
import { commandOf } from '../commands.js';
import type { FileTask, Input, Job } from '../job.js';
import { readBytes } from './bytes.js';

const LONGEST_LINE = 1000;
const MESSAGE_NAME = /\.(?:eml|mht|mhtml)(?:\.gz)?$/i;
const FIRST_HEADER = /^(?:From |[a-z][\w.-]*:)/i;
const HEADERS = /^(?:From .*\r?\n)?(?:[\w.-]+:.*\r?\n(?:[ \t].*\r?\n)*)+/;
const TELLING_HEADER = /^(?:MIME-Version|Content-Type|Message-ID|Received):/im;
const NEXT_IN_MAILBOX = /\n\r?\nFrom .{0,300}\d\d:\d\d.{0,30}\r?\n[\w-]+:/;

/** The job's options for an input that has its own URL. One that is no URL leaves them as they are. */
export function optionsAt(url: unknown, { options }: Job): Input['options'] {
  const own = typeof url === 'string' ? URL.parse(url, options.baseUrl as string | undefined) : null;
  return own === null ? options : { ...options, baseUrl: own.href };
}

/** Undoes what an editor adds in saving: a byte order mark, blank lines on top, or line ends that are CR alone. */
function asSent(bytes: Buffer): string {
  const text = (getBOMEncoding(bytes) ? Buffer.from(legacyHookDecode(bytes)) : bytes).toString('latin1').trimStart();
  return text.includes('\n') ? text : text.replaceAll('\r', '\n');
}

/** The message that the bytes hold, if they do. Without a name to go by, its headers must leave no doubt. */
function asMessage(file: string, bytes: Buffer): Buffer | null {
  if (!FIRST_HEADER.test(asSent(bytes.subarray(0, LONGEST_LINE)))) return null;
  const message = asSent(bytes);
  const headers = HEADERS.exec(message.slice(0, SNIFFED_BYTES))?.[0] ?? '';
  if (!MESSAGE_NAME.test(file) && !TELLING_HEADER.test(headers)) return null;
  if (message.startsWith('From ') && NEXT_IN_MAILBOX.test(message)) {
    throw new PlaintreeError('INVALID_INPUT', 'The input is a mailbox of several messages. Split it into .eml files.');
  }
  return Buffer.from(message, 'latin1');
}

export async function readInput(task: FileTask, job: Job): Promise<Input> {
  const { options, encoding } = job;
  const bytes = await readBytes(task, job);
  if (commandOf(job).isFilter) return { source: decodeAs(bytes, sniffEncoding(bytes, encoding)), options };
  const message = asMessage(task.file, bytes);
  if (message === null) return { source: decodeHtml(bytes, { encoding }), options };
  const { readMessage } = await import('../../node/message.js');
  const { html, url, subject } = await readMessage(message);
  return { source: html, options: optionsAt(url, job), subject };
}

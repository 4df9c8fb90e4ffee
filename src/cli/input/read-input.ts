// Turns a file into the input of a command: a page, or the page inside a message.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { PlaintreeError } from '../../errors.js';
import { decodeAs, decodeHtml } from '../../node/decode-html.js';
import { SNIFFED_BYTES, sniffEncoding } from '../../node/sniff-encoding.js';
import { commandOf } from '../commands.js';
import type { FileTask, Input, Job } from '../job.js';
import { readBytes } from './bytes.js';

const MESSAGE_NAME = /\.(?:eml|mht|mhtml)(?:\.gz)?$/i;
const FIRST_HEADER = /^(?:From |[a-z][\w.-]*:)/i;
const HEADERS = /^(?:From .*\r?\n)?(?:[\w.-]+:.*\r?\n(?:[ \t].*\r?\n)*)+/;
const TELLING_HEADER = /^(?:MIME-Version|Content-Type|Message-ID|Received):/im;
const NEXT_IN_MAILBOX = /\n\r?\nFrom .*\d\d:\d\d.*\r?\n[\w-]+:/;

/** The job's options for an input that has its own URL. One that is no URL leaves them as they are. */
export function optionsAt(url: unknown, { options }: Job): Input['options'] {
  const own = typeof url === 'string' ? URL.parse(url, options.baseUrl as string | undefined) : null;
  return own === null ? options : { ...options, baseUrl: own.href };
}

/** The message that the bytes hold, if they do. Without a name to go by, its headers must leave no doubt. */
function asMessage(file: string, bytes: Buffer): Buffer | null {
  // An editor may have saved it with a byte order mark, or a blank line on top.
  const text = getBOMEncoding(bytes) ? legacyHookDecode(bytes.subarray(0, SNIFFED_BYTES)) : null;
  const head = (text ?? bytes.toString('latin1', 0, SNIFFED_BYTES)).trimStart();
  if (!FIRST_HEADER.test(head)) return null;
  if (!MESSAGE_NAME.test(file) && !TELLING_HEADER.test(HEADERS.exec(head)?.[0] ?? '')) return null;
  const message = getBOMEncoding(bytes)?.startsWith('utf-16') ? Buffer.from(legacyHookDecode(bytes)) : bytes;
  if (head.startsWith('From ') && NEXT_IN_MAILBOX.test(message.toString('latin1'))) {
    throw new PlaintreeError('INVALID_INPUT', 'The input is a mailbox of several messages. Split it into .eml files.');
  }
  return message.subarray(message.indexOf(head.charAt(0)));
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

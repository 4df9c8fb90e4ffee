// Turns a file into the input of a command: a page, or the page inside a message.
import { decodeAs, decodeHtml } from '../../node/decode-html.js';
import { asMessage } from '../../node/message/recognise.js';
import { sniffEncoding } from '../../node/sniff-encoding.js';
import { commandOf } from '../commands.js';
import type { FileTask, Input, Job } from '../job.js';
import { readBytes } from './bytes.js';

/** The job's options for an input that has its own URL. One that is no URL leaves them as they are. */
export function optionsAt(url: unknown, { options }: Job): Input['options'] {
  const own = typeof url === 'string' ? URL.parse(url, options.baseUrl as string | undefined) : null;
  return own === null ? options : { ...options, baseUrl: own.href };
}

export async function readInput(task: FileTask, job: Job): Promise<Input> {
  const { options, encoding } = job;
  const bytes = await readBytes(task, job);
  if (commandOf(job).isFilter) return { source: decodeAs(bytes, sniffEncoding(bytes, encoding)), options };
  const message = asMessage(task.file, bytes);
  if (message === null) return { source: decodeHtml(bytes, { encoding }), options };
  const { readMessage } = await import('../../node/message.js');
  const { html, text, url, subject } = await readMessage(message, { encoding, limits: options });
  return { source: html, text, options: optionsAt(url, job), subject };
}

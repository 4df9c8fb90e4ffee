import { extract } from '../api/extract.js';
import type { ExtractOptions, PageRecord } from '../api/record.js';
import { messageOf, PlaintreeError, type PlaintreeErrorCode } from '../core/errors.js';
import { isBytes } from '../helpers/decode/decode-html.js';
import { decodeHtml } from './decode-html.js';
import type { Batch } from './workers.js';

export interface ExtractJob {
  options: ExtractOptions;
  encoding: string | undefined;
}

/** An error loses its class and code on the way between threads, so it travels as data. */
export type Answer = { value: PageRecord } | { message: string; code: PlaintreeErrorCode | null };

export default function extractBatch({ job, tasks }: Batch<ExtractJob, unknown>): Answer[] {
  return tasks.map((input) => {
    try {
      const html = isBytes(input) ? decodeHtml(input, { encoding: job.encoding }) : (input as string);
      return { value: extract(html, job.options) };
    } catch (error) {
      return { message: messageOf(error), code: error instanceof PlaintreeError ? error.code : null };
    }
  });
}

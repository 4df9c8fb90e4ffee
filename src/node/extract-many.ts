import { types } from 'node:util';
import { messageOf, PlaintreeError } from '../errors.js';
import { EXTRACT_RULES } from '../extract.js';
import { optionReader } from '../options/check.js';
import type { ExtractOptions } from '../options/types.js';
import type { PageRecord } from '../record.js';
import { type DecodeHtmlOptions, ENCODING_RULE, isBytes } from './decode-html.js';
import type { Answer, ExtractJob } from './extract-worker.js';
import { runInWorkers } from './pool.js';
import { JOBS_RULE } from './workers.js';

/** The options of `extractMany`. */
export interface ExtractManyOptions extends ExtractOptions, DecodeHtmlOptions {
  /** How many worker threads to use. Default: one per core. */
  jobs?: number | undefined;
}

/** What became of one document. */
export type ExtractResult = { value: PageRecord; error?: undefined } | { value?: undefined; error: Error };

type Input = string | Uint8Array | ArrayBuffer;
type Source = Iterable<Input> | AsyncIterable<Input>;

const readOptions = optionReader<ExtractManyOptions>({ ...EXTRACT_RULES, encoding: ENCODING_RULE, jobs: JOBS_RULE });

function isSource(source: unknown): boolean {
  if (typeof source !== 'object' || source === null || isBytes(source)) return false;
  return Symbol.iterator in source || Symbol.asyncIterator in source;
}

/** A view would send its whole buffer to the worker, and the source may reuse it before then. */
async function* withOwnBytes(source: Source): AsyncGenerator<Input> {
  for await (const input of source) yield types.isUint8Array(input) ? new Uint8Array(input) : input;
}

async function* results(source: Source, job: ExtractJob, jobs: number): AsyncGenerator<ExtractResult, void> {
  const answers = runInWorkers<ExtractJob, Input, Answer>(withOwnBytes(source), {
    worker: new URL('./extract-worker.js', import.meta.url),
    jobs,
    job,
    weigh: (input) => (typeof input === 'string' ? input.length : isBytes(input) ? input.byteLength : 0),
    onCrash: (_input, error) => ({ message: `The worker failed on this document: ${messageOf(error)}`, code: null }),
  });
  for await (const answer of answers) {
    if ('value' in answer) yield answer;
    else
      yield {
        error: answer.code === null ? new Error(answer.message) : new PlaintreeError(answer.code, answer.message),
      };
  }
}

/**
 * Runs `extract` on worker threads, and yields `{ value }` or `{ error }` for each document, in order.
 * The source is read only a little ahead of the consumer. Leaving the loop stops the workers.
 */
export function extractMany(source: Source, options?: ExtractManyOptions): AsyncIterableIterator<ExtractResult> {
  const { jobs } = readOptions(options);
  if (!isSource(source)) {
    throw new PlaintreeError(
      'INVALID_INPUT',
      'The source must be an iterable of documents. Put a single one in an array.',
    );
  }
  const { jobs: _jobs, encoding, ...rest } = options ?? {};
  return results(source, { options: rest, encoding }, jobs);
}

import { checkExtractSettings, EXTRACT_RULES } from '../api/extract.js';
import type { Addition, ExtractOptions, PageRecordWith } from '../api/record.js';
import { invalidInput, messageOf, PlaintreeError } from '../core/errors.js';
import { invalidOption, optionReader } from '../core/options/check.js';
import { type DecodeHtmlOptions, ENCODING_RULE, isBytes } from '../helpers/decode/decode-html.js';
import type { Answer, ExtractJob } from './extract-worker.js';
import { runInWorkers } from './pool.js';
import { openSource } from './source.js';
import { findExtractWorker, JOBS_RULE } from './workers.js';

/** The options of `extractMany`. */
export interface ExtractManyOptions<Add extends readonly Addition[] = readonly Addition[]>
  extends ExtractOptions<Add>,
    Pick<DecodeHtmlOptions, 'encoding'> {
  /** How many worker threads to use. Default: one per core. */
  jobs?: number | undefined;
}

/** What became of one document. */
export type ExtractResult<Add extends readonly Addition[] = []> =
  { value: PageRecordWith<Add>; error?: undefined } | { value?: undefined; error: Error };

type Input = string | Uint8Array | ArrayBuffer;

const readOptions = optionReader<ExtractManyOptions>({ ...EXTRACT_RULES, encoding: ENCODING_RULE, jobs: JOBS_RULE });

function isSource(source: unknown): boolean {
  if (typeof source !== 'object' || source === null || isBytes(source)) return false;
  return Symbol.iterator in source || Symbol.asyncIterator in source;
}

/** A copy, which later changes to the caller's options cannot reach. */
function forWorkers(job: ExtractJob): ExtractJob {
  try {
    return structuredClone(job);
  } catch {
    throw invalidOption(
      'A function, such as measure, rewriteUrl or one in rules[].replace, cannot be sent to a worker. Leave it out, or call extract directly.',
    );
  }
}

async function* asResults<Add extends readonly Addition[]>(
  answers: AsyncIterable<Answer>,
): AsyncGenerator<ExtractResult<Add>, void> {
  for await (const answer of answers) {
    if ('value' in answer) yield answer as ExtractResult<Add>;
    else yield { error: answer.code ? new PlaintreeError(answer.code, answer.message) : new Error(answer.message) };
  }
}

/**
 * Runs `extract` on worker threads, and yields `{ value }` or `{ error }` for each document, in order.
 * The source is read only a little ahead of the consumer. Leaving the loop stops the workers.
 */
export function extractMany<const Add extends readonly Addition[] = []>(
  source: Iterable<Input> | AsyncIterable<Input>,
  options?: ExtractManyOptions<Add>,
): AsyncIterableIterator<ExtractResult<Add>> {
  const settings = readOptions(options);
  checkExtractSettings(settings);
  if (!isSource(source)) {
    throw invalidInput('The source must be an iterable of documents. Put a single one in an array.');
  }
  const { jobs: _jobs, encoding, ...rest } = options ?? {};
  const job = forWorkers({ options: rest, encoding });
  const worker = findExtractWorker();
  const inputs = openSource(source);
  const results = asResults<Add>(
    runInWorkers<ExtractJob, Input, Answer>(inputs, {
      worker,
      jobs: settings.jobs,
      job,
      weigh: (input) => (typeof input === 'string' ? input.length : isBytes(input) ? input.byteLength : 0),
      onCrash: (_input, error) => ({ message: `The worker failed on this document: ${messageOf(error)}`, code: null }),
    }),
  );
  // A generator that has not started, or is waiting, would not get to close the source.
  const stop = results.return.bind(results);
  results.return = () => inputs.return().then(() => stop());
  return results;
}

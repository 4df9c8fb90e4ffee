// What is printed for a file, or for a record of a WARC file, that fails.
import { PlaintreeError } from '../core/errors.js';
import { shownName } from './file-names.js';
import type { Job, Origin, Outcome } from './job.js';
import { jsonLine, reasonOf } from './printable.js';

export function codeOf(error: unknown): string | undefined {
  return error instanceof PlaintreeError ? error.code : undefined;
}

export function failedPage({ file, url, record, kept }: Origin, error: unknown, { format }: Job): Outcome {
  const isPart = record !== undefined;
  const place = isPart ? `: record ${record}${url === undefined ? '' : ` (${url})`}` : '';
  const fields = { file: shownName(file), url, ...kept, record, error: reasonOf(error), code: codeOf(error) };
  const failure = `${shownName(file)}${place}: ${fields.error}`;
  return { output: format === 'json' ? jsonLine(fields) : '', failure, file, isPart, isBadRecord: isPart };
}

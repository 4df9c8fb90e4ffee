// What is printed for a file, or for a record of a WARC file, that fails.
import { PlaintreeError } from '../core/errors.js';
import { shownName } from './file-names.js';
import type { Capture, FileTask, Job, Outcome } from './job.js';
import { jsonLine, reasonOf } from './printable.js';

export function codeOf(error: unknown): string | undefined {
  return error instanceof PlaintreeError ? error.code : undefined;
}

function failed(name: string, fields: object, error: unknown, { format }: Job): Outcome {
  const reason = reasonOf(error);
  const output = format === 'json' ? jsonLine({ ...fields, error: reason, code: codeOf(error) }) : '';
  return { output, failure: `${name}: ${reason}` };
}

export function failedFile({ file: path, url }: Pick<FileTask, 'file' | 'url'>, error: unknown, job: Job): Outcome {
  const file = shownName(path);
  return failed(file, { file, url }, error, job);
}

export function failedCapture({ file: path, target, record, url, kept }: Capture, error: unknown, job: Job): Outcome {
  const file = shownName(path);
  const name = `${file}: record ${record}${url === undefined ? '' : ` (${url})`}`;
  const saveAs = target && ({ file: path, target, isPart: true } as const);
  return { ...failed(name, { file, url, ...kept, record }, error, job), isBadRecord: true, saveAs };
}

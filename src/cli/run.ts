import { statSync } from 'node:fs';
import { PlaintreeError } from '../core/errors.js';
import { readTextOptions } from '../core/options/rules.js';
import type { TextOptions } from '../core/options/types.js';
import { JOBS_RULE } from '../node/workers.js';
import { answersTo, commandOf } from './commands.js';
import { onDisk } from './file-names.js';
import { describePassedOver, listFiles, WARC_EXTENSION } from './input/list-files.js';
import { fileTasks, recordTasks } from './input/tasks.js';
import { type Job, STANDARD_INPUT, UsageError } from './job.js';
import { printOutcomes } from './output/print-outcomes.js';
import { warn } from './output/streams.js';
import { exists } from './paths.js';
import { runTasks, weighAll } from './schedule.js';

/** Those of the answer to a bad record. */
const FAILURE_FIELDS = ['line', 'error', 'code'];

/** The flags of the command itself. All others are the library's options. */
export interface Flags extends Record<string, unknown> {
  encoding?: string;
  jobs?: number;
  outDir?: string;
  force?: boolean;
  allowBadRecords?: boolean;
  include?: string[];
  keep?: string[];
  json?: boolean;
  jsonl?: boolean;
  html?: boolean;
}

/** Keeps the library's options apart from the flags of the command itself. */
function describeJob(command: string, flags: Flags): Job {
  const { encoding, keep = [], outDir, json, jsonl, html, jobs, force, allowBadRecords, include, ...options } = flags;
  const { stdout, env } = process;
  const isTerminal = stdout.isTTY === true && outDir === undefined;
  return {
    command,
    options,
    encoding,
    keep: keep.filter((name) => name !== 'id' && name !== 'url'),
    format: html ? 'html' : json || jsonl || commandOf({ command }).prints === 'json' ? 'json' : 'plain',
    terminal: isTerminal ? { columns: stdout.columns } : null,
    hasColors: isTerminal && !env.NO_COLOR && env.TERM !== 'dumb',
  };
}

/** One of two fields with the same name would be lost. */
function checkKept([answer]: object[], { keep }: Job): void {
  const taken = keep.find((name) => FAILURE_FIELDS.includes(name) || Object.hasOwn(answer ?? {}, name));
  if (taken !== undefined)
    throw new UsageError(`--keep ${taken}: the answers have a field of that name. Rename it in the records.`);
}

/** Bad options fail once, on an empty page before any input is read, and under the name of their flag. */
async function check(job: Job, jobs: number | undefined): Promise<void> {
  if (jobs !== undefined && !JOBS_RULE.accepts(jobs)) throw new UsageError(`--jobs must be ${JOBS_RULE.expected}.`);
  try {
    const { encoding } = job;
    if (encoding !== undefined) (await import('../helpers/decode/decode-html.js')).readDecodeHtmlOptions({ encoding });
    // With a root, an empty page would give no answer.
    const { root, maxInputLength, ...options } = job.options;
    readTextOptions({ root, maxInputLength } as TextOptions);
    checkKept(await answersTo({ source: '', options }, job), job);
  } catch (error) {
    if (!(error instanceof PlaintreeError)) throw error;
    const asFlag = (_: string, name: string): string => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
    if (error.code === 'INVALID_OPTION') throw new UsageError(error.message.replace(/^The option (\w+)/, asFlag));
  }
}

export async function run(command: string, given: string[], flags: Flags): Promise<void> {
  const paths = given.length > 0 ? given : [STANDARD_INPUT];
  const { outDir, force = false, allowBadRecords = false, include = [] } = flags;
  const job = describeJob(command, flags);
  if (typeof flags.rules === 'string') job.options.rules = (await import('./option-files.js')).readRules(flags.rules);
  await check(job, flags.jobs);
  const runner = { job, jobs: flags.jobs };
  if (flags.jsonl) {
    const weight = weighAll(paths.map((file) => ({ file, size: exists(file) ? statSync(onDisk(file)).size : 0 })));
    return printOutcomes(runTasks(recordTasks(paths, job), weight, runner), { job, total: null, allowBadRecords });
  }

  if (outDir !== undefined && paths.includes(STANDARD_INPUT)) {
    throw new UsageError('--out-dir needs files or folders to read, not standard input.');
  }
  const found = await listFiles(paths, { include, baseUrl: job.options.baseUrl as string | undefined, outDir });
  const files =
    outDir === undefined
      ? found.files
      : (await import('./output/out-dir.js')).planOutputs(found, { paths, outDir, force, job });
  if (job.format === 'html' && outDir === undefined && files.length > 1) {
    throw new UsageError('--html writes one page for each input, so with several it needs --out-dir.');
  }
  const outcomes = runTasks(fileTasks(files, job), weighAll(files), runner);
  const total = files.some(({ file }) => WARC_EXTENSION.test(file)) ? null : files.length;
  const writesFiles = outDir !== undefined;
  await printOutcomes(writesFiles ? (await import('./output/save.js')).saveOutcomes(outcomes, job) : outcomes, {
    job,
    total,
    writesFiles,
    allowBadRecords,
  });
  // Last, where it is not lost above the results.
  if (found.passedOver.length > 0) warn(describePassedOver(found.passedOver));
}

import { PlaintreeError } from '../errors.js';
import { readDecodeHtmlOptions } from '../node/decode-html.js';
import { JOBS_RULE } from '../node/workers.js';
import { readTextOptions } from '../to-text.js';
import { commandOf } from './commands.js';
import { listFiles } from './input/list-files.js';
import { type Job, STANDARD_INPUT, UsageError } from './job.js';
import { planOutputs, REPORT_EXTENSION } from './output/out-dir.js';
import { printOutcomes } from './output/print-outcomes.js';
import { saveOutcomes } from './output/save.js';
import { type Runner, runFiles, runRecords } from './schedule.js';

/** The flags of the command itself. All others are the library's options. */
export interface Flags extends Record<string, unknown> {
  encoding?: string;
  jobs?: number;
  outDir?: string;
  force?: boolean;
  allowBadRecords?: boolean;
  json?: boolean;
  jsonl?: boolean;
  html?: boolean;
}

function describeJob(command: string, flags: Flags): Job {
  const {
    encoding,
    jobs: _jobs,
    force: _force,
    allowBadRecords: _allow,
    outDir,
    json,
    jsonl,
    html,
    ...options
  } = flags;
  const { stdout, env } = process;
  const isTerminal = stdout.isTTY === true && outDir === undefined;
  return {
    command,
    options,
    encoding,
    format: html ? 'html' : json || jsonl || commandOf({ command }).prints === 'json' ? 'json' : 'plain',
    terminal: isTerminal ? { columns: stdout.columns } : null,
    hasColors: isTerminal && !env.NO_COLOR && env.TERM !== 'dumb',
  };
}

/** Bad options fail once, on an empty page before any input is read, and under the name of their flag. */
function prepare(job: Job, jobs = JOBS_RULE.fallback): Runner {
  if (!JOBS_RULE.accepts(jobs)) throw new UsageError(`--jobs must be ${JOBS_RULE.expected}.`);
  try {
    readDecodeHtmlOptions({ encoding: job.encoding });
    readTextOptions({ maxInputLength: job.options.maxInputLength as number | undefined });
    commandOf(job).convert({ source: '', options: job.options }, job);
  } catch (error) {
    if (!(error instanceof PlaintreeError)) throw error;
    const asFlag = (_: string, name: string): string => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
    if (error.code === 'INVALID_OPTION') throw new UsageError(error.message.replace(/^The option (\w+)/, asFlag));
  }
  return { job, jobs };
}

function extensionOf(job: Job): string {
  const { extension, prints } = commandOf(job);
  const usual = { plain: '.txt', json: '.json', html: REPORT_EXTENSION }[job.format];
  return job.format === 'plain' || prints === 'json' ? (extension ?? usual) : usual;
}

export async function run(command: string, given: string[], flags: Flags): Promise<void> {
  const paths = given.length > 0 ? given : [STANDARD_INPUT];
  const { outDir, force = false, allowBadRecords = false } = flags;
  const job = describeJob(command, flags);
  const runner = prepare(job, flags.jobs);
  if (flags.jsonl) return printOutcomes(runRecords(paths, runner), { job, total: null, allowBadRecords });

  if (outDir !== undefined && paths.includes(STANDARD_INPUT)) {
    throw new UsageError('--out-dir needs files or folders to read, not standard input.');
  }
  if (outDir !== undefined) {
    const tasks = planOutputs(paths, { outDir, force, extension: extensionOf(job) });
    return printOutcomes(saveOutcomes(runFiles(tasks, runner), job), { job, total: tasks.length, writesFiles: true });
  }
  const tasks = paths.flatMap(listFiles);
  if (job.format === 'html' && tasks.length > 1) {
    throw new UsageError('--html writes one page for each input, so with several it needs --out-dir.');
  }
  return printOutcomes(runFiles(tasks, runner), { job, total: tasks.length });
}

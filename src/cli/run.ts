import { PlaintreeError } from '../errors.js';
import { readDecodeHtmlOptions } from '../node/decode-html.js';
import { JOBS_RULE } from '../node/workers.js';
import { readTextOptions } from '../to-text.js';
import { loadConverter } from './converters.js';
import { type CommandName, type Job, STANDARD_INPUT, UsageError } from './job.js';
import { listFiles } from './list-files.js';
import { printOutcomes } from './print-outcomes.js';
import { type Runner, runFiles, runRecords } from './schedule.js';
import { assignTargets } from './targets.js';

/** The flags of the command itself. All others are the library's options. */
export interface Flags extends Record<string, unknown> {
  encoding?: string;
  jobs?: number;
  outDir?: string;
  json?: boolean;
  jsonl?: boolean;
  html?: boolean;
}

const EXTENSIONS = { plain: '.txt', json: '.json', html: '.report.html' };

function describeJob(command: CommandName, flags: Flags): Job {
  const { encoding, jobs: _jobs, outDir, json, jsonl, html, ...options } = flags;
  const { stdout, env } = process;
  const isTerminal = stdout.isTTY === true && outDir === undefined;
  return {
    command,
    options,
    encoding,
    format: html ? 'html' : json || jsonl || command === 'extract' ? 'json' : 'plain',
    terminal: isTerminal ? { columns: stdout.columns } : null,
    hasColors: isTerminal && !env.NO_COLOR && env.TERM !== 'dumb',
  };
}

/** Bad options fail once, before any input is read, and under the name of their flag. */
async function prepare(job: Job, jobs = JOBS_RULE.fallback): Promise<Runner> {
  if (!JOBS_RULE.accepts(jobs)) throw new UsageError(`--jobs must be ${JOBS_RULE.expected}.`);
  const converter = await loadConverter(job.command);
  try {
    readDecodeHtmlOptions({ encoding: job.encoding });
    readTextOptions({ maxInputLength: job.options.maxInputLength as number | undefined });
    converter.checkOptions(job.options);
  } catch (error) {
    if (!(error instanceof PlaintreeError)) throw error;
    const asFlag = (_: string, name: string): string => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
    throw new UsageError(error.message.replace(/^The option (\w+)/, asFlag));
  }
  return { job, converter, jobs };
}

export async function run(command: CommandName, given: string[], flags: Flags): Promise<void> {
  const paths = given.length > 0 ? given : [STANDARD_INPUT];
  const job = describeJob(command, flags);
  const runner = await prepare(job, flags.jobs);
  if (flags.jsonl) return printOutcomes(runRecords(paths, runner), { job, total: null, writesFiles: false });

  const { outDir } = flags;
  if (outDir !== undefined && paths.includes(STANDARD_INPUT)) {
    throw new UsageError('--out-dir needs files or folders to read, not standard input.');
  }
  const files = listFiles(paths);
  if (job.format === 'html' && files.length > 1 && outDir === undefined) {
    throw new UsageError('--html writes one page for each input, so with several it needs --out-dir.');
  }
  const tasks = outDir === undefined ? files : assignTargets(files, paths, outDir, EXTENSIONS[job.format]);
  return printOutcomes(runFiles(tasks, runner), { job, total: tasks.length, writesFiles: outDir !== undefined });
}

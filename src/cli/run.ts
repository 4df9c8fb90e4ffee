import { PlaintreeError } from '../core/errors.js';
import { readTextOptions } from '../core/options/rules.js';
import type { TextOptions } from '../core/options/types.js';
import { JOBS_RULE } from '../node/workers.js';
import { answersTo, commandOf } from './commands.js';
import { isPipe } from './file-names.js';
import { optionNamesOf } from './flags.js';
import { describePassedOver, listFiles, WARC_EXTENSION } from './input/list-files.js';
import { tasksOf } from './input/tasks.js';
import { type Job, type Options, type RunFlags, STANDARD_INPUT, UsageError } from './job.js';
import { printOutcomes } from './output/print-outcomes.js';
import { warn } from './output/streams.js';
import { runTasks } from './schedule.js';

/** Those of the answer to a bad record. */
const FAILURE_FIELDS = ['line', 'error', 'code'];

export type Flags = RunFlags & Options;

/** The library's options among the flags, and those of the files that two flags name. */
async function optionsOf(command: string, flags: Flags): Promise<Options> {
  const names = optionNamesOf(command);
  const options = Object.fromEntries(Object.entries(flags).filter(([name]) => names.includes(name)));
  if (flags.options === undefined && flags.rules === undefined) return options;
  const { mergeOptions, readOptions, readRules } = await import('./option-files.js');
  if (typeof flags.rules === 'string') options.rules = readRules(flags.rules);
  return typeof flags.options === 'string' ? mergeOptions(readOptions(flags.options, names), options) : options;
}

async function describeJob(command: string, flags: Flags): Promise<Job> {
  const { keep = [], outDir, json, jsonl, html } = flags;
  const { stdout, env } = process;
  const isTerminal = stdout.isTTY === true && outDir === undefined;
  return {
    ...flags,
    command,
    options: await optionsOf(command, flags),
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
async function check(job: Job, flags: Flags): Promise<void> {
  const { jobs, encoding } = job;
  if (jobs !== undefined && !JOBS_RULE.accepts(jobs)) throw new UsageError(`--jobs must be ${JOBS_RULE.expected}.`);
  try {
    if (encoding !== undefined) (await import('../helpers/decode/decode-html.js')).givenLabel({ encoding });
    // With a root, an empty page would give no answer.
    const { root, maxInputLength, ...options } = job.options;
    readTextOptions((job.command === 'learn' ? job.options : { root, maxInputLength }) as TextOptions);
    checkKept(await answersTo({ source: '', options }, job), job);
  } catch (error) {
    if (!(error instanceof PlaintreeError)) throw error;
    const asFlag = (_: string, name: string): string =>
      name in flags ? `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}` : `--options ${flags.options}: ${name}`;
    if (error.code === 'INVALID_OPTION') throw new UsageError(error.message.replace(/^The option (\w+)/, asFlag));
  }
}

export async function run(command: string, given: string[], flags: Flags): Promise<void> {
  const paths = given.length > 0 ? given : [STANDARD_INPUT];
  const { outDir, jsonl } = flags;
  const job = await describeJob(command, flags);
  await check(job, flags);
  if (outDir !== undefined && paths.includes(STANDARD_INPUT)) {
    throw new UsageError('--out-dir needs files or folders to read, not standard input.');
  }
  if (job.learn && paths.some(isPipe)) {
    throw new UsageError('--learn reads its input twice, so it needs files or folders, not a pipe.');
  }
  const found = await listFiles(paths, job);
  let { files } = found;
  if (outDir !== undefined) files = (await import('./output/out-dir.js')).planOutputs(found, paths, outDir, job);
  if (job.format === 'html' && outDir === undefined && files.length > 1) {
    throw new UsageError('--html writes one page for each input, so with several it needs --out-dir.');
  }
  const abandoned = new Set<string>();
  const learning = command === 'learn' || job.learn ? await import('./learning.js') : null;
  const tasks = (learning?.tasksWithSites ?? tasksOf)(files, job, abandoned);
  let outcomes = learning && command === 'learn' ? learning.learn(files, job) : runTasks(tasks, files, job);
  if (outDir !== undefined) outcomes = (await import('./output/save.js')).saveOutcomes(outcomes, files, job, abandoned);
  else if (command === 'count' && job.format === 'plain')
    outcomes = (await import('./output/count-table.js')).asTable(outcomes, job);
  const total = jsonl || files.some(({ file }) => WARC_EXTENSION.test(file)) ? null : files.length;
  await printOutcomes(outcomes, job, total);
  // Last, where it is not lost above the results.
  if (found.passedOver.length > 0) warn(describePassedOver(found.passedOver));
}

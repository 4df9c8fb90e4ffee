// `plaintree learn` and --learn: samples the pages of each host, and gives them to learnSite.
import { learnSite } from '../api/learn-site.js';
import { invalidInput, PlaintreeError } from '../core/errors.js';
import { remembered } from '../core/text/memoize.js';
import { runTask } from './convert.js';
import { shownName } from './file-names.js';
import { WARC_EXTENSION } from './input/list-files.js';
import { tasksOf } from './input/tasks.js';
import type { FileTask, Job, Options, Outcome, Task } from './job.js';
import { mergeOptions } from './option-files.js';
import { warn } from './output/streams.js';
import { counted, listed, printableJson } from './printable.js';
import { writtenFields } from './records.js';
import { LARGEST_SAFE_INPUT } from './schedule.js';

/** A sample has at least half as many pages, if the site does. */
const LARGEST_SAMPLE = 60;
/** Sampling stops when the pages of all hosts take this many bytes. */
const MOST_HELD = 1 << 29;

/** Every `step`th page of those seen so far. */
interface Sample {
  tasks: Task[];
  seen: number;
  step: number;
}

/** Empty for a page without an address. */
function hostOf(task: Task): string {
  const url =
    task.kind === 'record' ? JSON.parse(writtenFields(task, ['url']).get('url') ?? '""') : 'url' in task && task.url;
  return URL.parse(String(url))?.host.replace(/^www\./, '') ?? '';
}

function heldBytes(tasks: Task[]): number {
  return tasks.reduce((sum, task) => sum + (('bytes' in task && task.bytes?.length) || 0), 0);
}

/** The length of a stream is not known, so a sample that is full drops every other page and doubles its step. */
async function sampleByHost(files: FileTask[], job: Job, failures?: Outcome[]): Promise<Map<string, Sample>> {
  const samples = new Map<string, Sample>();
  let held = 0;
  for await (const task of tasksOf(files, job)) {
    if (task.kind === 'settled') {
      failures?.push(task.outcome);
      continue;
    }
    const sample = remembered(samples, hostOf(task), () => ({ tasks: [], seen: 0, step: 1 }));
    if (sample.seen++ % sample.step !== 0) continue;
    held -= heldBytes(sample.tasks);
    if (sample.tasks.push(task) > LARGEST_SAMPLE) {
      sample.tasks = sample.tasks.filter((_, index) => index % 2 === 0);
      sample.step *= 2;
    }
    held += heldBytes(sample.tasks);
    if (held > MOST_HELD) break;
  }
  return samples;
}

/** Learning runs on the main thread, so it leaves out a page that might fill the heap. */
async function pagesOf(tasks: Task[], job: Job, failures?: Outcome[]): Promise<string[]> {
  const pages: string[] = [];
  for (const task of tasks) {
    const outcome = await runTask(task, { ...job, command: 'learn', format: 'json', keep: [] }, LARGEST_SAFE_INPUT);
    if (outcome?.failure !== undefined) failures?.push(outcome);
    else if (outcome !== null) pages.push(JSON.parse(outcome.output).html);
  }
  return pages;
}

/** What could not be read, and then the options, as JSON that a person can edit. */
export async function* learn(files: FileTask[], job: Job): AsyncGenerator<Outcome> {
  const failures: Outcome[] = [];
  const samples = await sampleByHost(files, job, failures);
  const hosts = [...samples.keys()].filter((host) => host !== '');
  const advice = 'Give those of one, or convert them all with --learn.';
  if (hosts.length > 1) throw invalidInput(`The pages come from ${hosts.length} hosts: ${listed(hosts)}. ${advice}`);
  const sampled = [...samples.values()].flatMap(({ tasks }) => tasks);
  const seen = [...samples.values()].reduce((sum, sample) => sum + sample.seen, 0);
  const pages = await pagesOf(sampled, job, failures);
  for (const failure of failures) yield { ...failure, output: '', isSummary: true };
  const options = JSON.stringify(mergeOptions({ ...learnSite(pages) }, job.options), null, 2);
  yield { output: `${printableJson(options)}\n`, note: `read ${pages.length} of ${counted(seen, 'page')}` };
}

/** The job's options for each host that can be learnt. What fails here fails again, by name, when it is converted. */
async function learnHosts(files: FileTask[], job: Job): Promise<Map<string, Options>> {
  const learnt = new Map<string, Options>();
  for (const [host, { tasks }] of await sampleByHost(files, job)) {
    try {
      learnt.set(host, mergeOptions({ ...learnSite(await pagesOf(tasks, job)) }, job.options));
    } catch (error) {
      if (!(error instanceof PlaintreeError)) throw error;
    }
  }
  return learnt;
}

/** What is learnt together: a file of records, a folder, or all the pages that are named one by one. */
function sourceOf({ file, folder }: FileTask, job: Job): string {
  return job.jsonl || WARC_EXTENSION.test(file) ? file : (folder ?? 'the files');
}

/** The tasks of `tasksOf`, each with the options of its site. */
export async function* tasksWithSites(files: FileTask[], job: Job, abandoned: Set<string>): AsyncGenerator<Task> {
  const learnt = new Map<string, Promise<Map<string, Options>>>();
  const unlearnt = new Set<string>();
  const fallback = { content: 'main', ...job.options };
  for (const file of files) {
    const source = sourceOf(file, job);
    const together = (): FileTask[] =>
      source === file.file ? [file] : files.filter((each) => sourceOf(each, job) === source);
    const sites = await remembered(learnt, source, () => learnHosts(together(), job));
    for await (const task of tasksOf([file], job, abandoned)) {
      const host = hostOf(task);
      if (task.kind !== 'settled' && !sites.has(host) && !('problem' in task)) unlearnt.add(host || shownName(source));
      yield { ...task, options: sites.get(host) ?? fallback };
    }
  }
  if (unlearnt.size > 0)
    warn(`too few pages to learn from, so these have --content ${fallback.content}: ${listed([...unlearnt])}`);
}

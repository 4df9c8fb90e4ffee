// Decides where tasks run. Starting workers takes longer than a small job does.
import { getHeapStatistics } from 'node:v8';
import { JOBS_RULE } from '../node/workers.js';
import { failedTask, runTask } from './convert.js';
import type { FileTask, Job, Outcome, Task } from './job.js';

const SMALL_JOB = 8 << 20;
/** The engine compiles our code anew for each worker, on other threads. With two cores, one job keeps both busy for long. */
const SMALL_JOB_ON_TWO_CORES = 256 << 20;
/** About how much gzip shrinks HTML. */
const PACKING = 5;
/** What any task costs besides its size, in the same bytes. */
const TASK_WEIGHT = 2048;
/** A byte of input, with its part of the tree and the result, takes less of the heap than this. */
const MOST_HEAP_PER_BYTE = 1000;
/** Running out of memory ends a worker and fails one task. On the main thread it would end the run. */
export const LARGEST_SAFE_INPUT = Math.floor(getHeapStatistics().heap_size_limit / MOST_HEAP_PER_BYTE);

function sizeOf(task: Task): number {
  if (task.kind === 'settled') return 0;
  return task.bytes?.length ?? (task.kind === 'file' ? task.size : 0);
}

function weigh(task: Task): number {
  return TASK_WEIGHT + sizeOf(task);
}

/** What a file will weigh when it is read, as far as its size tells. */
function weighUnread({ file, size }: FileTask): number {
  return TASK_WEIGHT + size * (/\.gz$/i.test(file) ? PACKING : 1);
}

/** Up to this weight the main thread works alone. */
function smallJob(jobs: number | undefined): number {
  if ((jobs ?? JOBS_RULE.fallback) === 1) return Number.POSITIVE_INFINITY;
  return jobs === undefined && JOBS_RULE.fallback === 2 ? SMALL_JOB_ON_TWO_CORES : SMALL_JOB;
}

async function* startingWith(first: Task, rest: AsyncIterable<Task>): AsyncGenerator<Task> {
  yield first;
  yield* rest;
}

async function* inWorkers(tasks: AsyncIterator<Task>, job: Job): AsyncGenerator<Outcome> {
  const { runInWorkers } = await import('../node/pool.js');
  const { jobs = JOBS_RULE.fallback } = job;
  const worker = new URL('command-worker.js', import.meta.url);
  yield* runInWorkers(tasks, { worker, jobs, job, weigh, onCrash: (task, error) => failedTask(task, error, job) });
}

/** Workers take over once the work is known or has proved to be large, or at an input that may fill the heap. */
export async function* runTasks(tasks: AsyncGenerator<Task>, files: FileTask[], job: Job): AsyncGenerator<Outcome> {
  const knownWeight = files.reduce((sum, file) => sum + weighUnread(file), 0);
  let weight = 0;
  for await (const task of tasks) {
    weight += weigh(task);
    const needsWorkers = Math.max(weight, knownWeight) > smallJob(job.jobs) || sizeOf(task) > LARGEST_SAFE_INPUT;
    const outcome = needsWorkers ? null : await runTask(task, job, LARGEST_SAFE_INPUT);
    if (outcome === null) yield* inWorkers(startingWith(task, tasks), job);
    else yield outcome;
  }
}

// Decides where tasks run. Starting workers takes longer than a small job does.
import { getHeapStatistics } from 'node:v8';
import { runInWorkers } from '../node/pool.js';
import { failedTask, runTask } from './convert.js';
import type { Job, Outcome, Task } from './job.js';

const SMALL_JOB = 8 << 20;
/** What any task costs besides its size, in the same bytes. */
const TASK_WEIGHT = 2048;
/** A byte of input, with its part of the tree and the result, takes less of the heap than this. */
const MOST_HEAP_PER_BYTE = 1000;
/** Running out of memory ends a worker and fails one task. On the main thread it would end the run. */
const LARGEST_SAFE_INPUT = Math.floor(getHeapStatistics().heap_size_limit / MOST_HEAP_PER_BYTE);

export interface Runner {
  job: Job;
  jobs: number;
}

function sizeOf(task: Task): number {
  if (task.kind === 'settled') return 0;
  return task.bytes?.length ?? (task.kind === 'file' ? task.size : 0);
}

function weigh(task: Task): number {
  return TASK_WEIGHT + sizeOf(task);
}

export function weighAll(tasks: Task[]): number {
  return tasks.reduce((sum, task) => sum + weigh(task), 0);
}

async function* startingWith(first: Task, rest: AsyncIterable<Task>): AsyncGenerator<Task> {
  yield first;
  yield* rest;
}

function inWorkers(tasks: AsyncIterator<Task>, { job, jobs }: Runner): AsyncGenerator<Outcome, void> {
  const worker = new URL(import.meta.url);
  return runInWorkers(tasks, { worker, jobs, job, weigh, onCrash: (task, error) => failedTask(task, error, job) });
}

/** Workers take over once the work is known or has proved to be large, or at an input that may fill the heap. */
export async function* runTasks(
  tasks: AsyncGenerator<Task>,
  knownWeight: number,
  runner: Runner,
): AsyncGenerator<Outcome> {
  let weight = 0;
  for await (const task of tasks) {
    weight += weigh(task);
    const isLarge = runner.jobs > 1 && Math.max(weight, knownWeight) > SMALL_JOB;
    const outcome =
      isLarge || sizeOf(task) > LARGEST_SAFE_INPUT ? null : await runTask(task, runner.job, LARGEST_SAFE_INPUT);
    if (outcome === null) yield* inWorkers(startingWith(task, tasks), runner);
    else yield outcome;
  }
}

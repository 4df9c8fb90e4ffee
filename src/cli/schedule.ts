// Decides where tasks run. Starting workers takes longer than a small job does.
import { getHeapStatistics } from 'node:v8';
import { runInWorkers } from '../node/pool.js';
import { readRecords } from './input/lines.js';
import { type FileTask, type Job, type Outcome, STANDARD_INPUT, type Task } from './job.js';
import { failedTask, runTask } from './worker.js';

const SMALL_JOB = 8 << 20;
/** What any task costs besides its size, in the same bytes. */
const TASK_WEIGHT = 2048;
/** A byte of input, with its part of the tree and the result, takes less of the heap than this. */
const MOST_HEAP_PER_BYTE = 1000;
const HEAVIEST_SAFE_TASK = getHeapStatistics().heap_size_limit / MOST_HEAP_PER_BYTE;

export interface Runner {
  job: Job;
  jobs: number;
}

function weigh(task: Task): number {
  return TASK_WEIGHT + ('line' in task ? (task.bytes?.length ?? 0) : task.size);
}

/** Running out of memory ends a worker and fails one task. On the main thread it would end the run. */
function mayFillHeap(task: Task): boolean {
  return weigh(task) > HEAVIEST_SAFE_TASK;
}

async function* inSequence(...sources: (Task[] | AsyncIterable<Task>)[]): AsyncGenerator<Task> {
  for (const source of sources) yield* source;
}

function inWorkers(tasks: AsyncIterator<Task>, { job, jobs }: Runner): AsyncGenerator<Outcome, void> {
  const worker = new URL(import.meta.url);
  return runInWorkers(tasks, { worker, jobs, job, weigh, onCrash: (task, error) => failedTask(task, job, error) });
}

export async function* runFiles(tasks: FileTask[], runner: Runner): AsyncGenerator<Outcome> {
  const weight = tasks.reduce((sum, task) => sum + weigh(task), 0);
  const wantsWorkers = tasks.length > 1 && ((runner.jobs > 1 && weight > SMALL_JOB) || tasks.some(mayFillHeap));
  // A worker has no standard input.
  if (wantsWorkers && tasks.every(({ file }) => file !== STANDARD_INPUT)) yield* inWorkers(inSequence(tasks), runner);
  else for (const task of tasks) yield await runTask(task, runner.job);
}

/** The size of a stream is not known ahead, so workers take over once it has proved large. */
export async function* runRecords(files: string[], runner: Runner): AsyncGenerator<Outcome> {
  const { job, jobs } = runner;
  for (const file of files) {
    const records = readRecords(file, job);
    try {
      let weight = 0;
      for await (const record of records) {
        weight += record.bytes?.length ?? 0;
        if ((jobs > 1 && weight > SMALL_JOB) || mayFillHeap(record))
          yield* inWorkers(inSequence([record], records), runner);
        else yield await runTask(record, job);
      }
    } catch (error) {
      yield { ...failedTask({ file, size: 0 }, job, error), output: '' };
    }
  }
}

// Decides where tasks run. Starting workers takes longer than a small job does.
import { runInWorkers } from '../node/pool.js';
import { type Converter, type FileTask, type Job, type Outcome, STANDARD_INPUT, type Task } from './job.js';
import { readRecords } from './records.js';
import { failedTask, runTask } from './worker.js';

const SMALL_JOB = 8 << 20;
/** What any task costs besides its size, in the same bytes. */
const TASK_WEIGHT = 2048;

export interface Runner {
  job: Job;
  converter: Converter;
  jobs: number;
}

function weigh(task: Task): number {
  return TASK_WEIGHT + ('line' in task ? (task.bytes?.length ?? 0) : task.size);
}

function inWorkers(tasks: AsyncIterator<Task>, { job, jobs }: Runner): AsyncGenerator<Outcome, void> {
  const worker = new URL('./worker.js', import.meta.url);
  return runInWorkers(tasks, { worker, jobs, job, weigh, onCrash: (task, error) => failedTask(task, job, error) });
}

async function* iterate(tasks: Task[]): AsyncGenerator<Task> {
  yield* tasks;
}

export async function* runFiles(tasks: FileTask[], runner: Runner): AsyncGenerator<Outcome> {
  const weight = tasks.reduce((sum, task) => sum + weigh(task), 0);
  const isLarge = runner.jobs > 1 && tasks.length > 1 && weight > SMALL_JOB;
  // A worker has no standard input.
  if (isLarge && tasks.every(({ file }) => file !== STANDARD_INPUT)) yield* inWorkers(iterate(tasks), runner);
  else for (const task of tasks) yield await runTask(task, runner.job, runner.converter);
}

/** The size of a stream is not known ahead, so workers take over once it has proved large. */
export async function* runRecords(files: string[], runner: Runner): AsyncGenerator<Outcome> {
  const { job, converter, jobs } = runner;
  for (const file of files) {
    const records = readRecords(file, job);
    try {
      let weight = 0;
      for await (const record of records) {
        yield await runTask(record, job, converter);
        weight += record.bytes?.length ?? 0;
        if (jobs > 1 && weight > SMALL_JOB) yield* inWorkers(records, runner);
      }
    } catch (error) {
      yield { ...failedTask({ file, size: 0 }, job, error), output: '' };
    }
  }
}

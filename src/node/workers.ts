import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { PlaintreeError } from '../errors.js';
import type { Rule } from '../options/check.js';

const MOST_JOBS = 1024;
const IDLE_WORKER_MS = 60_000;

/** Node 24's own is so large that one collection can overshoot the heap's limit, which ends the whole process. */
const YOUNG_GENERATION_MB = 48;

export const JOBS_RULE: Rule<number> = {
  fallback: availableParallelism(),
  expected: `a whole number from 1 to ${MOST_JOBS}`,
  accepts: (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MOST_JOBS,
};

/** What a worker's default export receives. It returns one result per task. */
export interface Batch<Job, Task> {
  job: Job;
  tasks: Task[];
}

export interface WorkerPlan<Job, Task, Result> {
  worker: URL;
  jobs: number;
  job: Job;
  /** The result of a task that killed its worker, or could not be sent to one. */
  onCrash(task: Task, error: unknown): Result;
}

interface Workers<Task, Result> {
  /** Never rejects. */
  run(tasks: Task[]): Promise<Result[]>;
  stop(): Promise<void>;
}

/** A worker's file lies beside the built library, unless a bundler has moved the library into an application. */
export function findWorker(name: string): URL {
  const worker = import.meta.url?.startsWith('file:') ? new URL(name, import.meta.url) : null;
  if (worker !== null && existsSync(worker)) return worker;
  throw new PlaintreeError(
    'NO_WORKERS',
    'The file for worker threads is missing, as it is in a bundled application. Mark plaintree as external in the bundler, or call extract directly.',
  );
}

export async function startWorkers<Job, Task, Result>(
  plan: WorkerPlan<Job, Task, Result>,
): Promise<Workers<Task, Result>> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina({
    filename: plan.worker.href,
    minThreads: 1,
    maxThreads: plan.jobs,
    idleTimeout: IDLE_WORKER_MS,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    // Flags meant for the main script, such as --input-type, would keep a worker from starting.
    execArgv: [],
  });
  // A worker that fails while idle is replaced. Without a listener, its error would end the process.
  pool.on('error', () => {});
  let isStopped = false;

  async function run(tasks: Task[]): Promise<Result[]> {
    try {
      return isStopped ? [] : await pool.run({ job: plan.job, tasks });
    } catch (error) {
      if (tasks.length === 1) return [plan.onCrash(tasks[0] as Task, error)];
      // Only one of them is to blame.
      return (await Promise.all(tasks.map((task) => run([task])))).flat();
    }
  }

  function stop(): Promise<void> {
    isStopped = true;
    return pool.destroy();
  }

  return { run, stop };
}

import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { PlaintreeError } from '../core/errors.js';
import type { Rule } from '../core/options/check.js';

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
  /** Roughly, in bytes. */
  weigh(task: Task): number;
  /** The result of a task that killed its worker, or could not be sent to one. */
  onCrash(task: Task, error: unknown): Result | Promise<Result>;
}

/** It lies beside the built library, unless a bundler has moved the library into an application. */
export function findExtractWorker(): URL {
  if (import.meta.url?.startsWith('file:')) {
    // Written so that a file tracer follows it, and webpack does not take it for an asset.
    const file = join(dirname(fileURLToPath(import.meta.url)), 'extract-worker.js');
    if (existsSync(file)) return pathToFileURL(file);
  }
  throw new PlaintreeError(
    'NO_WORKERS',
    'The file for worker threads is missing, as it is in a bundled application. Mark plaintree as external in the bundler, or call extract directly.',
  );
}

/** `run` never rejects. */
export async function startWorkers<Job, Task, Result>(
  plan: WorkerPlan<Job, Task, Result>,
): Promise<{ run(tasks: Task[]): Promise<Result[]>; stop(): Promise<void> }> {
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: plan.worker.href,
    minThreads: 1,
    maxThreads: plan.jobs,
    idleTimeout: IDLE_WORKER_MS,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    // Flags meant for the main script, such as --input-type, would keep a worker from starting.
    execArgv: [],
    // On Deno, a worker that waits on shared memory never gets its first task.
    useAtomics: false,
  });
  let startFailure: unknown;
  // A worker that fails while idle is replaced. One that cannot start is not, and its tasks would wait for ever.
  pool.on('error', (error) => {
    if (pool.threads.length > 0) return;
    startFailure = error;
    void pool.destroy();
  });
  let isStopped = false;
  const watched = new WeakSet<object>();

  /** The pool notices a worker that throws, but would wait forever for one that just exits. */
  function watchNewWorkers(): void {
    for (const thread of pool.threads.filter((each) => !watched.has(each))) {
      watched.add(thread);
      thread.once('exit', (code) => {
        if (pool.threads.includes(thread)) thread.emit('error', new Error(`A worker exited with code ${code}.`));
      });
    }
  }

  async function run(tasks: Task[]): Promise<Result[]> {
    if (isStopped) return [];
    try {
      if (startFailure !== undefined) throw startFailure;
      const results = pool.run({ job: plan.job, tasks });
      watchNewWorkers();
      return await results;
    } catch (error) {
      watchNewWorkers();
      if (tasks.length === 1) return [await plan.onCrash(tasks[0] as Task, startFailure ?? error)];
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

import { availableParallelism } from 'node:os';
import { wholeNumber } from '../options/check.js';
import { inBatches } from './batches.js';

export const JOBS_RULE = {
  ...wholeNumber(availableParallelism(), 1),
  expected: 'a whole number from 1 to 1024',
  accepts: (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= 1024,
};

/** What a worker's default export receives. It returns one result per task. */
export interface Batch<Job, Task> {
  job: Job;
  tasks: Task[];
}

export interface PoolPlan<Job, Task, Result> {
  worker: URL;
  jobs: number;
  job: Job;
  weigh(task: Task): number;
  /** The result of a task that killed its worker, or could not be sent to one. */
  onCrash(task: Task, error: unknown): Result;
}

const IDLE_WORKER_MS = 60_000;
const LARGEST_BATCH = 64;
const BATCHES_PER_WORKER = 3;

/** Runs tasks on worker threads and yields their results in order. It reads only a bounded way ahead. */
export async function* runInWorkers<Job, Task, Result>(
  source: AsyncIterator<Task>,
  plan: PoolPlan<Job, Task, Result>,
): AsyncGenerator<Result, void> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina({
    filename: plan.worker.href,
    minThreads: 1,
    maxThreads: plan.jobs,
    idleTimeout: IDLE_WORKER_MS,
    recordTiming: false,
    // Flags meant for the main script, such as --input-type, would keep a worker from starting.
    execArgv: [],
  });
  let isStopped = false;
  let batchSize = 1;

  async function run(tasks: Task[]): Promise<Result[]> {
    try {
      return isStopped ? [] : await pool.run({ job: plan.job, tasks });
    } catch (error) {
      if (tasks.length === 1) return [plan.onCrash(tasks[0] as Task, error)];
      // Only one of them is to blame.
      return (await Promise.all(tasks.map((task) => run([task])))).flat();
    }
  }

  const batches = inBatches(source, { mostItems: () => batchSize, weigh: plan.weigh });
  const running: { results: Promise<Result[]>; isDone: boolean }[] = [];
  const sourceErrors: unknown[] = [];
  const nextBatch = (): Promise<IteratorResult<Task[], void>> =>
    batches.next().catch((error: unknown) => ({ done: true, value: void sourceErrors.push(error) }));

  try {
    let upcoming: ReturnType<typeof nextBatch> | null = nextBatch();
    while (upcoming !== null || running.length > 0) {
      const hasRoom = upcoming !== null && running.length < plan.jobs * BATCHES_PER_WORKER;
      const step: IteratorResult<Task[], void> | Result[] | null = hasRoom
        ? await Promise.race([upcoming, ...running.slice(0, 1).map(({ results }) => results)])
        : null;
      if (step === null || Array.isArray(step)) {
        const oldest = running.shift() as (typeof running)[number];
        // Larger batches help only while the consumer is waiting for the workers.
        batchSize = oldest.isDone ? Math.max(batchSize - 1, 1) : Math.min(2 * batchSize, LARGEST_BATCH);
        yield* await oldest.results;
      } else if (step.done) {
        upcoming = null;
      } else {
        const entry = { results: run(step.value), isDone: false };
        void entry.results.then(() => Object.assign(entry, { isDone: true }));
        running.push(entry);
        upcoming = nextBatch();
      }
    }
    if (sourceErrors.length > 0) throw sourceErrors[0];
  } finally {
    isStopped = true;
    // Not awaited: a source that is waiting for input would hold up the consumer.
    source.return?.().catch(() => {});
    await pool.destroy();
  }
}

import { inBatches } from './batches.js';
import { startWorkers, type WorkerPlan } from './workers.js';

interface PoolPlan<Job, Task, Result> extends WorkerPlan<Job, Task, Result> {
  /** Roughly, in bytes. */
  weigh(task: Task): number;
}

const LARGEST_BATCH = 64;
const BATCHES_PER_WORKER = 3;

class Pending<Value> {
  isReady = false;
  /** Settles when the value does, but never rejects. */
  readonly ready: Promise<void>;

  constructor(readonly value: Promise<Value>) {
    const note = (): void => {
      this.isReady = true;
    };
    this.ready = value.then(note, note);
  }
}

/** Runs tasks on worker threads and yields their results in order. It reads only a bounded way ahead. */
export async function* runInWorkers<Job, Task, Result>(
  source: AsyncIterator<Task>,
  plan: PoolPlan<Job, Task, Result>,
): AsyncGenerator<Result, void> {
  const workers = await startWorkers(plan);
  let batchSize = 1;
  const batches = inBatches(source, { mostItems: () => batchSize, weigh: plan.weigh });
  const running: Pending<Result[]>[] = [];

  function takeOldest(): Promise<Result[]> {
    const oldest = running.shift() as Pending<Result[]>;
    // Larger batches help only while the consumer is waiting for the workers.
    batchSize = oldest.isReady ? Math.max(batchSize - 1, 1) : Math.min(2 * batchSize, LARGEST_BATCH);
    return oldest.value;
  }

  try {
    for (;;) {
      const next = new Pending(batches.next());
      // Results go out while the source is slow, and whenever the workers have enough to do.
      for (let oldest = running[0]; oldest !== undefined; oldest = running[0]) {
        if (running.length < plan.jobs * BATCHES_PER_WORKER) {
          await Promise.race([next.ready, oldest.ready]);
          if (next.isReady) break;
        }
        yield* await takeOldest();
      }
      const batch = await next.value.catch(() => null);
      if (batch === null || batch.done) {
        while (running.length > 0) yield* await takeOldest();
        // Throws if the source has failed.
        await next.value;
        return;
      }
      running.push(new Pending(workers.run(batch.value)));
    }
  } finally {
    // Not awaited: a source that is waiting for input would hold up the consumer.
    source.return?.().catch(() => {});
    await workers.stop();
  }
}

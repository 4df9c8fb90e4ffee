import { setImmediate } from 'node:timers/promises';
import { startWorkers, type WorkerPlan } from './workers.js';

const LARGEST_BATCH = 64;
const HEAVIEST_BATCH = 1 << 20;
const BATCHES_PER_WORKER = 3;

/**
 * Groups tasks, since a message to a worker costs more than a short document. A slow source is not waited for.
 * The first batches are small, so that a short source still reaches every worker.
 */
async function* inBatches<Task>(
  source: AsyncIterator<Task>,
  weigh: (task: Task) => number,
): AsyncGenerator<Task[], void> {
  let upcoming: Promise<IteratorResult<Task>> | null = null;
  for (let size = 1; ; size = Math.min(size + 1, LARGEST_BATCH)) {
    let step: IteratorResult<Task> | null = await (upcoming ?? source.next());
    if (step.done) return;
    upcoming = null;
    const batch = [step.value];
    const stalled = setImmediate(null);
    for (let weight = weigh(step.value); batch.length < size && weight < HEAVIEST_BATCH; weight += weigh(step.value)) {
      upcoming = source.next();
      // The end of the source, or its error, is met again at the top, after this batch has gone out.
      step = await Promise.race([upcoming, stalled]).catch(() => null);
      if (step === null || step.done) break;
      upcoming = null;
      batch.push(step.value);
    }
    yield batch;
  }
}

/** Runs tasks on worker threads and yields their results in order. It reads only a bounded way ahead. */
export async function* runInWorkers<Job, Task, Result>(
  source: AsyncIterator<Task>,
  plan: WorkerPlan<Job, Task, Result>,
): AsyncGenerator<Result, void> {
  const workers = await startWorkers(plan);
  const batches = inBatches(source, plan.weigh);
  const running: Promise<Result[]>[] = [];
  try {
    for (;;) {
      const next = batches.next();
      const arriving = next.catch(() => null);
      // Results go out while the source is slow, and whenever the workers have enough to do.
      for (let oldest = running[0]; oldest !== undefined; oldest = running[0]) {
        const hasRoom = running.length < plan.jobs * BATCHES_PER_WORKER;
        if (hasRoom && !Array.isArray(await Promise.race([arriving, oldest]))) break;
        running.shift();
        yield* await oldest;
      }
      const batch = await arriving;
      if (batch === null || batch.done) {
        for (const results of running) yield* await results;
        // Throws if the source has failed.
        await next;
        return;
      }
      running.push(workers.run(batch.value));
    }
  } finally {
    // Not awaited: a source that is waiting for input would hold up the consumer.
    source.return?.().catch(() => {});
    await workers.stop();
  }
}

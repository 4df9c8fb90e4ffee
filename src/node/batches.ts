import { setImmediate } from 'node:timers/promises';

export interface BatchLimits<Item> {
  /** Read anew for each batch. */
  mostItems(): number;
  /** Roughly, in bytes. */
  weigh(item: Item): number;
}

const HEAVIEST_BATCH = 1 << 20;

/** Groups items, since a message to a worker costs more than a short document. A slow source is not waited for. */
export async function* inBatches<Item>(
  source: AsyncIterator<Item>,
  limits: BatchLimits<Item>,
): AsyncGenerator<Item[], void> {
  let upcoming: Promise<IteratorResult<Item>> | null = null;
  for (;;) {
    let step: IteratorResult<Item> | null = await (upcoming ?? source.next());
    if (step.done) return;
    upcoming = null;
    const batch = [step.value];
    let weight = limits.weigh(step.value);
    const stalled = setImmediate(null);
    while (batch.length < limits.mostItems() && weight < HEAVIEST_BATCH) {
      upcoming = source.next();
      // The end of the source, or its error, is met again at the top, after this batch has gone out.
      step = await Promise.race([upcoming, stalled]).catch(() => null);
      if (step === null || step.done) break;
      upcoming = null;
      batch.push(step.value);
      weight += limits.weigh(step.value);
    }
    yield batch;
  }
}

import type { Batch } from '../node/workers.js';
import { runTask } from './convert.js';
import type { Job, Outcome, Task } from './job.js';

export default async function runBatch({ job, tasks }: Batch<Job, Task>): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const task of tasks) outcomes.push((await runTask(task, job, Number.POSITIVE_INFINITY)) as Outcome);
  return outcomes;
}

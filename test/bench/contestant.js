// One subject on a thread of its own, so that no other's code or garbage affects it.
import { parentPort, workerData } from 'node:worker_threads';
import { timePass } from './measure.js';
import { loadSubject } from './subjects.js';

const run = await loadSubject(workerData.name, workerData.inputs);

parentPort.on('message', (leastMs) => {
  let total = 0;
  let passes = 0;
  do {
    total += timePass(run, workerData.inputs);
    passes++;
  } while (total < leastMs);
  parentPort.postMessage(total / passes);
});

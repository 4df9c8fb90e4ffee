import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function timePass(run, inputs) {
  const start = performance.now();
  for (const input of inputs) {
    const result = run(input);
    // Reading a character makes the engine finish a string that is still in pieces.
    if (typeof result === 'string') globalThis.lastCharacter = result.charCodeAt(result.length >> 1);
  }
  return performance.now() - start;
}

/** The median milliseconds of one pass over the inputs, by name. The subjects take turns in each round. */
export async function race(names, inputs, { rounds = 11, turnMs = 100, warmUpMs = 4000 } = {}) {
  const workers = names.map((name) => new Worker(pathTo('contestant.js'), { workerData: { name, inputs } }));
  async function takeTurn(worker, leastMs) {
    worker.postMessage(leastMs);
    return (await once(worker, 'message'))[0];
  }
  for (const worker of workers) await takeTurn(worker, warmUpMs);
  const times = names.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, worker] of workers.entries()) times[index].push(await takeTurn(worker, turnMs));
  }
  await Promise.all(workers.map((worker) => worker.terminate()));
  return Object.fromEntries(names.map((name, index) => [name, median(times[index])]));
}

export function pathTo(file) {
  return fileURLToPath(new URL(file, import.meta.url));
}

/** Runs Node, and gives its wall time, its peak resident memory, and what it wrote to descriptor 3. */
export async function runProcess(args, { input, readerDelayMs } = {}) {
  const start = performance.now();
  const stdio = [
    input === undefined ? 'ignore' : 'pipe',
    readerDelayMs === undefined ? 'ignore' : 'pipe',
    'inherit',
    'pipe',
  ];
  const child = spawn(process.execPath, ['--require', pathTo('peak-memory.cjs'), ...args], { stdio });
  const closed = once(child, 'close');
  input?.pipe(child.stdin);
  let notes = '';
  child.stdio[3].on('data', (chunk) => {
    notes += chunk;
  });
  for await (const _ of child.stdout ?? []) if (readerDelayMs > 0) await setTimeout(readerDelayMs);
  const [status] = await closed;
  const ms = performance.now() - start;
  return { ms, status, ...Object.assign({}, ...notes.trim().split('\n').map(JSON.parse)) };
}

export function printTable(title, rows) {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? cell.toFixed(cell < 10 ? 2 : 1) : cell)),
  );
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const pad = (cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]));
  console.log(`\n${title}\n${cells.map((row) => `  ${row.map(pad).join('  ')}`).join('\n')}`);
}

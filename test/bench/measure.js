import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { loadSubject } from './subjects.js';

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function timePass(run, inputs) {
  const start = performance.now();
  for (const input of inputs) {
    const result = run(input);
    // Reading a character makes the engine finish a string that is still in pieces.
    if (typeof result === 'string' && result.charCodeAt(result.length >> 1) === -1) throw new Error('unreachable');
  }
  return performance.now() - start;
}

/** The median milliseconds of one pass over the inputs, by name. The subjects take turns in each round. */
export async function race(names, inputs, rounds = 15, warmUpMs = 700) {
  const runs = await Promise.all(names.map(loadSubject));
  for (const run of runs) {
    for (const start = performance.now(); performance.now() - start < warmUpMs; ) timePass(run, inputs);
  }
  const times = names.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < runs.length; turn++) {
      const index = (turn + round) % runs.length;
      times[index].push(timePass(runs[index], inputs));
    }
  }
  return Object.fromEntries(names.map((name, index) => [name, median(times[index])]));
}

export function pathTo(file) {
  return fileURLToPath(new URL(file, import.meta.url));
}

/** Runs Node, and gives its wall time, its peak resident memory, and what it wrote to descriptor 3. */
export async function runProcess(args, { input, readerDelayMs = 0 } = {}) {
  const start = performance.now();
  const stdio = [input === undefined ? 'ignore' : 'pipe', 'pipe', 'inherit', 'pipe'];
  const child = spawn(process.execPath, ['--require', pathTo('peak-memory.cjs'), ...args], { stdio });
  const closed = once(child, 'close');
  input?.pipe(child.stdin);
  let notes = '';
  child.stdio[3].on('data', (chunk) => {
    notes += chunk;
  });
  for await (const _ of child.stdout) if (readerDelayMs > 0) await setTimeout(readerDelayMs);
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

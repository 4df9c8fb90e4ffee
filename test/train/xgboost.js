// Hands rows to XGBoost.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCRATCH } from './product.js';

/** Gives one model for each fold in `job.leftOut`. */
export function fitTrees(rows, job) {
  const folder = mkdtempSync(join(SCRATCH, 'fit-'));
  try {
    const values = new Float32Array(rows.length * rows[0].values.length);
    for (const [at, row] of rows.entries()) values.set(row.values, at * row.values.length);
    writeFileSync(join(folder, 'values'), values);
    for (const name of ['target', 'weight', 'margin', 'fold']) {
      const column = Float32Array.from(rows, (row) => row[name]);
      writeFileSync(join(folder, `${name}s`), column);
    }
    writeFileSync(join(folder, 'job.json'), JSON.stringify(job));
    const script = join(import.meta.dirname, 'fit.py');
    const options = { maxBuffer: 2 ** 30, stdio: ['ignore', 'pipe', 'inherit'] };
    return JSON.parse(execFileSync(process.env.PYTHON ?? 'python3', [script, join(folder, 'job.json')], options));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

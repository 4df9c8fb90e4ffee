// Runs one function over a folder of documents in a process of its own, for its peak memory.
import { readdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { timePass } from './measure.js';
import { loadSubject } from './subjects.js';

const [name, folder] = process.argv.slice(2);
const inputs = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));

async function timeExtractMany() {
  const { extractMany } = await import('../../dist/esm/node.js');
  const start = performance.now();
  for await (const { error } of extractMany(inputs)) if (error) throw error;
  return performance.now() - start;
}

const passMs = name === 'extractMany' ? await timeExtractMany() : timePass(await loadSubject(name), inputs);
writeSync(3, `${JSON.stringify({ passMs })}\n`);

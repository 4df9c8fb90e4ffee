// Runs the command without starting a process. Workers, signals and real pipes need test/support/run.js.
import { openSync } from 'node:fs';
import { devNull } from 'node:os';
import { Readable, Writable } from 'node:stream';
import { main } from '../../src/cli/program.js';

// The build would set it.
globalThis.PLAINTREE_VERSION = '0';

const NO_FILE = openSync(devNull, 'w');

function recorder(result, name) {
  const write = (chunk, _encoding, done) => {
    result[name] += chunk;
    done();
  };
  return Object.assign(new Writable({ write }), { fd: NO_FILE });
}

export async function plaintree(args, { input = '', cwd = '.' } = {}) {
  const result = { status: 0, stdout: '', stderr: '' };
  const standIns = {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: recorder(result, 'stdout'),
    stderr: recorder(result, 'stderr'),
    exitCode: 0,
    // The listeners for signals would outlive the run.
    once: () => process,
  };
  const before = { cwd: process.cwd(), properties: Object.getOwnPropertyDescriptors(process) };
  for (const [name, value] of Object.entries(standIns)) {
    Object.defineProperty(process, name, { value, writable: true, configurable: true });
  }
  process.chdir(cwd);
  try {
    await main(args);
    return { ...result, status: process.exitCode };
  } finally {
    process.chdir(before.cwd);
    for (const name of Object.keys(standIns)) {
      if (name in before.properties) Object.defineProperty(process, name, before.properties[name]);
      else delete process[name];
    }
  }
}

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const COMMAND = resolve('dist/cli/plaintree.js');

export function run(program, args, options = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 28, ...options });
  return { status, stdout, stderr };
}

export function plaintree(args, options) {
  return run(process.execPath, [COMMAND, ...args], { input: '', ...options });
}

/** Runs a module that can import the built package by name, and returns what it prints. */
export function runModule(source, nodeFlags = []) {
  const folder = mkdtempSync(resolve('test/scratch-'));
  try {
    writeFileSync(join(folder, 'script.js'), source);
    const { status, stdout, stderr } = run(process.execPath, [...nodeFlags, join(folder, 'script.js')], {
      timeout: 50_000,
    });
    if (status !== 0) throw new Error(`The script ended with status ${status}: ${stderr}`);
    return stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true });
});

/** A temporary folder that holds the given files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'plaintree-'));
  folders.push(folder);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export function jsonLines(text) {
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

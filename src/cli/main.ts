import { CommanderError } from 'commander';
import { commandLine } from './file-names.js';
import { UsageError } from './job.js';
import { stopWriting, warn } from './output/streams.js';
import { runProgram } from './program.js';
import { reasonOf } from './system-error.js';

const FAILURE = 1;
const WRONG_USAGE = 2;

export async function main(): Promise<void> {
  process.stdout.on('error', stopWriting);
  try {
    await runProgram(commandLine());
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    } else {
      warn(reasonOf(error));
      process.exitCode = error instanceof UsageError ? WRONG_USAGE : FAILURE;
    }
  }
}

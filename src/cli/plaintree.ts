#!/usr/bin/env node
import { CommanderError } from 'commander';
import { UsageError } from './job.js';
import { warn } from './output.js';
import { createProgram } from './program.js';
import { reasonOf } from './system-error.js';

const FAILURE = 1;
const WRONG_USAGE = 2;

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has seen enough.
  if (error.code === 'EPIPE') process.exit();
  warn(`cannot write the output: ${reasonOf(error)}`);
  process.exit(FAILURE);
});

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    } else {
      warn(reasonOf(error));
      process.exitCode = error instanceof UsageError ? WRONG_USAGE : FAILURE;
    }
  });

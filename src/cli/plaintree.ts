#!/usr/bin/env node
// The command and its workers load this one file.
import { isMainThread } from 'node:worker_threads';

export { runBatch as default } from './convert.js';

if (isMainThread) void import('./program.js').then(({ main }) => main());

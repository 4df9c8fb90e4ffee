#!/usr/bin/env node
// The command and its workers load this one bundle.
import { isMainThread } from 'node:worker_threads';
import { main } from './main.js';

export { runBatch as default } from './worker.js';

if (isMainThread) void main();

import { locateFaults } from '../api/compare.js';
import { loadPage } from '../api/load-page.js';
import { readTextOptions } from '../core/options/rules.js';
import type { Comparison } from '../outputs/compare/findings.js';
import { explainBlocks } from '../page/content/explain.js';
import type { Conversion, Input, Job } from './job.js';
import { htmlBlocks, terminalBlocks } from './report/blocks.js';
import { htmlReport } from './report/html.js';
import { terminalReport } from './report/terminal.js';

export function compare(input: Input, job: Job): Conversion {
  const { faults, ...comparison } = locateFaults(input.source, input.options);
  if (input.options.content === 'main') return withBlocks(comparison, input, job);
  const report = job.format === 'html' ? htmlReport : terminalReport;
  return { lines: [comparison], print: (file) => report({ file, faults, ...comparison }, job) };
}

/** The main content is compared with the whole page, block by block. */
function withBlocks(comparison: Comparison, { source, options }: Input, job: Job): Conversion {
  const settings = readTextOptions({ ...options, content: 'all' });
  const blocks = explainBlocks(loadPage(source, settings), settings);
  const report = job.format === 'html' ? htmlBlocks : terminalBlocks;
  // The blocks already show the clutter.
  const dropped = comparison.dropped.filter(({ reason }) => reason !== 'clutter');
  return { lines: [{ ...comparison, blocks }], print: (file) => report(file, blocks, dropped, job) };
}

import { locateFaults } from '../api/compare.js';
import { loadPage } from '../api/load-page.js';
import { readTextOptions } from '../core/options/rules.js';
import { explainBlocks } from '../page/content/explain.js';
import type { Conversion, Input, Job } from './job.js';
import { htmlBlocks, terminalBlocks } from './report/blocks.js';
import { htmlReport } from './report/html.js';
import { terminalReport } from './report/terminal.js';

export function compare({ source, options }: Input, job: Job): Conversion {
  const { faults, ...comparison } = locateFaults(source, options);
  if (options.content !== 'main') {
    const report = job.format === 'html' ? htmlReport : terminalReport;
    return { lines: [comparison], print: (file) => report({ ...comparison, file, faults }, job) };
  }
  // The main content is compared with the whole page, block by block.
  const settings = readTextOptions({ ...options, content: 'all' });
  const blocks = explainBlocks(loadPage(source, settings), settings);
  const report = job.format === 'html' ? htmlBlocks : terminalBlocks;
  // The blocks already show the clutter.
  const dropped = comparison.dropped.filter(({ reason }) => reason !== 'clutter');
  const print = (file: string): string => report({ ...comparison, file, faults, dropped }, blocks, job);
  return { lines: [{ ...comparison, blocks }], print };
}

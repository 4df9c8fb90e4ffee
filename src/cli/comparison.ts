import { locateFaults } from '../compare.js';
import type { Conversion, Input, Job } from './job.js';
import { htmlReport } from './report/html.js';
import { terminalReport } from './report/terminal.js';

export function compare({ source, options }: Input, job: Job): Conversion {
  const { faults, ...comparison } = locateFaults(source, options);
  const report = job.format === 'html' ? htmlReport : terminalReport;
  return { lines: [comparison], print: (file) => report({ file, faults, ...comparison }, job) };
}

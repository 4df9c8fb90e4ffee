// npm run bench -- [SUITE]... [--pages FOLDER] [--emails FOLDER] [--site FOLDER] [--half first|second]
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import * as functionSuites from './function-suites.js';
import * as processSuites from './process-suites.js';

const suites = { ...functionSuites, ...processSuites };
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pages: { type: 'string' },
    emails: { type: 'string' },
    site: { type: 'string' },
    half: { type: 'string' },
  },
});

// Anything that names no suite is a folder of pages.
flags.pages ??= positionals.find((name) => !(name in suites) && name !== 'all');
const chosen = positionals.includes('all') ? Object.keys(suites) : positionals.filter((name) => name in suites);

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${availableParallelism()} cores`);
if (!flags.pages)
  console.log('Generated pages flatter the ratios. Give --pages FOLDER for real pages and their paragraphs.');
for (const name of chosen.length > 0 ? chosen : ['text', 'markdown', 'content', 'email']) await suites[name](flags);

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flat, generate } from './generate.js';

function readFolder(folder, half) {
  const names = readdirSync(folder).filter((name) => /\.html?$/i.test(name));
  if (names.length === 0) throw new Error(`${folder} has no .html files`);
  return names
    .sort()
    .filter((_, index) => half === undefined || index % 2 === (half === 'first' ? 0 : 1))
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}

export const WORKLOADS = ['paragraphs', 'emails', 'pages', 'document'];

const SAMPLE_SIZE = 30;

/** As many of a site's pages as one learns from, spread evenly. */
export function sampleOf(pages) {
  return pages.filter((_, index) => index % Math.ceil(pages.length / SAMPLE_SIZE) === 0);
}

const PARAGRAPH = /<p[ >][\s\S]{60,600}?<\/p>/g;

/** The documents of one workload: from the folder that the flags name, or generated. */
export function loadWorkload(name, flags) {
  if (name === 'document') return [generate.document(20e6)];
  if (name !== 'paragraphs') return flags[name] ? readFolder(flags[name], flags.half) : generate[name]();
  return loadWorkload('pages', flags).flatMap((html) => html.match(PARAGRAPH)?.map(flat) ?? []);
}

// Suites that time functions.
import { generate } from './generate.js';
import { loadWorkload } from './inputs.js';
import { printTable, race, timePass } from './measure.js';
import { loadSubject, OURS } from './subjects.js';

async function against(workload, flags, ours, peers) {
  const inputs = loadWorkload(workload, flags);
  const megabytes = inputs.reduce((sum, input) => sum + input.length, 0) / 1e6;
  const times = await race([...ours, ...peers], inputs);
  const rivals = peers.slice(0, 2);
  printTable(`${workload}: ${inputs.length} documents, ${megabytes.toFixed(1)} million characters`, [
    ['', 'ms', ...rivals.map((rival) => `x ${rival}`)],
    ...Object.entries(times).map(([name, ms]) => [name, ms, ...rivals.map((rival) => times[rival] / ms)]),
  ]);
}

export async function peers(flags) {
  const others = ['html-to-text', 'mdream', 'hast-util-to-text', 'striptags'];
  await against('pages', flags, ['toText', 'toText, selectors', 'extract', 'count'], others);
  await against('paragraphs', flags, ['toText'], others);
  await against(
    'emails',
    flags,
    ['toEmailText', 'toEmailText, new CSS'],
    ['html-to-text, wrapping', 'html-to-text, convert'],
  );
}

export async function entities(flags) {
  const escaped = (html) => Buffer.from(html.replaceAll('&', '&amp;').replaceAll('<', '&lt;')).toString();
  const pages = loadWorkload('pages', flags);
  const workloads = { pages, 'escaped pages': pages.map(escaped), paragraphs: generate.paragraphs() };
  const rows = [['', 'decodeEntities', 'escapeHtml']];
  for (const [name, inputs] of Object.entries(workloads)) {
    const ms = await race(['decodeEntities', 'entities decode', 'escapeHtml', 'entities escape'], inputs);
    rows.push([name, ms.decodeEntities / ms['entities decode'], ms.escapeHtml / ms['entities escape']]);
  }
  printTable('time as a multiple of the bare entities call', rows);
}

async function growthOf(name, make) {
  const run = await loadSubject(name);
  const time = (input) => Math.min(...[1, 2, 3].map(() => timePass(run, [input]))).toFixed(1);
  const large = time(make(1e6));
  return `${time(make(1e5))} > ${large}`;
}

export async function growth() {
  const filled =
    (unit, start = '') =>
    (length) =>
      Buffer.from(start + unit.repeat(length / unit.length)).toString();
  const shapes = {
    '&&&': filled('&'),
    '<<<': filled('<'),
    111: filled('1'),
    '&#111': filled('1', '&#'),
    Japanese: filled('今日は朝から雨でした'),
    Thai: filled('วันนี้ฝนตกตั้งแต่เช้า'),
  };
  const rows = [['', ...Object.keys(shapes)]];
  for (const name of Object.keys(OURS)) {
    const row = [name];
    for (const make of Object.values(shapes)) row.push(await growthOf(name, make));
    rows.push(row);
  }
  printTable('ms for 100,000 > 1,000,000 characters', rows);
}

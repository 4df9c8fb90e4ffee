// Suites that time functions.
import { loadWorkload, sampleOf } from './inputs.js';
import { printTable, race, timePass } from './measure.js';
import { loadSubject, OURS } from './subjects.js';

async function against(title, inputs, ours, peers) {
  const millions = inputs.reduce((sum, input) => sum + input.length, 0) / 1e6;
  const times = await race([...ours, ...peers], inputs);
  const rivals = peers.slice(0, 2);
  printTable(`${title}: ${inputs.length} documents, ${millions.toFixed(1)} million characters`, [
    ['', 'ms', ...rivals.map((rival) => `x ${rival}`)],
    ...Object.entries(times).map(([name, ms]) => [name, ms, ...rivals.map((rival) => times[rival] / ms)]),
  ]);
}

const TEXT_PEERS = ['html-to-text', 'mdream', 'hast-util-to-text', 'striptags'];

export async function text(flags) {
  const ours = ['toText', 'toText, selectors', 'toText, rules', 'extract', 'count', 'chunk', 'highlight'];
  await against('pages', loadWorkload('pages', flags), ours, TEXT_PEERS);
  await against('paragraphs', loadWorkload('paragraphs', flags), ['toText'], TEXT_PEERS);
}

export async function bytes(flags) {
  // The pages are UTF-8, whatever they declare.
  const asSaved = (html) => Buffer.from(html.replace(/(<meta[^>]*charset=["']?)[\w-]+/gi, '$1utf-8'));
  await against(
    'pages as bytes',
    loadWorkload('pages', flags).map(asSaved),
    ['bytes to text'],
    ['toString and mdream'],
  );
}

export async function markdown(flags) {
  for (const name of ['pages', 'paragraphs'])
    await against(name, loadWorkload(name, flags), ['toMarkdown'], ['mdream, Markdown']);
}

export async function content(flags) {
  await against('pages', loadWorkload('pages', flags), ['extract, main'], ['Readability']);
}

export async function index(flags) {
  const ours = ['extract, for an index', 'extract, everything', 'chunk, Markdown'];
  for (const name of ['pages', 'paragraphs']) await against(name, loadWorkload(name, flags), ours, ['three calls']);
}

export async function site(flags) {
  const pages = loadWorkload('site', flags);
  await against('one site', pages, ['chunk, learnt', 'chunk, learnt, context'], ['chunk, main']);
  const { learnSite } = await race(['learnSite'], [sampleOf(pages)]);
  printTable('learning from up to 30 pages', [
    ['', 'ms'],
    ['learnSite', learnSite],
  ]);
}

/** Far more than the caches of CSS hold, so that nothing is still there when it comes round again. */
const NEW_EMAILS = 300;

function withNewCss(emails) {
  return Array.from({ length: Math.ceil(NEW_EMAILS / emails.length) * emails.length }, (_, index) =>
    emails[index % emails.length]
      .replace(/<style[^>]*>/gi, `$&/*${index}*/`)
      .replace(/\sstyle=["']/gi, `$&order:${index};`),
  );
}

export async function email(flags) {
  const emails = loadWorkload('emails', flags);
  const ours = ['toEmailText', 'splitReply'];
  const peers = ['html-to-text, wrapping', 'html-to-text, convert'];
  await against('emails, all CSS new', withNewCss(emails), ours, peers);
  await against('emails, templates repeated', emails, ours, peers);
}

export async function entities(flags) {
  const escaped = (html) => Buffer.from(html.replaceAll('&', '&amp;').replaceAll('<', '&lt;')).toString();
  const pages = loadWorkload('pages', flags);
  const workloads = { pages, 'escaped pages': pages.map(escaped), paragraphs: loadWorkload('paragraphs', flags) };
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

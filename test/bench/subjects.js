// Everything that is timed. Each loads on demand, so that a memory run holds only its own code.
import { readFileSync } from 'node:fs';
import { sampleOf } from './inputs.js';

function from(module, name, ...args) {
  return async () => {
    const run = (await import(`../../dist/esm/${module}.js`))[name];
    const [options] = args;
    return args.length === 0 ? (input) => run(input) : (input) => run(input, options);
  };
}

function all(module, names) {
  return Object.fromEntries(names.split(' ').map((name) => [name, from(module, name)]));
}

export const OURS = {
  ...all(
    'index',
    'toText toEmailText toMarkdown splitReply splitReplyText extract chunk count excerpt compare countText truncate',
  ),
  'toText, selectors': from('index', 'toText', { root: ['main', 'body'], exclude: ['nav', '.sidebar'] }),
  'toText, rules': from('index', 'toText', {
    rules: [
      { selector: 'b, strong', before: '*', after: '*' },
      { selector: '.title', as: 'h2' },
    ],
  }),
  'extract, main': from('index', 'extract', { content: 'main' }),
  'extract, for an index': from('index', 'extract', { content: 'main', add: ['markdown', 'chunks'] }),
  'extract, everything': from('index', 'extract', {
    add: ['markdown', 'chunks', 'counts', 'tables', 'images', 'jsonLd'],
  }),
  'chunk, Markdown': from('index', 'chunk', { format: 'markdown' }),
  'extract, offsets': from('index', 'extract', { offsets: true }),
  ...all(
    'entities',
    'escapeHtml needsEscape decodeEntities inspectEntities toNumericEntities encodeSpaces decodeSpaces',
  ),
  ...all('tags', 'tagName isClosingTag isSelfClosing hasTags tagBalance stripTags'),
  async highlight() {
    const { highlight } = await import('../../dist/esm/index.js');
    // Some real paragraphs have no text to mark.
    return (html) => highlight(`${html}.`, [{ start: 0, end: 1 }]);
  },
  async tags() {
    const { tags } = await import('../../dist/esm/tags.js');
    return (html) => {
      let count = 0;
      for (const _ of tags(html)) count++;
      return count;
    };
  },
  async decodeHtml() {
    const { decodeHtml } = await import('../../dist/esm/node.js');
    return (html) => decodeHtml(Buffer.from(html));
  },
};

/** These take bytes. */
const FROM_BYTES = {
  async 'bytes to text'() {
    const [{ toText }, { decodeHtml }] = await Promise.all(
      ['index', 'node'].map((name) => import(`../../dist/esm/${name}.js`)),
    );
    return (bytes) => toText(decodeHtml(bytes));
  },
};

function learnt(options) {
  return async (pages) => {
    const { chunk, learnSite } = await import('../../dist/esm/index.js');
    const all = { ...learnSite(sampleOf(pages)), ...options };
    return (html) => chunk(html, all);
  };
}

/** These are for the pages of one site. */
const FOR_A_SITE = {
  learnSite: from('index', 'learnSite'),
  'chunk, learnt': learnt({}),
  'chunk, learnt, context': learnt({ context: true }),
  'chunk, main': from('index', 'chunk', { content: 'main' }),
};

/** html-to-text would cut the 20 MB document short. */
const UNLIMITED = { maxInputLength: 1e9 };

async function mdream(options) {
  const { initSync, htmlToMarkdown } = await import('mdream/wasm');
  initSync({ module: readFileSync(new URL(import.meta.resolve('mdream/wasm/mdream_edge_bg.wasm'))) });
  return (html) => htmlToMarkdown(html, options);
}

export const PEERS = {
  'html-to-text': async () => (await import('html-to-text')).compile({ wordwrap: false, limits: UNLIMITED }),
  'html-to-text, wrapping': async () => (await import('html-to-text')).compile(),
  'html-to-text, convert': async () => (await import('html-to-text')).convert,
  mdream: () => mdream({ format: 'text' }),
  'mdream, Markdown': () => mdream({}),
  async 'toString and mdream'() {
    const convert = await mdream({ format: 'text' });
    return (bytes) => convert(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString());
  },
  async 'three calls'() {
    const { extract, chunk, toMarkdown } = await import('../../dist/esm/index.js');
    return (html) => [extract, chunk, toMarkdown].map((call) => call(html, { content: 'main' }));
  },
  async Readability() {
    const [{ Readability }, { parseHTML }] = await Promise.all([import('@mozilla/readability'), import('linkedom')]);
    return (html) => new Readability(parseHTML(html).document).parse()?.textContent;
  },
  async 'hast-util-to-text'() {
    const { fromHtml } = await import('hast-util-from-html');
    const { toText } = await import('hast-util-to-text');
    return (html) => toText(fromHtml(html));
  },
  async striptags() {
    const { default: striptags } = await import('striptags');
    return (html) => striptags(html);
  },
  'entities decode': async () => (await import('../../node_modules/entities/dist/decode.js')).decodeHTMLStrict,
  'entities escape': async () => (await import('../../node_modules/entities/dist/escape.js')).escapeUTF8,
};

export function loadSubject(name, inputs) {
  return (OURS[name] ?? FROM_BYTES[name] ?? FOR_A_SITE[name] ?? PEERS[name])(inputs);
}

// One row for each command. Files, folders, JSON Lines, workers and output come with the row. Its flags are in flags.ts.
import { toText } from '../api/to-text.js';
import { once } from '../core/text/memoize.js';
import type { ReplyOptions } from '../mail/reply/types.js';
import type { Chunk } from '../outputs/chunks/types.js';
import type { Conversion, Input, Job, Options } from './job.js';
import { printable } from './printable.js';

/** A run loads only the part of the library that its command uses. */
const load = {
  email: once(() => import('../api/to-email-text.js')),
  reply: once(() => import('../api/split-reply.js')),
  markdown: once(() => import('../api/to-markdown.js')),
  extract: once(() => import('../api/extract.js')),
  chunk: once(() => import('../api/chunk.js')),
  count: once(() => import('./output/count-table.js')),
  excerpt: once(() => import('../api/excerpt.js')),
  compare: once(() => import('./comparison.js')),
  entities: once(() => import('../helpers/entities/index.js')),
  inspect: once(() => import('./inspection.js')),
  tags: once(() => import('../helpers/tags/tags.js')),
};

export interface CommandRow {
  summary: string;
  example: string;
  /** By default it reads pages, in any number. A filter reads one file as it is, and takes no options for pages. */
  isFilter?: true;
  /** The output without --json: prose has a blank line between inputs. Default: lines. */
  prints?: 'prose' | 'json';
  /** That of its files in --out-dir, where that is not .txt or .json. */
  extension?: string;
  /** What answers a record of JSON Lines that gives no line. */
  emptyAnswer?(options: Options): object;
  convert(input: Input, job: Job): Promise<Conversion>;
}

const EMPTY_CHUNK: Chunk = { text: '', start: 0, end: 0, path: [], anchor: null, tableHeader: null };

function asText(text: string, fields: object = { text }): Conversion {
  return { lines: [fields], print: () => (text === '' ? '' : `${text}\n`) };
}

/** A filter adds and removes nothing, except where a terminal would obey the text. */
function asFiltered(text: string, { terminal }: Job): Conversion {
  return { lines: [{ text }], print: () => (terminal === null ? text : printable(text)) };
}

export const COMMANDS: Record<string, CommandRow> = {
  text: {
    summary: 'print the text a reader sees (the default)',
    example: 'page.html --content main',
    prints: 'prose',
    convert: async ({ source, options }) => asText(toText(source, options)),
  },

  email: {
    summary: 'print the plain-text part of an email',
    example: 'receipt.html --flowed',
    prints: 'prose',
    convert: async ({ source, options }) => asText((await load.email()).toEmailText(source, options)),
  },

  reply: {
    summary: 'print what is new in an email; --json adds its signature and quotes',
    example: 'inbox/ --json',
    prints: 'prose',
    async convert({ source, text, options, subject }) {
      const { splitReply, splitReplyText } = await load.reply();
      const given: ReplyOptions = { subject, ...options };
      const parts =
        text === undefined
          ? splitReply(source, given)
          : splitReplyText(text, { subject: given.subject, markers: given.markers });
      return asText(parts.reply, parts);
    },
  },

  markdown: {
    summary: 'print the page as Markdown',
    example: 'site/ --content main --out-dir notes/',
    prints: 'prose',
    extension: '.md',
    convert: async ({ source, options }) => asText((await load.markdown()).toMarkdown(source, options)),
  },

  extract: {
    summary: 'print a JSON record with title, sections and links',
    example: 'site/ --add markdown,chunks > records.jsonl',
    prints: 'json',
    convert: async ({ source, options }) => {
      const { offsets, ...record } = (await load.extract()).extract(source, options);
      return { lines: [{ ...record, offsets: offsets && Array.from(offsets) }] };
    },
  },

  chunk: {
    summary: 'print a line of JSON for each chunk of the text',
    example: 'docs/ --learn --context > chunks.jsonl',
    prints: 'json',
    extension: '.jsonl',
    emptyAnswer: ({ context }) => ({ ...EMPTY_CHUNK, context: context ? '' : undefined }),
    convert: async ({ source, options }) => ({ lines: (await load.chunk()).chunk(source, options) }),
  },

  learn: {
    summary: "print the options that leave out a site's menus and footers",
    example: 'docs/ > site.json',
    // One page teaches nothing, so learning.ts collects these answers.
    convert: async ({ source }) => ({ lines: [{ html: source }] }),
  },

  count: {
    summary: 'count words and characters',
    example: 'chapters/',
    convert: async (input) => (await load.count()).count(input),
  },

  excerpt: {
    summary: 'print the start of the text',
    example: 'post.html --lead --length 120',
    convert: async ({ source, options }) => {
      const text = (await load.excerpt()).excerpt(source, options);
      return { lines: [{ text }], print: () => `${text}\n` };
    },
  },

  compare: {
    summary: 'show what a tag-stripping regex gets wrong',
    example: 'page.html --html > report.html',
    prints: 'prose',
    convert: async (input, job) => (await load.compare()).compare(input, job),
  },

  decode: {
    summary: 'decode one layer of entities',
    example: 'field.txt --mode browser',
    isFilter: true,
    convert: async ({ source, options: { maxInputLength: _, ...options } }, job) =>
      asFiltered((await load.entities()).decodeEntities(source, options), job),
  },

  escape: {
    summary: 'escape text for HTML',
    example: 'note.txt',
    isFilter: true,
    convert: async ({ source }, job) => asFiltered((await load.entities()).escapeHtml(source), job),
  },

  inspect: {
    summary: 'find broken entities and invisible characters',
    example: 'feed.xml',
    isFilter: true,
    convert: async (input) => (await load.inspect()).inspect(input),
  },

  balance: {
    summary: 'print start tags minus end tags',
    example: 'fragment.html',
    isFilter: true,
    convert: async ({ source }) => {
      const balance = (await load.tags()).tagBalance(source);
      return { ...asText(String(balance), { balance }), hasFindings: balance !== 0 };
    },
  },
};

export function commandOf({ command }: Pick<Job, 'command'>): CommandRow {
  return COMMANDS[command] as CommandRow;
}

/** At least one, so that a reader of JSON Lines can tell that each record has been dealt with. */
export async function answersTo(input: Input, job: Job): Promise<object[]> {
  const { convert, emptyAnswer } = commandOf(job);
  const { lines } = await convert(input, job);
  return lines.length > 0 ? lines : [emptyAnswer?.(input.options) ?? {}];
}

/** What stands between the outputs of two inputs. */
export function separatorOf(job: Job): string {
  return job.format === 'plain' && commandOf(job).prints === 'prose' ? '\n' : '';
}

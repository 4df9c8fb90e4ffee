// Commands load their own code when they run, which keeps a run on one small file quick.
import type { DecodeOptions } from '../entities/decode.js';
import { readTextOptions, toText } from '../to-text.js';
import { countRow } from './count-table.js';
import type { CommandName, Conversion, Converter, Job } from './job.js';
import { jsonLine, printable } from './printable.js';

function asText(text: string): Conversion {
  return { fields: () => ({ text }), print: () => (text === '' ? '' : `${text}\n`) };
}

/** A filter adds and removes nothing, except where a terminal would obey the text. */
function asFiltered(text: string, { terminal }: Job): Conversion {
  return { fields: () => ({ text }), print: () => (terminal === null ? text : printable(text)) };
}

const LOADERS: Record<CommandName, () => Promise<Converter>> = {
  async text() {
    return { checkOptions: readTextOptions, convert: (html, { options }) => asText(toText(html, options)) };
  },

  async email() {
    const { readEmailOptions, toEmailText } = await import('../to-email-text.js');
    return { checkOptions: readEmailOptions, convert: (html, { options }) => asText(toEmailText(html, options)) };
  },

  async excerpt() {
    const { excerpt, readExcerptOptions } = await import('../excerpt.js');
    return {
      checkOptions: readExcerptOptions,
      convert(html, { options }) {
        const text = excerpt(html, options);
        return { ...asText(text), print: () => `${text}\n` };
      },
    };
  },

  async extract() {
    const { extract, readExtractOptions } = await import('../extract.js');
    return {
      checkOptions: readExtractOptions,
      convert(html, { options }) {
        const { offsets, ...record } = extract(html, options);
        const fields = { ...record, offsets: offsets && Array.from(offsets) };
        return { fields: () => fields, print: (file) => jsonLine({ file, ...fields }) };
      },
    };
  },

  async count() {
    const { count, readCountOptions } = await import('../count.js');
    return {
      checkOptions: readCountOptions,
      convert(html, { options }) {
        const counts = count(html, options);
        return { counts, fields: () => counts, print: (file) => countRow(counts, file) };
      },
    };
  },

  async compare() {
    const { locateFaults } = await import('../compare.js');
    const { htmlReport } = await import('./report/html.js');
    const { terminalReport } = await import('./report/terminal.js');
    return {
      checkOptions: readTextOptions,
      convert(html, job) {
        const { faults, ...comparison } = locateFaults(html, job.options);
        const report = job.format === 'html' ? htmlReport : terminalReport;
        return { fields: () => comparison, print: (file) => report({ file, faults, ...comparison }, job) };
      },
    };
  },

  async decode() {
    const { decodeEntities, readDecodeOptions } = await import('../entities/decode.js');
    return {
      checkOptions: ({ mode }: DecodeOptions) => readDecodeOptions({ mode }),
      convert: (text, job) => asFiltered(decodeEntities(text, { mode: job.options.mode } as DecodeOptions), job),
    };
  },

  async escape() {
    const { escapeHtml } = await import('../entities/escape.js');
    return { checkOptions() {}, convert: (text, job) => asFiltered(escapeHtml(text), job) };
  },

  async inspect() {
    const { inspect } = await import('./inspection.js');
    return { checkOptions() {}, convert: inspect };
  },

  async balance() {
    const { tagBalance } = await import('../tags/questions.js');
    return {
      checkOptions() {},
      convert(html) {
        const balance = tagBalance(html);
        return { hasFindings: balance !== 0, fields: () => ({ balance }), print: () => `${balance}\n` };
      },
    };
  },
};

export function loadConverter(command: CommandName): Promise<Converter> {
  return LOADERS[command]();
}

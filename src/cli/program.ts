import { Command, type Option } from 'commander';
import * as flags from './flags.js';
import type { CommandName } from './job.js';
import { warn } from './output.js';
import { type Flags, run } from './run.js';

/** Set by the build, from package.json. */
declare const PLAINTREE_VERSION: string;

interface CommandInfo {
  summary: string;
  example: string;
  ownFlags?: () => Option[];
}

const DOCUMENT_COMMANDS: Partial<Record<CommandName, CommandInfo>> = {
  text: { summary: 'print the text a reader sees (the default)', example: 'page.html --root main --exclude nav' },
  email: {
    summary: 'print the plain-text part of an email',
    example: 'receipt.html --flowed',
    ownFlags: flags.emailFlags,
  },
  extract: {
    summary: 'print a JSON record with title, sections and links',
    example: 'site/ > records.jsonl',
    ownFlags: flags.extractFlags,
  },
  count: { summary: 'count words and characters', example: 'chapters/', ownFlags: flags.countFlags },
  excerpt: {
    summary: 'print the start of the text',
    example: 'post.html --lead --length 120',
    ownFlags: flags.excerptFlags,
  },
  compare: {
    summary: 'show what a tag-stripping regex gets wrong',
    example: 'page.html --html > report.html',
    ownFlags: flags.compareFlags,
  },
};

const TEXT_COMMANDS: Partial<Record<CommandName, CommandInfo>> = {
  decode: { summary: 'decode one layer of entities', example: 'field.txt --mode browser', ownFlags: flags.decodeFlags },
  escape: { summary: 'escape text for HTML', example: 'note.txt' },
  inspect: { summary: 'find broken entities and invisible characters', example: 'feed.xml' },
  balance: { summary: 'print start tags minus end tags', example: 'fragment.html' },
};

const OVERVIEW = `
Examples:
  plaintree page.html
  plaintree --links footnote < page.html
  plaintree site/ --out-dir text/
  plaintree extract --jsonl < pages.jsonl
  plaintree compare page.html

With no file, or with -, it reads standard input.
"plaintree text --help" lists the flags, and so does each other command.
Exit status: 0; 1 if an input failed or a check found something; 2 for wrong usage.`;

function addCommand(program: Command, name: string, info: CommandInfo, sharedFlags: Option[]): Command {
  const command = program
    .command(name, { isDefault: name === 'text' })
    .description(info.summary)
    .addHelpText('after', `\nExample:\n  plaintree ${name} ${info.example}`)
    .action((paths: string | string[] = [], given: Flags) => run(name as CommandName, [paths].flat(), given));
  for (const flag of [...(info.ownFlags?.() ?? []), ...sharedFlags]) command.addOption(flag);
  return command;
}

export function createProgram(): Command {
  const program = new Command('plaintree')
    .description('Turns HTML into the text a reader sees. It is a formatter, not a sanitiser.')
    .version(PLAINTREE_VERSION)
    .addHelpText('after', OVERVIEW)
    .configureOutput({
      outputError: (message) =>
        warn(
          message
            .replace(/^error: /, '')
            .trim()
            .replaceAll('\n', ' '),
        ),
    })
    .exitOverride();
  for (const [name, info] of Object.entries(DOCUMENT_COMMANDS)) {
    const shared = [...flags.textFlags(), ...flags.inputFlags(), ...flags.batchFlags()];
    addCommand(program, name, info, shared).argument('[paths...]', 'files or folders');
  }
  for (const [name, info] of Object.entries(TEXT_COMMANDS)) {
    addCommand(program, name, info, flags.inputFlags()).argument('[file]', 'a file');
  }
  return program;
}

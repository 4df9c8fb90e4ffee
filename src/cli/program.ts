// The command line: its subcommands, its help and its exit status.
import { Command, CommanderError } from 'commander';
import { COMMANDS, type CommandRow } from './commands.js';
import { flagsOf } from './flags.js';
import { UsageError } from './job.js';
import { stopWriting, warn } from './output/streams.js';
import { reasonOf } from './printable.js';
import { type Flags, run } from './run.js';

/** Set by the build, from package.json. */
declare const PLAINTREE_VERSION: string;

const FAILURE = 1;
const WRONG_USAGE = 2;

const OVERVIEW = `
Examples:
  plaintree page.html
  plaintree --links footnote < page.html
  plaintree site/ --out-dir text/
  plaintree extract --jsonl < pages.jsonl
  plaintree chunk docs/ --learn --context > chunks.jsonl
  plaintree markdown crawl.warc.gz --content main
  plaintree compare page.html

It reads HTML, .eml, .mhtml and .warc, also gzipped. With no file, or with -, it reads standard input.
"plaintree text --help" lists the flags, and so does each other command.
Exit status: 0; 1 if an input failed or a check found something; 2 for wrong usage.`;

function addCommand(program: Command, name: string, row: CommandRow): void {
  const command = program
    .command(name, { isDefault: name === 'text' })
    .description(row.summary)
    .argument(row.isFilter ? '[file]' : '[paths...]', row.isFilter ? 'a file' : 'files or folders')
    .addHelpText('after', `\nExample:\n  plaintree ${name} ${row.example}`)
    .action((paths: string | string[] = [], given: Flags) => run(name, [paths].flat(), given));
  for (const flag of flagsOf(name)) command.addOption(flag);
}

/** After a flag, commander would take a command's name for a file of the default command. */
function withCommandFirst(program: Command, args: string[]): string[] {
  const flags = program.commands.flatMap(({ options }) => options);
  let index = 0;
  while (/^--./.test(args[index] ?? '')) {
    index += flags.some(({ long, required }) => required && long === args[index]) ? 2 : 1;
  }
  const name = args[index] ?? '';
  return Object.hasOwn(COMMANDS, name) ? [name, ...args.toSpliced(index, 1)] : args;
}

export async function main(args: string[]): Promise<void> {
  process.stdout.on('error', stopWriting);
  // The work goes on when nobody reads the messages any more.
  process.stderr.on('error', () => {});
  const program = new Command('plaintree')
    .description('Turns HTML into the text a reader sees. It is a formatter, not a sanitiser.')
    .version(PLAINTREE_VERSION)
    .addHelpText('after', OVERVIEW)
    .configureOutput({ outputError: (message) => warn(message.replace(/^error: |\s+$/g, '').replaceAll('\n', ' ')) })
    .exitOverride();
  for (const [name, row] of Object.entries(COMMANDS)) addCommand(program, name, row);
  try {
    await program.parseAsync(withCommandFirst(program, args), { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    } else {
      warn(reasonOf(error));
      process.exitCode = error instanceof UsageError ? WRONG_USAGE : FAILURE;
    }
  }
}

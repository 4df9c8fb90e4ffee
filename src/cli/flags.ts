// The flags only parse their values. The library checks them, so that there is one set of rules.
import { InvalidArgumentError, Option } from 'commander';
import { commandOf } from './commands.js';

function numberFlag(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value) =>
    value === 'false' ? false : value.trim() === '' || Number.isNaN(Number(value)) ? value : Number(value),
  );
}

function repeatable(flags: string, description: string, items = (value: string) => [value]): Option {
  return new Option(flags, description).argParser((value, earlier: string[] = []) => [...earlier, ...items(value)]);
}

/** Also takes names with commas between them. */
function nameList(flags: string, description: string): Option {
  return repeatable(flags, description, (value) => value.split(',').map((name) => name.trim()));
}

function parseBrackets(value: string): string[] {
  const sides = value === '' ? ['', ''] : /[, ]/.test(value) ? value.split(/[, ]/) : [...value];
  if (sides.length !== 2)
    throw new InvalidArgumentError("Give two characters such as '<>', or two strings as 'OPEN,CLOSE'.");
  return sides;
}

const TEXT_FLAGS = [
  repeatable('--root <selector>', 'read only this; repeat it to give fallbacks'),
  repeatable('--exclude <selector>', 'leave this out; can be repeated'),
  new Option('--content <all|main>', 'main leaves out menus, footers and other page furniture'),
  new Option('--favor <balance|recall|precision>', 'with --content main, recall keeps more and precision less'),
  new Option('--rules <file>', 'a JSON list of rules that say how to read elements'),
  new Option('--hidden <drop|keep>', 'what to do with hidden content'),
  new Option('--stylesheets', 'obey <style> rules as well as inline styles (on for email and reply)'),
  new Option('--no-stylesheets', 'ignore <style> rules'),
  new Option('--images <alt|none>', 'whether to print alt text'),
  new Option('--links <text|inline|footnote>', 'where to print the URLs of links'),
  new Option('--link-brackets <pair>', "what stands around an inline URL, such as '<>'").argParser(parseBrackets),
  new Option('--base-url <url>', 'the address of the page, or of the folder, for relative links'),
  new Option('--lists <tight|loose>', 'loose puts a blank line between items'),
  new Option('--cell-separator <string>', 'what stands between table cells'),
  new Option('--nbsp <space|keep>', 'what to do with no-break spaces'),
  new Option('--cdata <drop|unwrap>', 'what to do with CDATA sections'),
  numberFlag('--max-nodes <count>', 'refuse a document with more nodes'),
];

/** For all that is laid out as the text of an email. */
const MESSAGE_FLAGS = [
  new Option('--flowed', 'write format=flowed'),
  new Option('--bullet <string>', "what starts an item of a list (default: '- ')"),
];

const MARKDOWN_FLAGS = [new Option('--front-matter', 'start the Markdown with the metadata, as YAML')];

const CHUNK_FLAGS = [
  numberFlag('--size <characters>', 'the greatest length of a chunk (default: 1000)'),
  numberFlag('--overlap <characters>', 'how much a chunk may repeat of the one before (default: 0)'),
  numberFlag('--min-size <characters>', 'a shorter section joins the next where both fit (default: 0)'),
  new Option('--format <text|markdown>', "what a chunk's text is written in"),
  new Option('--context', "give each chunk the page's headline and its headings, within its size"),
];

const COUNT_FLAGS = [
  numberFlag('--words-per-minute <number>', 'the reading speed (default: 238)'),
  new Option('--cjk <characters|words>', 'what counts as a word in Chinese and Japanese'),
];

/** The options that only some commands take, by command. */
const OWN_FLAGS: Record<string, Option[]> = {
  email: [
    numberFlag('--wrap <columns>', 'the line width (default: 72)'),
    new Option('--no-wrap', 'do not wrap lines'),
    ...MESSAGE_FLAGS,
  ],
  reply: [
    new Option('--subject <string>', "tells a forward from a reply (default: the message's own)"),
    repeatable('--markers <line>', 'all from this line on is quoted; can be repeated'),
    numberFlag('--wrap <columns>', 'the line width (default: none)'),
    ...MESSAGE_FLAGS,
  ],
  markdown: MARKDOWN_FLAGS,
  extract: [
    nameList('--add <fields>', 'any of markdown,chunks,counts,tables,images,jsonLd, from the same parse'),
    new Option('--offsets', 'add the index in the HTML of each character'),
    ...MARKDOWN_FLAGS,
    ...CHUNK_FLAGS,
    ...COUNT_FLAGS,
  ],
  chunk: CHUNK_FLAGS,
  count: COUNT_FLAGS,
  excerpt: [
    numberFlag('--length <characters>', 'the greatest length (default: 160, without other limits)'),
    numberFlag('--words <count>', 'the most words'),
    numberFlag('--sentences <count>', 'the most sentences'),
    new Option('--ellipsis <string>', 'what marks a cut'),
    new Option('--lead', 'start at the first real paragraph'),
  ],
  decode: [new Option('--mode <strict|browser|attribute|xml>', 'which references count (default: strict)')],
};

const INPUT_FLAGS = [
  new Option('--encoding <label>', 'the charset of the input, such as windows-1252'),
  numberFlag('--max-input-length <characters>', 'refuse a longer input'),
  new Option('--options <file>', 'a JSON object of options; flags win, and their lists are added'),
];

const SOURCE_FLAGS = [
  new Option('--jsonl', 'read {"id", "html", "url"} records, one on each line').conflicts('outDir'),
  new Option('--allow-bad-records', 'exit with 0 although some records of JSON Lines or WARC fail'),
  repeatable('--include <glob>', "in folders, also read files with such names, as in '*.php*'").conflicts('jsonl'),
];

const HTML_FLAG = new Option('--html', 'write a report page').conflicts(['json', 'jsonl']);
const JSON_FLAG = new Option('--json', 'print one line of JSON for each input');

const BATCH_FLAGS = [
  new Option('--learn', "first learn each site's menus and footers from its pages, and leave them out"),
  nameList('--keep <field>', 'copy this field of a record, or header of a WARC record, to its answer'),
  new Option('--out-dir <folder>', 'write one file for each input, mirroring the tree'),
  new Option('--force', 'with --out-dir, also replace links, and files that may hold more or be yours'),
  numberFlag('--jobs <count>', 'how many threads to use (default: one per core)'),
];

function libraryFlags(command: string): Option[] {
  return [...(OWN_FLAGS[command] ?? []), ...(commandOf({ command }).isFilter ? [] : TEXT_FLAGS)];
}

export function flagsOf(command: string): Option[] {
  if (command === 'learn') return [...INPUT_FLAGS, ...SOURCE_FLAGS];
  const flags = [...libraryFlags(command), ...INPUT_FLAGS, JSON_FLAG, ...(command === 'compare' ? [HTML_FLAG] : [])];
  return commandOf({ command }).isFilter ? flags : [...flags, ...SOURCE_FLAGS, ...BATCH_FLAGS];
}

/** The library's options that a command takes, as flags or from a file. */
export function optionNamesOf(command: string): string[] {
  return [...new Set(libraryFlags(command).map((flag) => flag.attributeName())), 'maxInputLength'];
}

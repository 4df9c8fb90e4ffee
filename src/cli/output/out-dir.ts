// Plans a run with --out-dir: what is read, where each result goes, and what it may replace.
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import { commandOf } from '../commands.js';
import { commonFolder, destination, exists, folded, isInside, onDisk } from '../file-names.js';
import { type Listing, PAGE_EXTENSION, REPORT_EXTENSION, WARC_EXTENSION } from '../input/list-files.js';
import type { FileTask, Job, Target } from '../job.js';
import { countEach } from '../printable.js';
import { warn } from './streams.js';

const LONGEST_NAME = 255;

/** A name that is too long for file systems is cut, and told from others by a checksum. */
function withExtension(path: string, extension: string): string {
  const fits = (name: string): boolean => Buffer.byteLength(onDisk(name + extension)) <= LONGEST_NAME;
  const name = basename(path);
  if (fits(name)) return path + extension;
  const mark = `~${crc32(onDisk(name)).toString(16)}`;
  const kept = [...name];
  while (!fits(kept.join('') + mark)) kept.pop();
  return join(dirname(path), kept.join('') + mark + extension);
}

function shortName(path: string, extension: string): string {
  const own = (PAGE_EXTENSION.exec(path) ?? WARC_EXTENSION.exec(path))?.[0] ?? extname(path);
  return withExtension(path.slice(0, path.length - own.length), extension);
}

/**
 * The output for each of `mirrors`, which are the inputs' paths moved to the output folder. None is in `reserved`.
 * A name that several inputs could claim goes to none of them, so it cannot pass between them.
 */
function nameOutputs(mirrors: Set<string>, reserved: string[], job: Job): Map<string, string> {
  const taken = new Set(reserved.map(folded));
  const names = new Map([...mirrors].map((mirror) => [mirror, shortName(mirror, extensionOf(mirror, job))]));
  const claims = countEach([...names.values()].map(folded));
  for (const [mirror, short] of names) {
    const extension = extensionOf(mirror, job);
    const isFree = (name: string): boolean => !taken.has(folded(name)) && (name === short || !claims.has(folded(name)));
    const isShared = claims.get(folded(short)) !== 1;
    const long = withExtension(mirror, extension);
    // The long name of an earlier run is kept, also when its rival has gone.
    const hadLongName = isFree(long) && exists(long);
    let name = !isShared && !hadLongName && isFree(short) ? short : long;
    for (let number = 2; !isFree(name); number++) name = withExtension(`${mirror}.${number}`, extension);
    if (isShared && !hadLongName && exists(short))
      warn(`${short} has several sources now and is left as it is: see ${name}`);
    taken.add(folded(name));
    names.set(mirror, name);
  }
  return names;
}

function extensionOf(input: string, job: Job): string {
  const { extension, prints } = commandOf(job);
  const json = WARC_EXTENSION.test(input) ? '.jsonl' : '.json';
  const usual = { plain: '.txt', json, html: REPORT_EXTENSION }[job.format];
  return job.format === 'plain' || prints === 'json' ? (extension ?? usual) : usual;
}

function foldersOf(files: string[]): Set<string> {
  const folders = new Set<string>();
  for (const file of files) {
    for (let folder = dirname(file); !folders.has(folder); folder = dirname(folder)) folders.add(folder);
  }
  return folders;
}

/** The output folder itself may be a link, since the user has named it. */
function isBehindLink(folder: string, outDir: string): boolean {
  const expected = join(destination(outDir), relative(outDir, folder));
  return isInside(outDir, folder) && folded(destination(folder)) !== folded(expected);
}

/** The inputs, each with a place under `outDir` that mirrors its own and is no input, other output or folder. */
export function planOutputs(found: Listing, paths: string[], outDir: string, job: Job): FileTask[] {
  const { files: tasks, inOutDir } = found;
  const realOutDir = destination(outDir);
  if (inOutDir > 0) warn(`${outDir} is the output folder, so the pages in it are not read (${inOutDir})`);

  const base = commonFolder(paths);
  const mirror = (file: string): string => join(outDir, relative(base, resolve(file)));
  const files = tasks.filter(({ problem }) => problem === undefined).map(({ file }) => file);
  const mirrors = files.map(mirror);
  const folders = foldersOf(mirrors);
  const linked = new Set([...folders].filter((folder) => isBehindLink(folder, outDir)));

  const inputsInside = files.map(destination).filter((file) => isInside(realOutDir, file));
  const reserved = inputsInside.map((file) => join(outDir, relative(realOutDir, file)));
  const names = nameOutputs(new Set(mirrors), [...reserved, ...folders], job);
  // In a folder that holds pages, a file of the same name is more likely the user's than an earlier run's.
  const holdsPages =
    inOutDir > 0 || reserved.length > 0 || paths.some((path) => isInside(realOutDir, destination(dirname(path))));
  const replaces: Target['replaces'] = job.force ? 'a file or link' : holdsPages ? 'nothing' : 'a file';

  return tasks.map((task) => {
    const path = names.get(mirror(task.file));
    if (task.problem !== undefined || path === undefined) return task;
    if (linked.has(dirname(path))) return { ...task, problem: `cannot write ${path}: its folder is behind a link` };
    return { ...task, target: { path, replaces } };
  });
}

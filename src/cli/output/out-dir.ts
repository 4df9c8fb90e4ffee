// Plans a run with --out-dir: what is read, where each result goes, and what it may replace.
import { dirname, join, relative, resolve } from 'node:path';
import { commandOf } from '../commands.js';
import { type Listing, REPORT_EXTENSION, WARC_EXTENSION } from '../input/list-files.js';
import type { FileTask, Job, Target } from '../job.js';
import { commonFolder, destination, folded, isInside } from '../paths.js';
import { nameOutputs } from './names.js';
import { warn } from './streams.js';

interface OutputPlan {
  /** The command's arguments. */
  paths: string[];
  outDir: string;
  force: boolean;
  job: Job;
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
export function planOutputs(
  { files: tasks, inOutDir }: Listing,
  { paths, outDir, force, job }: OutputPlan,
): FileTask[] {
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
  const names = nameOutputs(mirrors, (input) => extensionOf(input, job), [...reserved, ...folders]);
  // In a folder that holds pages, a file of the same name is more likely the user's than an earlier run's.
  const holdsPages =
    inOutDir > 0 || reserved.length > 0 || paths.some((path) => isInside(realOutDir, destination(dirname(path))));
  const replaces: Target['replaces'] = force ? 'a file or link' : holdsPages ? 'nothing' : 'a file';

  return tasks.map((task) => {
    const path = names.get(mirror(task.file));
    if (task.problem !== undefined || path === undefined) return task;
    if (linked.has(dirname(path))) return { ...task, problem: `cannot write ${path}: its folder is behind a link` };
    return { ...task, target: { path, replaces } };
  });
}

// Plans a run with --out-dir: what is read, where each result goes, and what it may replace.
import { dirname, join, relative, resolve } from 'node:path';
import { listFiles } from '../input/list-files.js';
import type { FileTask, Target } from '../job.js';
import { nameOutputs } from './names.js';
import { commonFolder, destination, folded, isInside } from './paths.js';
import { warn } from './streams.js';

export const REPORT_EXTENSION = '.report.html';

interface OutputPlan {
  outDir: string;
  extension: string;
  force: boolean;
}

/** A search passes over the output folder, or only over our reports if the argument itself lies in there. */
function findInputs(paths: string[], realOutDir: string): { tasks: FileTask[]; passedOver: number } {
  let passedOver = 0;
  const tasks = paths.flatMap((path) => {
    const isInPlace = isInside(realOutDir, destination(path));
    return listFiles(path).filter(({ file }) => {
      if (file === path || !isInside(realOutDir, destination(file))) return true;
      if (file.endsWith(REPORT_EXTENSION)) return false;
      if (!isInPlace) passedOver++;
      return isInPlace;
    });
  });
  return { tasks, passedOver };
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
export function planOutputs(paths: string[], { outDir, extension, force }: OutputPlan): FileTask[] {
  const realOutDir = destination(outDir);
  const { tasks, passedOver } = findInputs(paths, realOutDir);
  if (passedOver > 0) warn(`${outDir} is the output folder, so the pages in it are not read (${passedOver})`);

  const base = commonFolder(paths);
  const mirror = (file: string): string => join(outDir, relative(base, resolve(file)));
  const files = tasks.filter(({ problem }) => problem === undefined).map(({ file }) => file);
  const mirrors = files.map(mirror);
  const folders = foldersOf(mirrors);
  const linked = new Set([...folders].filter((folder) => isBehindLink(folder, outDir)));

  const inputsInside = files.map(destination).filter((file) => isInside(realOutDir, file));
  const reserved = inputsInside.map((file) => join(outDir, relative(realOutDir, file)));
  const names = nameOutputs(mirrors, extension, [...reserved, ...folders]);
  // In a folder that holds pages, a file of the same name is more likely the user's than an earlier run's.
  const holdsPages =
    passedOver > 0 || reserved.length > 0 || paths.some((path) => isInside(realOutDir, destination(dirname(path))));
  const replaces: Target['replaces'] = force ? 'a file or link' : holdsPages ? 'nothing' : 'a file';

  return tasks.map((task) => {
    const path = names.get(mirror(task.file));
    if (task.problem !== undefined || path === undefined) return task;
    if (linked.has(dirname(path))) return { ...task, problem: `cannot write ${path}: its folder is behind a link` };
    return { ...task, target: { path, replaces } };
  });
}

import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { FileTask } from './job.js';

function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** The deepest folder that holds all of the arguments. */
function commonFolder(paths: string[]): string {
  const folders = paths.filter(existsSync).map((path) => resolve(statSync(path).isDirectory() ? path : dirname(path)));
  return folders.reduce((common, folder) => {
    let outer = common;
    while (!isInside(outer, folder) && dirname(outer) !== outer) outer = dirname(outer);
    return outer;
  }, folders[0] ?? resolve());
}

function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

/** Equal for two paths that could be one file, through links or on a file system that ignores case. */
function identity(path: string): string {
  return realPath(resolve(path)).normalize().toLowerCase();
}

/** Gives each file a place under `outDir` that mirrors its own, and that is no input, other output or folder. */
export function assignTargets(tasks: FileTask[], paths: string[], outDir: string, extension: string): FileTask[] {
  const base = commonFolder(paths);
  const mirror = (file: string): string => join(outDir, relative(base, resolve(file)));
  const readable = tasks.filter(({ problem }) => problem === undefined);
  const folders = new Set<string>();
  for (const { file } of readable) {
    for (let folder = dirname(mirror(file)); !folders.has(folder); folder = dirname(folder)) folders.add(folder);
  }
  const taken = new Set([...readable.map(({ file }) => file), ...folders].map(identity));
  return tasks.map((task) => {
    if (task.problem !== undefined) return task;
    const whole = mirror(task.file);
    let target = whole.slice(0, whole.length - extname(whole).length) + extension;
    for (let attempt = 1; taken.has(identity(target)); attempt++) {
      target = `${whole}${attempt === 1 ? '' : `.${attempt}`}${extension}`;
    }
    taken.add(identity(target));
    return { ...task, target };
  });
}

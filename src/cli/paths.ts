import { existsSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { onDisk, realPath } from './file-names.js';

export function exists(path: string): boolean {
  return existsSync(onDisk(path));
}

/** Also true for the folder itself. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** The deepest folder that holds all of the paths. */
export function commonFolder(paths: string[]): string {
  const folders = paths
    .filter(exists)
    .map((path) => resolve(statSync(onDisk(path)).isDirectory() ? path : dirname(path)));
  return folders.reduce((common, folder) => {
    let outer = common;
    while (!isInside(outer, folder) && dirname(outer) !== outer) outer = dirname(outer);
    return outer;
  }, folders[0] ?? resolve());
}

/** Where a path leads through links, also if it does not exist yet. */
export function destination(path: string): string {
  if (exists(path)) return realPath(path);
  return dirname(path) === path ? path : join(destination(dirname(path)), basename(path));
}

/** Equal for two paths that are one file on a file system that ignores case. */
export function folded(path: string): string {
  return path.normalize().toLowerCase();
}

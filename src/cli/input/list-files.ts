import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fromDisk, onDisk, realPath } from '../file-names.js';
import { type FileTask, STANDARD_INPUT } from '../job.js';
import { reasonOf } from '../system-error.js';

export const PAGE_EXTENSION = /\.(?:html?|xhtml|eml|mht|mhtml)(?:\.gz)?$/i;

/** Sorted by code unit, so that the order depends on neither the locale nor the file system. */
function entriesOf(folder: string): { name: string; isFile: boolean; isFolder: boolean }[] {
  return readdirSync(onDisk(folder), { withFileTypes: true, encoding: 'buffer' })
    .map((entry) => ({ name: fromDisk(entry.name), isFile: entry.isFile(), isFolder: entry.isDirectory() }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

// Glob libraries pass over broken links and unreadable folders in silence, and those must be reported.
function* filesIn(folder: string, enclosing: string[]): Generator<FileTask> {
  const realFolder = realPath(folder);
  if (enclosing.includes(realFolder)) return;
  for (const { name, isFile, isFolder } of entriesOf(folder)) {
    const file = join(folder, name);
    const isPage = PAGE_EXTENSION.test(name);
    if (!isPage && isFile) continue;
    try {
      const stats = statSync(onDisk(file));
      if (stats.isDirectory()) yield* filesIn(file, [...enclosing, realFolder]);
      else if (isPage) yield { file, size: stats.size, ...(!stats.isFile() && { problem: 'not a regular file' }) };
    } catch (error) {
      if (isPage || isFolder) yield { file, size: 0, problem: reasonOf(error) };
    }
  }
}

/** The files that an argument names, with a folder searched recursively. */
export function listFiles(path: string): FileTask[] {
  if (path === STANDARD_INPUT) return [{ file: path, size: 0 }];
  try {
    const stats = statSync(onDisk(path));
    if (!stats.isDirectory()) return [{ file: path, size: stats.size }];
    const files = [...filesIn(path, [])];
    return files.length > 0
      ? files
      : [{ file: path, size: 0, problem: 'the folder has no .html, .htm, .xhtml, .eml, .mht or .mhtml files' }];
  } catch (error) {
    return [{ file: path, size: 0, problem: reasonOf(error) }];
  }
}

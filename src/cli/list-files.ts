import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type FileTask, STANDARD_INPUT } from './job.js';
import { reasonOf } from './system-error.js';

const HTML_NAME = /\.(?:html?|xhtml)$/i;

/** By code unit, so that the order depends on neither the locale nor the file system. */
function byName(a: Dirent, b: Dirent): number {
  return a.name < b.name ? -1 : 1;
}

// Glob libraries pass over broken links and unreadable folders in silence, and those must be reported.
function* filesIn(folder: string, enclosing: string[]): Generator<FileTask> {
  const realPath = realpathSync(folder);
  if (enclosing.includes(realPath)) return;
  for (const entry of readdirSync(folder, { withFileTypes: true }).sort(byName)) {
    const file = join(folder, entry.name);
    const isHtml = HTML_NAME.test(entry.name);
    if (!isHtml && entry.isFile()) continue;
    try {
      const stats = statSync(file);
      if (stats.isDirectory()) yield* filesIn(file, [...enclosing, realPath]);
      else if (isHtml) yield { file, size: stats.size, ...(!stats.isFile() && { problem: 'not a regular file' }) };
    } catch (error) {
      if (isHtml || entry.isDirectory()) yield { file, size: 0, problem: reasonOf(error) };
    }
  }
}

function filesAt(path: string): FileTask[] {
  if (path === STANDARD_INPUT) return [{ file: path, size: 0 }];
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return [{ file: path, size: stats.size }];
    const files = [...filesIn(path, [])];
    return files.length > 0
      ? files
      : [{ file: path, size: 0, problem: 'the folder has no .html, .htm or .xhtml files' }];
  } catch (error) {
    return [{ file: path, size: 0, problem: reasonOf(error) }];
  }
}

/** The files that the arguments name, with folders searched recursively. */
export function listFiles(paths: string[]): FileTask[] {
  return paths.flatMap(filesAt);
}

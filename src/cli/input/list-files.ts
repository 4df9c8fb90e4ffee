// Finds the files that the arguments name. Glob libraries pass over broken links and unreadable folders in silence.
import { readdirSync, statSync } from 'node:fs';
import { basename, extname, join, relative } from 'node:path';
import { destination, exists, fromDisk, inUrl, isInside, onDisk, realPath } from '../file-names.js';
import { type FileTask, type Job, STANDARD_INPUT } from '../job.js';
import { counted, listed, reasonOf } from '../printable.js';

export const PAGE_EXTENSION = /\.(?:html?|xhtml|eml|mht|mhtml)(?:\.gz)?$/i;
export const WARC_EXTENSION = /\.warc(?:\.gz)?$/i;
export const REPORT_EXTENSION = '.report.html';

const NO_PAGES = 'the folder has no .html, .htm, .xhtml, .eml, .mht, .mhtml or .warc files';

export interface Listing {
  files: FileTask[];
  /** The files that are not read because of their names. */
  passedOver: string[];
  /** How many pages are not read because they lie in the output folder. */
  inOutDir: number;
}

/** A file or folder that a search has come to. */
interface Reached {
  path: string;
  /** The same without links. */
  real: string;
  /** The folder that the search started from. */
  argument: string;
  /** The names that lead to it from the argument. */
  route: string[];
  isBehindLink: boolean;
}

/** Sorted by code unit, so that the order depends on neither the locale nor the file system. */
function entriesOf(folder: string): { name: string; isLink: boolean; isFolder: boolean }[] {
  return readdirSync(onDisk(folder), { withFileTypes: true, encoding: 'buffer' })
    .map((entry) => ({ name: fromDisk(entry.name), isLink: entry.isSymbolicLink(), isFolder: entry.isDirectory() }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A mirror such as wget's keeps the query in the name of the file. */
function urlOf(route: string[], baseUrl: string): string | undefined {
  const [, name = '', query = ''] = /^([^?]*)(.*)$/s.exec(route.at(-1)?.replace(/\.gz$/i, '') ?? '') ?? [];
  const path = [...route.slice(0, -1), name].map((part) => inUrl(part.replace(/[%?\\]/g, encodeURIComponent)));
  const folder = baseUrl.replace(/\/?(?:[?#].*)?$/s, '/');
  return URL.parse(`./${path.join('/')}${inUrl(query)}`, folder)?.href;
}

/** A pattern with a slash is for the path below the folder, and any other for the name. */
async function matcherOf(patterns: string[]): Promise<(route: string) => boolean> {
  if (patterns.length === 0) return () => false;
  const { default: picomatch } = await import('picomatch');
  const matchers = patterns.map((glob) => picomatch(glob, { dot: true, nocase: true, basename: !glob.includes('/') }));
  return (route) => matchers.some((matches) => matches(route));
}

/** What an argument names. A pipe has no size, and why a file is missing shows when it is read. */
function namedFile(file: string): FileTask {
  const stats = file === STANDARD_INPUT || !exists(file) ? null : statSync(onDisk(file));
  return { kind: 'file', file, size: stats?.isFile() ? stats.size : 0 };
}

export function listRecordFiles(paths: string[]): Listing {
  return { files: paths.map(namedFile), passedOver: [], inOutDir: 0 };
}

/** The files that the arguments name, with folders searched recursively. */
export async function listFiles(paths: string[], { include = [], outDir, options }: Job): Promise<Listing> {
  const baseUrl = options.baseUrl as string | undefined;
  const found: Listing = { files: [], passedOver: [], inOutDir: 0 };
  const isIncluded = await matcherOf(include);
  const isWanted = (route: string): boolean =>
    PAGE_EXTENSION.test(route) || WARC_EXTENSION.test(route) || isIncluded(route);
  const realOutDir = outDir && destination(outDir);
  const isInOutDir = (real: string): boolean => realOutDir !== undefined && isInside(realOutDir, real);
  const roots = paths.map(destination);
  const reachedByLink = new Set<string>();
  /** How many pages the search has met, read or not. */
  let met = 0;

  function addProblem(file: string, problem: string): void {
    met++;
    found.files.push({ kind: 'file', file, size: 0, problem });
  }

  /** What an argument holds is read under its own name. What only links lead to is read through the first of them. */
  function isRepeat({ real, isBehindLink }: Reached, isFolder: boolean): boolean {
    if (!isBehindLink) return false;
    const holds = (root: string): boolean => isInside(root, real) && (isFolder || isWanted(relative(root, real)));
    if (reachedByLink.has(real) || roots.includes(real) || roots.some(holds)) return true;
    reachedByLink.add(real);
    return false;
  }

  /** A search passes over the output folder, or only over our reports if the argument itself lies in there. */
  function addFile({ path, real, route, argument }: Reached, root: string): void {
    met++;
    const stats = statSync(onDisk(path));
    if (isInOutDir(real) && path.endsWith(REPORT_EXTENSION)) return;
    if (isInOutDir(real) && !isInOutDir(root)) found.inOutDir++;
    else if (!stats.isFile()) addProblem(path, 'not a regular file');
    else
      found.files.push({
        kind: 'file',
        file: path,
        size: stats.size,
        folder: argument,
        url: baseUrl && urlOf(route, baseUrl),
      });
  }

  function addFolder(folder: Reached, root: string): void {
    for (const entry of entriesOf(folder.path)) {
      const path = join(folder.path, entry.name);
      const route = [...folder.route, entry.name];
      const isPage = isWanted(route.join('/'));
      try {
        const real = entry.isLink ? realPath(path) : join(folder.real, entry.name);
        const reached = { ...folder, path, real, route, isBehindLink: folder.isBehindLink || entry.isLink };
        const isFolder = entry.isLink ? statSync(onDisk(path)).isDirectory() : entry.isFolder;
        if ((isFolder || isPage) && isRepeat(reached, isFolder)) met++;
        else if (isFolder) addFolder(reached, root);
        else if (isPage) addFile(reached, root);
        else if (!isInOutDir(real) || isInOutDir(root)) found.passedOver.push(path);
      } catch (error) {
        if (isPage || entry.isFolder) addProblem(path, reasonOf(error));
      }
    }
  }

  for (const path of paths) {
    const before = met;
    try {
      if (path !== STANDARD_INPUT && statSync(onDisk(path)).isDirectory()) {
        addFolder({ path, real: realPath(path), argument: path, route: [], isBehindLink: false }, realPath(path));
        if (met === before) addProblem(path, NO_PAGES);
      } else found.files.push(namedFile(path));
    } catch (error) {
      addProblem(path, reasonOf(error));
    }
  }
  return found;
}

/** Names the commonest extensions, by which a user can tell whether any of the files are pages. */
export function describePassedOver(files: string[]): string {
  const counts = new Map<string, number>();
  for (const file of files) {
    const kind = extname(basename(file).replace(/\?.*/s, '')).toLowerCase() || 'without extension';
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const kinds = [...counts].sort(([, a], [, b]) => b - a).map(([kind, count]) => `${count} ${kind}`);
  return `passed over ${counted(files.length, 'file')} by name (${listed(kinds)}). To read any as pages, use --include GLOB.`;
}

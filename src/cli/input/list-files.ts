// Finds the files that the arguments name. Glob libraries pass over broken links and unreadable folders in silence.
import { readdirSync, statSync } from 'node:fs';
import { basename, extname, join, relative } from 'node:path';
import { destination, exists, fromDisk, inUrl, isInside, onDisk, realPath } from '../file-names.js';
import { type FileTask, type Job, STANDARD_INPUT } from '../job.js';
import { countEach, counted, listed, reasonOf } from '../printable.js';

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

/** The files that the arguments name, with folders searched recursively. */
export async function listFiles(paths: string[], { include = [], outDir, options, jsonl }: Job): Promise<Listing> {
  const baseUrl = options.baseUrl as string | undefined;
  const found: Listing = { files: [], passedOver: [], inOutDir: 0 };
  if (jsonl) return { ...found, files: paths.map(namedFile) };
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
  function isRepeat(real: string, isFolder: boolean): boolean {
    const holds = (root: string): boolean => isInside(root, real) && (isFolder || isWanted(relative(root, real)));
    if (reachedByLink.has(real) || roots.includes(real) || roots.some(holds)) return true;
    reachedByLink.add(real);
    return false;
  }

  /** `root` is the argument without links. The output folder is passed over, unless the argument itself lies in there. */
  function search(argument: string, root: string): void {
    const isOutput = (real: string): boolean => isInOutDir(real) && !isInOutDir(root);

    function addFile(file: string, real: string, route: string[]): void {
      met++;
      const stats = statSync(onDisk(file));
      const url = baseUrl && urlOf(route, baseUrl);
      if (isInOutDir(real) && file.endsWith(REPORT_EXTENSION)) return;
      if (isOutput(real)) found.inOutDir++;
      else if (!stats.isFile()) addProblem(file, 'not a regular file');
      else found.files.push({ kind: 'file', file, size: stats.size, folder: argument, url });
    }

    /** `above` has the names that lead to the folder from the argument. */
    function addFolder(folder: string, realFolder: string, above: string[], isBehindLink: boolean): void {
      for (const entry of entriesOf(folder)) {
        const path = join(folder, entry.name);
        const route = [...above, entry.name];
        const isPage = isWanted(route.join('/'));
        const isLinked = isBehindLink || entry.isLink;
        try {
          const real = entry.isLink ? realPath(path) : join(realFolder, entry.name);
          const isFolder = entry.isLink ? statSync(onDisk(path)).isDirectory() : entry.isFolder;
          if ((isFolder || isPage) && isLinked && isRepeat(real, isFolder)) met++;
          else if (isFolder) addFolder(path, real, route, isLinked);
          else if (isPage) addFile(path, real, route);
          else if (!isOutput(real)) found.passedOver.push(path);
        } catch (error) {
          if (isPage || entry.isFolder) addProblem(path, reasonOf(error));
        }
      }
    }

    const before = met;
    addFolder(argument, root, [], false);
    if (met === before) addProblem(argument, NO_PAGES);
  }

  for (const path of paths) {
    try {
      if (path !== STANDARD_INPUT && statSync(onDisk(path)).isDirectory()) search(path, realPath(path));
      else found.files.push(namedFile(path));
    } catch (error) {
      addProblem(path, reasonOf(error));
    }
  }
  return found;
}

/** Names the commonest extensions, by which a user can tell whether any of the files are pages. */
export function describePassedOver(files: string[]): string {
  const kindOf = (file: string): string => extname(basename(file).replace(/\?.*/s, '')) || 'without extension';
  const counts = countEach(files.map((file) => kindOf(file).toLowerCase()));
  const kinds = [...counts].sort(([, a], [, b]) => b - a).map(([kind, count]) => `${count} ${kind}`);
  return `passed over ${counted(files.length, 'file')} by name (${listed(kinds)}). To read any as pages, use --include GLOB.`;
}

// Finds the files that the arguments name. Glob libraries pass over broken links and unreadable folders in silence.
import { readdirSync, statSync } from 'node:fs';
import { basename, extname, join, relative } from 'node:path';
import { fromDisk, inUrl, onDisk, realPath } from '../file-names.js';
import { type FileTask, STANDARD_INPUT } from '../job.js';
import { destination, isInside } from '../paths.js';
import { counted, reasonOf } from '../printable.js';

export const PAGE_EXTENSION = /\.(?:html?|xhtml|eml|mht|mhtml)(?:\.gz)?$/i;
export const WARC_EXTENSION = /\.warc(?:\.gz)?$/i;
export const REPORT_EXTENSION = '.report.html';

const NO_PAGES = 'the folder has no .html, .htm, .xhtml, .eml, .mht, .mhtml or .warc files';
const MOST_KINDS_NAMED = 5;

interface SearchOptions {
  include: string[];
  baseUrl: string | undefined;
  outDir: string | undefined;
}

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

class Search implements Listing {
  readonly files: FileTask[] = [];
  readonly passedOver: string[] = [];
  inOutDir = 0;
  /** The arguments, without links. */
  private readonly roots: string[];
  private readonly outDir: string | undefined;
  private readonly reachedByLink = new Set<string>();
  /** How many pages the search has met, read or not. */
  private met = 0;

  constructor(
    paths: string[],
    private readonly options: SearchOptions,
    private readonly isIncluded: (route: string) => boolean,
  ) {
    this.roots = paths.map(destination);
    this.outDir = options.outDir && destination(options.outDir);
    for (const path of paths) this.addArgument(path);
  }

  private addArgument(path: string): void {
    try {
      const stats = path === STANDARD_INPUT ? null : statSync(onDisk(path));
      if (!stats?.isDirectory()) {
        this.files.push({ kind: 'file', file: path, size: stats?.isFile() ? stats.size : 0 });
        return;
      }
      const before = this.met;
      const real = realPath(path);
      this.addFolder({ path, real, route: [], isBehindLink: false }, real);
      if (this.met === before) this.addProblem(path, NO_PAGES);
    } catch (error) {
      this.addProblem(path, reasonOf(error));
    }
  }

  private addProblem(file: string, problem: string): void {
    this.met++;
    this.files.push({ kind: 'file', file, size: 0, problem });
  }

  private isWanted(route: string): boolean {
    return PAGE_EXTENSION.test(route) || WARC_EXTENSION.test(route) || this.isIncluded(route);
  }

  /** What an argument holds is read under its own name. What only links lead to is read through the first of them. */
  private isRepeat({ real, isBehindLink }: Reached, isFolder: boolean): boolean {
    if (!isBehindLink) return false;
    const holds = (root: string): boolean => isInside(root, real) && (isFolder || this.isWanted(relative(root, real)));
    if (this.reachedByLink.has(real) || this.roots.includes(real) || this.roots.some(holds)) return true;
    this.reachedByLink.add(real);
    return false;
  }

  private addFolder(folder: Reached, root: string): void {
    for (const entry of entriesOf(folder.path)) {
      const path = join(folder.path, entry.name);
      const route = [...folder.route, entry.name];
      const isWanted = this.isWanted(route.join('/'));
      try {
        const real = entry.isLink ? realPath(path) : join(folder.real, entry.name);
        const place = { path, real, route, isBehindLink: folder.isBehindLink || entry.isLink };
        const isFolder = entry.isLink ? statSync(onDisk(path)).isDirectory() : entry.isFolder;
        if ((isFolder || isWanted) && this.isRepeat(place, isFolder)) this.met++;
        else if (isFolder) this.addFolder(place, root);
        else if (isWanted) this.addFile(place, root);
        else if (!this.isInOutDir(real) || this.isInOutDir(root)) this.passedOver.push(path);
      } catch (error) {
        if (isWanted || entry.isFolder) this.addProblem(path, reasonOf(error));
      }
    }
  }

  private isInOutDir(real: string): boolean {
    return this.outDir !== undefined && isInside(this.outDir, real);
  }

  /** A search passes over the output folder, or only over our reports if the argument itself lies in there. */
  private addFile({ path, real, route }: Reached, root: string): void {
    this.met++;
    const stats = statSync(onDisk(path));
    const { baseUrl } = this.options;
    const isInOutDir = this.isInOutDir(real);
    if (isInOutDir && path.endsWith(REPORT_EXTENSION)) return;
    if (isInOutDir && !this.isInOutDir(root)) this.inOutDir++;
    else if (!stats.isFile()) this.addProblem(path, 'not a regular file');
    else this.files.push({ kind: 'file', file: path, size: stats.size, url: baseUrl && urlOf(route, baseUrl) });
  }
}

/** A pattern with a slash is for the path below the folder, and any other for the name. */
async function matcherOf(patterns: string[]): Promise<(route: string) => boolean> {
  if (patterns.length === 0) return () => false;
  const { default: picomatch } = await import('picomatch');
  const matchers = patterns.map((glob) => picomatch(glob, { dot: true, nocase: true, basename: !glob.includes('/') }));
  return (route) => matchers.some((matches) => matches(route));
}

/** The files that the arguments name, with folders searched recursively. */
export async function listFiles(paths: string[], options: SearchOptions): Promise<Listing> {
  return new Search(paths, options, await matcherOf(options.include));
}

/** Names the commonest extensions, by which a user can tell whether any of the files are pages. */
export function describePassedOver(files: string[]): string {
  const counts = new Map<string, number>();
  for (const file of files) {
    const kind = extname(basename(file).replace(/\?.*/s, '')).toLowerCase() || 'without extension';
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  const kinds = [...counts].sort(([, a], [, b]) => b - a).map(([kind, count]) => `${count} ${kind}`);
  const named = kinds.slice(0, MOST_KINDS_NAMED).join(', ') + (kinds.length > MOST_KINDS_NAMED ? ' and others' : '');
  return `passed over ${counted(files.length, 'file')} by name (${named}). To read any as pages, use --include GLOB.`;
}

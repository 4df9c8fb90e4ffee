// On Linux a file's name is any bytes. In a name that is not UTF-8, we hold each byte above 127 as a lone surrogate.
import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { STANDARD_INPUT } from './job.js';

const FIRST_STAND_IN = 0xdc00;
const STAND_IN = /([\udc80-\udcff])/gu;
const OWN_ARGUMENTS = '/proc/self/cmdline';

export function fromDisk(path: Buffer): string {
  if (isUtf8(path)) return path.toString();
  const standIn = (byte: string): string => String.fromCharCode(FIRST_STAND_IN + byte.charCodeAt(0));
  return path.toString('latin1').replace(/[\x80-\xff]/g, standIn);
}

/** The path for people to read, with such bytes taken as Latin-1. */
export function shownName(path: string): string {
  return path.replace(STAND_IN, (standIn) => String.fromCharCode(standIn.charCodeAt(0) - FIRST_STAND_IN));
}

/** The path for node:fs. */
export function onDisk(path: string): string | Buffer {
  if (path.isWellFormed()) return path;
  const parts = path.split(STAND_IN);
  return Buffer.concat(parts.map((part, index) => Buffer.from(part, index % 2 === 0 ? 'utf8' : 'latin1')));
}

/** A part of a name for a URL: such bytes are escaped, and so is what the URL parser would drop or cut at. */
export function inUrl(name: string): string {
  const escaped = (standIn: string): string =>
    `%${(standIn.charCodeAt(0) - FIRST_STAND_IN).toString(16).toUpperCase()}`;
  return name.replace(STAND_IN, escaped).replace(/[#\s]/g, encodeURIComponent);
}

export function realPath(path: string): string {
  return fromDisk(realpathSync.native(onDisk(path), 'buffer'));
}

/** Node puts U+FFFD in place of such bytes in `process.argv`, but Linux still has them. */
export function commandLine(): string[] {
  const args = process.argv.slice(2);
  if (!args.some((arg) => arg.includes('\ufffd')) || !existsSync(OWN_ARGUMENTS)) return args;
  const raw = readFileSync(OWN_ARGUMENTS, 'latin1').split('\0');
  return raw.slice(-1 - args.length, -1).map((arg) => fromDisk(Buffer.from(arg, 'latin1')));
}

export function exists(path: string): boolean {
  return existsSync(onDisk(path));
}

export function isPipe(path: string): boolean {
  const stats = exists(path) ? statSync(onDisk(path)) : null;
  return path === STANDARD_INPUT || (stats !== null && !stats.isFile() && !stats.isDirectory());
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

// Names the outputs. A name that several inputs could claim goes to none of them, so it cannot pass between them.
import { basename, dirname, extname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { onDisk } from '../file-names.js';
import { PAGE_EXTENSION, WARC_EXTENSION } from '../input/list-files.js';
import { exists, folded } from '../paths.js';
import { warn } from './streams.js';

const LONGEST_NAME = 255;

/** A name that is too long for file systems is cut, and told from others by a checksum. */
function withExtension(path: string, extension: string): string {
  const fits = (name: string): boolean => Buffer.byteLength(onDisk(name + extension)) <= LONGEST_NAME;
  const name = basename(path);
  if (fits(name)) return path + extension;
  const mark = `~${crc32(onDisk(name)).toString(16)}`;
  const kept = [...name];
  while (!fits(kept.join('') + mark)) kept.pop();
  return join(dirname(path), kept.join('') + mark + extension);
}

function shortName(path: string, extension: string): string {
  const own = (PAGE_EXTENSION.exec(path) ?? WARC_EXTENSION.exec(path))?.[0] ?? extname(path);
  return withExtension(path.slice(0, path.length - own.length), extension);
}

/** The output for each of `mirrors`, which are the inputs' paths moved to the output folder. None is in `reserved`. */
export function nameOutputs(
  mirrors: string[],
  extensionOf: (mirror: string) => string,
  reserved: string[],
): Map<string, string> {
  const taken = new Set(reserved.map(folded));
  const claims = new Map<string, number>();
  for (const mirror of new Set(mirrors)) {
    const key = folded(shortName(mirror, extensionOf(mirror)));
    claims.set(key, (claims.get(key) ?? 0) + 1);
  }

  function nameOf(mirror: string): string {
    const extension = extensionOf(mirror);
    const short = shortName(mirror, extension);
    const isFree = (name: string): boolean => !taken.has(folded(name)) && (name === short || !claims.has(folded(name)));
    const isShared = claims.get(folded(short)) !== 1;
    let long = withExtension(mirror, extension);
    // The long name of an earlier run is kept, also when its rival has gone.
    const hadLongName = isFree(long) && exists(long);
    if (!isShared && !hadLongName && isFree(short)) return short;
    for (let number = 2; !isFree(long); number++) long = withExtension(`${mirror}.${number}`, extension);
    if (isShared && !hadLongName && exists(short))
      warn(`${short} has several sources now and is left as it is: see ${long}`);
    return long;
  }

  const names = new Map<string, string>();
  for (const mirror of new Set(mirrors)) {
    const name = nameOf(mirror);
    taken.add(folded(name));
    names.set(mirror, name);
  }
  return names;
}

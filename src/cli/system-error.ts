import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../errors.js';

/** The reason in plain words, without the code and path that Node puts around it. */
export function reasonOf(error: unknown): string {
  const errno = (error as NodeJS.ErrnoException | null)?.errno;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? messageOf(error);
}

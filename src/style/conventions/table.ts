import { memoize } from '../../text/memoize.js';
import type { Convention } from './convention.js';
import { Conventions } from './lookup.js';
import { MAIL_CONVENTIONS } from './mail.js';
import { GUTTER_CELL, PAGE_CONVENTIONS } from './pages.js';
import { REPLY_CONVENTIONS } from './replies.js';

/** An email has many cells, and no line numbers in them. */
function mailTable(): Convention[] {
  return [...PAGE_CONVENTIONS.filter((row) => row !== GUTTER_CELL), ...MAIL_CONVENTIONS, ...REPLY_CONVENTIONS];
}

/** The table of conventions, indexed at first use. */
export const conventionsFor: (medium: 'page' | 'email') => Conventions = memoize(
  (medium) => new Conventions(medium === 'email' ? mailTable() : PAGE_CONVENTIONS),
);

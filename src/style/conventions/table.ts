import { memoize } from '../../text/memoize.js';
import type { Convention } from './convention.js';
import { Conventions } from './lookup.js';
import { MAIL_CONVENTIONS } from './mail.js';
import { PAGE_CONVENTIONS } from './pages.js';
import { REPLY_CONVENTIONS } from './replies.js';

/** An email has many cells, and no line numbers in them. */
const NOT_IN_MAIL = 'line numbers in a cell';

function mailTable(): Convention[] {
  return [...PAGE_CONVENTIONS.filter(([source]) => source !== NOT_IN_MAIL), ...MAIL_CONVENTIONS, ...REPLY_CONVENTIONS];
}

/** The table of conventions, indexed at first use. */
export const conventionsFor: (medium: 'page' | 'email') => Conventions = memoize(
  (medium) => new Conventions(medium === 'email' ? mailTable() : PAGE_CONVENTIONS),
);

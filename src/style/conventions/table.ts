import { memoize } from '../../text/memoize.js';
import type { Convention } from './convention.js';
import { Conventions } from './lookup.js';
import { MAIL_CONVENTIONS } from './mail.js';
import { PAGE_CONVENTIONS } from './pages.js';
import { REPLY_CONVENTIONS } from './replies.js';

/** Nothing hidden in an email can be opened, and its many cells hold no line numbers. */
const NOT_IN_MAIL = ['accordions, and pages that wait for a script', 'line numbers in a cell'];

function mailTable(): Convention[] {
  return [
    ...PAGE_CONVENTIONS.filter(([source]) => !NOT_IN_MAIL.includes(source)),
    ...MAIL_CONVENTIONS,
    ...REPLY_CONVENTIONS,
  ];
}

/** The table of conventions, indexed at first use. */
export const conventionsFor: (medium: 'page' | 'email') => Conventions = memoize(
  (medium) => new Conventions(medium === 'email' ? mailTable() : PAGE_CONVENTIONS),
);

import { memoize } from '../../text/memoize.js';
import { Conventions } from './lookup.js';
import { MAIL_CONVENTIONS } from './mail.js';
import { PAGE_CONVENTIONS } from './pages.js';

/** The table of conventions, indexed at first use. */
export const conventionsFor: (medium: 'page' | 'email') => Conventions = memoize(
  (medium) => new Conventions(medium === 'email' ? [...PAGE_CONVENTIONS, ...MAIL_CONVENTIONS] : PAGE_CONVENTIONS),
);

import { mainContentOf } from './content/main-content.js';
import { asList } from './options/rules.js';
import type { TextSettings } from './options/types.js';
import { type LoadExtras, parse, styledPage } from './styled-page.js';
import { findRoots } from './walk/scope.js';
import type { Page } from './walk/walk.js';

const NO_EXTRAS: LoadExtras = {};

/** The first half of every function: checks and parses the input, and settles what of it is read. */
export function loadPage(html: string, settings: TextSettings, extras = NO_EXTRAS): Page {
  const page = styledPage(parse(html, settings, extras), settings, extras.medium);
  const roots = asList(settings.root);
  if (roots.length > 0) page.roots = findRoots(page, roots);
  return settings.content === 'main' ? mainContentOf(page, settings) : page;
}

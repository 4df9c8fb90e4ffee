import { findRoots } from '../core/layout/scope.js';
import type { Page } from '../core/layout/walk.js';
import { asList } from '../core/options/rules.js';
import type { TextSettings } from '../core/options/types.js';
import { type LoadExtras, parse, styledPage } from '../core/styled-page.js';
import { mainContentOf } from '../page/content/main-content.js';

/** The first half of every function: checks and parses the input, and settles what of it is read. */
export function loadPage(html: string, settings: TextSettings, extras: LoadExtras = {}): Page {
  const page = styledPage(parse(html, settings, extras), settings, extras.medium);
  const roots = asList(settings.root);
  if (roots.length > 0) page.roots = findRoots(page, roots, settings);
  return settings.content === 'main' ? mainContentOf(page, settings) : page;
}

import { findClutter } from './content/clutter.js';
import { PlaintreeError } from './errors.js';
import { checkString } from './options/check.js';
import { asList } from './options/rules.js';
import type { TextSettings } from './options/types.js';
import { DocumentParser, type ParseRules } from './parse/document-parser.js';
import { Styles, swallowsText } from './style/styles.js';
import { exclusionTest, Roots } from './walk/scope.js';
import type { Page } from './walk/walk.js';

export interface LoadExtras extends Pick<ParseRules, 'onMarkup' | 'withoutFastLane'> {
  isEmail?: boolean;
  needsEveryElement?: boolean;
}

const NO_EXTRAS: LoadExtras = {};

/** The first half of every function: checks and parses the input, ready for the walker. */
export function loadPage(html: string, settings: TextSettings, extras = NO_EXTRAS): Page {
  checkString(html);
  if (html.length > settings.maxInputLength) {
    throw new PlaintreeError(
      'INPUT_TOO_LONG',
      `The input has ${html.length} characters, over the limit of ${settings.maxInputLength}. Split it, or raise the maxInputLength option.`,
    );
  }
  const isEmail = extras.isEmail === true;
  const roots = asList(settings.root);
  const excluded = asList(settings.exclude);
  const matchesElements =
    roots.length > 0 || excluded.length > 0 || settings.stylesheets || settings.content === 'main';
  const document = new DocumentParser(html, {
    maxNodes: settings.maxNodes,
    needsEveryElement: extras.needsEveryElement === true || isEmail || matchesElements || settings.links !== 'text',
    unwrapsCdata: settings.cdata === 'unwrap',
    readsPlaceholders: isEmail,
    swallowsText,
    onMarkup: extras.onMarkup,
    withoutFastLane: extras.withoutFastLane,
  }).parse();
  const page: Page = {
    document,
    styles: new Styles(document, {
      keepsHidden: settings.hidden === 'keep',
      readsStylesheets: settings.stylesheets,
      hidesClipped: isEmail,
    }),
    roots: roots.length === 0 ? null : new Roots(document, roots),
    isExcluded: exclusionTest(excluded),
    clutter: null,
  };
  return settings.content === 'main' ? { ...page, clutter: findClutter(page, settings) } : page;
}

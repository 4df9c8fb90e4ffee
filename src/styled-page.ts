import { PlaintreeError } from './errors.js';
import { layOut } from './layout/builder.js';
import { checkString } from './options/check.js';
import { asList } from './options/rules.js';
import type { TextSettings } from './options/types.js';
import type { Attributes } from './parse/attributes.js';
import { DocumentParser, type ParseRules } from './parse/document-parser.js';
import { sieveFor } from './parse/sieve.js';
import type { Document, Element } from './parse/tree.js';
import { conventionsFor } from './style/conventions/table.js';
import { hidesText, swallowsText } from './style/hiding.js';
import { Styles } from './style/styles.js';
import { UserRules } from './style/user-rules.js';
import { exclusionTest } from './walk/scope.js';
import type { Page } from './walk/walk.js';

export interface LoadExtras extends Pick<ParseRules, 'onMarkup' | 'withoutFastLane'> {
  isEmail?: boolean;
}

const SIEVE = sieveFor(['hidden', 'popover', 'colspan', 'rowspan'], new Map());

function maySelectorHide(attributes: Attributes): boolean {
  return attributes.has('class') || attributes.has('id') || hidesText(attributes);
}

export function parse(html: string, settings: TextSettings, extras: LoadExtras): Document {
  checkString(html);
  if (html.length > settings.maxInputLength) {
    throw new PlaintreeError(
      'INPUT_TOO_LONG',
      `The input has ${html.length} characters, over the limit of ${settings.maxInputLength}. Split it, or raise the maxInputLength option.`,
    );
  }
  const usesSelectors = settings.stylesheets || settings.exclude.length > 0 || settings.rules.length > 0;
  return new DocumentParser(html, {
    maxNodes: settings.maxNodes,
    unwrapsCdata: settings.cdata === 'unwrap',
    readsPlaceholders: extras.isEmail === true,
    sieve: SIEVE,
    swallowsText,
    mayHide: usesSelectors ? maySelectorHide : hidesText,
    onMarkup: extras.onMarkup,
    withoutFastLane: extras.withoutFastLane,
  }).parse();
}

export function styledPage(document: Document, settings: TextSettings, isEmail: boolean): Page {
  const { rules } = settings;
  const styles = new Styles(document, {
    conventions: conventionsFor(isEmail ? 'email' : 'page'),
    userRules: rules.length === 0 ? null : new UserRules(document, rules, textReader(document, settings, isEmail)),
    keepsHidden: settings.hidden === 'keep',
    readsStylesheets: settings.stylesheets,
    isEmail,
  });
  return {
    document,
    styles,
    roots: null,
    isExcluded: exclusionTest(asList(settings.exclude)),
    clutter: null,
    confidence: null,
  };
}

/** Gives a `replace` function its element's text, as it would be without any rule. */
function textReader(document: Document, settings: TextSettings, isEmail: boolean): (element: Element) => string {
  const plain = { ...settings, rules: [], links: 'text' } as const;
  let page: Page | undefined;
  return (element) => {
    page ??= styledPage(document, plain, isEmail);
    return layOut({ ...page, document: { ...document, root: element } }, plain).text;
  };
}

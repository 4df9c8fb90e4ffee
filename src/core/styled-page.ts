import { PAGE } from './conventions/pages.js';
import { compileSelector } from './css/selectors.js';
import { PlaintreeError } from './errors.js';
import { layOut } from './layout/builder.js';
import type { Page } from './layout/walk.js';
import { checkString } from './options/check.js';
import { asList } from './options/rules.js';
import type { TextSettings } from './options/types.js';
import { type Markup, Scanner } from './parse/scanner.js';
import type { Document, Element } from './parse/tree.js';
import { type Medium, Styles } from './style/styles.js';
import { UserRules } from './style/user-rules.js';

export interface LoadExtras {
  onMarkup?: (markup: Markup) => void;
  medium?: Medium;
}

export function parse(html: string, settings: TextSettings, extras: LoadExtras): Document {
  checkString(html);
  if (html.length > settings.maxInputLength) {
    throw new PlaintreeError(
      'INPUT_TOO_LONG',
      `The input has ${html.length} characters, over the limit of ${settings.maxInputLength}. Split it, or raise the maxInputLength option.`,
    );
  }
  return new Scanner(html, {
    maxNodes: settings.maxNodes,
    unwrapsCdata: settings.cdata === 'unwrap',
    readsPlaceholders: extras.medium?.readsPlaceholders === true,
    onMarkup: extras.onMarkup,
    keepsTree: true,
  }).parse();
}

export function styledPage(document: Document, settings: TextSettings, medium = PAGE): Page {
  const { rules } = settings;
  const excluded = asList(settings.exclude);
  const userRules =
    rules.length === 0
      ? null
      : new UserRules(document, rules, medium.properties, textReader(document, settings, medium));
  return {
    document,
    styles: new Styles(document, medium, userRules, settings),
    boxes: new Array(document.elementCount),
    roots: null,
    isExcluded: excluded.length === 0 ? null : compileSelector(excluded.join(',')),
    clutter: null,
    confidence: null,
  };
}

/** Gives a `replace` function its element's text, as it would be without any rule. */
function textReader(document: Document, settings: TextSettings, medium: Medium): (element: Element) => string {
  const plain = { ...settings, rules: [], links: 'text' } as const;
  let page: Page | undefined;
  return (element) => {
    page ??= styledPage(document, plain, medium);
    return layOut({ ...page, document: { ...document, root: element } }, plain).text;
  };
}

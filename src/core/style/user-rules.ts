import type { Meaning } from '../conventions/convention.js';
import { type Properties, readDeclarations } from '../css/declarations.js';
import { RULE_PROPERTIES } from '../css/properties.js';
import { matchSelectors } from '../css/selectors.js';
import type { Style } from '../css/style.js';
import { invalidOption } from '../options/check.js';
import type { ElementRule } from '../options/types.js';
import type { Document, Element } from '../parse/tree.js';
import { remembered } from '../text/memoize.js';

/** What all the rules that match one element say together. */
export interface Ruling {
  meaning: Meaning;
  style: Partial<Style>;
}

function styleOf(css: string, properties: Properties): Partial<Style> {
  const declarations = [properties, RULE_PROPERTIES].flatMap((each) => readDeclarations(css, each));
  declarations.sort((a, b) => Number(a.isImportant) - Number(b.isImportant));
  return Object.fromEntries(declarations.map(({ key, value }) => [key, value]));
}

/** The `rules` option, matched against one document. */
export class UserRules {
  private readonly matches: Map<Element, ElementRule[]>;
  /** A `replace` function is called once for each element, however often the page is walked. */
  private readonly rulings = new Map<Element, Ruling>();

  constructor(
    document: Document,
    rules: readonly ElementRule[],
    private readonly properties: Properties,
    private readonly textOf: (element: Element) => string,
  ) {
    this.matches = matchSelectors(document, rules);
  }

  rulingFor(element: Element): Ruling | undefined {
    const rules = this.matches.get(element);
    return rules && remembered(this.rulings, element, () => this.merge(element, rules));
  }

  /** The elements that a rule reads as this tag, in source order. */
  readAs(tag: string): Element[] {
    const found = [...this.matches].filter(([, rules]) => rules.findLast(({ as }) => as)?.as?.toLowerCase() === tag);
    return found.map(([element]) => element).sort((a, b) => a.start - b.start);
  }

  private merge(element: Element, rules: ElementRule[]): Ruling {
    const all: Partial<ElementRule> = {};
    const style: Partial<Style> = {};
    for (const rule of rules) {
      Object.assign(all, Object.fromEntries(Object.entries(rule).filter(([, value]) => value !== undefined)));
      if (rule.style !== undefined) Object.assign(style, styleOf(rule.style, this.properties));
    }
    const { as, table, before, after, replace } = all;
    const replacement = typeof replace === 'function' ? this.call(replace, element) : replace;
    return { style, meaning: { as: as?.toLowerCase(), isData: table && table === 'data', before, after, replacement } };
  }

  private call(replace: Exclude<ElementRule['replace'], string | undefined>, element: Element): string | undefined {
    const { textOf } = this;
    const result: unknown = replace({
      name: element.name,
      attributes: element.attributes.toRecord(),
      get text(): string {
        return textOf(element);
      },
    });
    if (result === undefined || typeof result === 'string') return result;
    throw invalidOption(
      `A rule's replace function must return a string or undefined, but gave ${typeof result} for <${element.name}>.`,
    );
  }
}

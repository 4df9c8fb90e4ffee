import { maskOf } from '../parse/attributes.js';
import type { Document, Element } from '../parse/tree.js';
import { DeclarationList, Declared } from './cascade.js';
import { bearsOn, type Properties } from './declarations.js';
import { unlessTooComplex } from './limits.js';
import { type Hiding, shownNames } from './shown-names.js';
import { type Cascade, Concern, NO_STYLE, type Style } from './style.js';
import { matchStylesheets, type SheetMatches, sheetsByScope } from './stylesheet.js';

const STYLE = maskOf('style');
const NAMES = maskOf('class', 'id');
/** Children and reopened elements can ask about one style any number of times, so a longer one is read once. */
const LONGEST_TESTED = 1024;

/** What a document's own CSS, inline and in stylesheets, says about each element. */
export class DocumentCss implements Cascade {
  private readonly properties: Properties;
  private readonly sheets: SheetMatches | null = null;
  /** Pages repeat the same few styles. */
  private inlineStyles: Map<string, Declared> | null = null;
  private twin: DocumentCss | null = null;
  private readonly shown: Partial<Record<Hiding, Set<string>>> = {};

  constructor(
    private readonly document: Document,
    private readonly readsStylesheets: boolean,
    medium: { properties: Properties; isSelfContained: boolean },
  ) {
    this.properties = medium.properties;
    if (!readsStylesheets) return;
    const match = (): SheetMatches => matchStylesheets(document, this.properties);
    // Whoever receives a message cannot mend its CSS, and without stylesheets no text is lost.
    this.sheets = medium.isSelfContained ? unlessTooComplex(match) : match();
  }

  /** `NO_STYLE` where nothing bears on the concern, and otherwise all of its style. */
  styleOf(element: Element, concern = Concern.All): Style {
    const { attributes } = element;
    const matched = this.sheets?.[element.index] ?? null;
    const css = attributes.mayHave(STYLE) ? attributes.get('style') : undefined;
    const isMatched = matched?.bearsOn(concern) === true;
    if (css === undefined) return isMatched ? matched.style : NO_STYLE;
    const isBorne = isMatched || css.length > LONGEST_TESTED || bearsOn(css, concern, this.properties);
    return isBorne ? this.withInline(css, matched).style : NO_STYLE;
  }

  writtenValue(element: Element, property: string): string | undefined {
    const matched = this.sheets?.[element.index] ?? null;
    const css = element.attributes.get('style');
    return (css === undefined ? matched : this.withInline(css, matched))?.writtenValue(property);
  }

  /** The same with the stylesheets read, which takes time once. Sheets that are past a limit count as none. */
  withSheets(): DocumentCss {
    if (this.readsStylesheets) return this;
    this.twin ??= new DocumentCss(this.document, true, { properties: this.properties, isSelfContained: true });
    return this.twin;
  }

  /** Whether a rule that names a hidden element's tag, id or one of its classes may show it. It reads no stylesheet. */
  mayBeShown({ name: tag, attributes }: Element, hiding: Hiding): boolean {
    if (hiding === 'attribute' && !attributes.mayHave(NAMES)) return false;
    this.shown[hiding] ??= shownNames([...sheetsByScope(this.document).values()].flat(), hiding);
    const names = this.shown[hiding];
    const isNamed = (name: string): boolean => names.has(name.toLowerCase());
    if (names.size === 0) return false;
    return ['*', tag, `#${attributes.get('id')}`, ...attributes.classList().map((name) => `.${name}`)].some(isNamed);
  }

  private withInline(css: string, matched: Declared | null): Declared {
    this.inlineStyles ??= new Map();
    const known = this.inlineStyles.get(css);
    if (known?.weaker === matched) return known;
    const declared = new Declared(known?.list ?? new DeclarationList(css, this.properties), matched);
    this.inlineStyles.set(css, declared);
    return declared;
  }
}

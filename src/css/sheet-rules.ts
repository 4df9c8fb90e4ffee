// Collects the rules of stylesheets that hold on a desktop. Nothing here depends on the document.
import { type BlockReader, readBlocks } from './blocks.js';
import { holdsOnDesktop, isSupported } from './conditions.js';
import type { Declarations } from './declarations.js';
import { Layer } from './layers.js';
import type { Spend } from './relations.js';
import { SelectorList } from './sheet-selectors.js';
import { masked, splitList } from './syntax.js';

export interface SheetRule {
  readonly selectors: SelectorList;
  readonly layer: Layer;
  /** Whether it holds only on some screens. */
  readonly isResponsive: boolean;
  readonly css: string;
  /** What `css` says. Undefined until the rule could match in some document. */
  declarations: Declarations | undefined;
}

const AT_RULE = /^@(media|supports|layer)(?![\w-])([\s\S]*)/i;
/** Rules nest deeper than this only where closing braces are missing, and then they match nothing. */
const DEEPEST_NESTING = 8;

/** Where a block stands. */
interface Place {
  layer: Layer;
  /** Those of the style rule that it is, or is within. */
  selectors: SelectorList | null;
  /** How many style rules it is within. */
  depth: number;
  isResponsive: boolean;
}

class Block implements BlockReader {
  constructor(
    private readonly rules: SheetRule[],
    private readonly spend: Spend,
    private readonly place: Place,
  ) {}

  get holdsDeclarations(): boolean {
    return this.place.selectors !== null;
  }

  readDeclarations(css: string): void {
    if (!css.includes(':')) return;
    const { selectors, layer, isResponsive } = this.place;
    this.rules.push({ selectors: selectors as SelectorList, layer, isResponsive, css, declarations: undefined });
  }

  readStatement(prelude: string): void {
    const [, name, names = ''] = AT_RULE.exec(prelude) ?? [];
    if (name?.toLowerCase() === 'layer') for (const path of splitList(names)) this.place.layer.named(path);
  }

  enter(prelude: string): Block | null {
    if (prelude[0] === '@') return this.enterAtRule(prelude);
    const { layer, selectors, depth, isResponsive } = this.place;
    if (depth === DEEPEST_NESTING) return null;
    const written = splitList(prelude);
    const sources = selectors === null ? written : this.resolve(written, selectors);
    if (sources.length === 0) return null;
    return this.inner({ layer, selectors: new SelectorList(sources), depth: depth + 1, isResponsive });
  }

  private inner(place: Place): Block {
    return new Block(this.rules, this.spend, place);
  }

  private enterAtRule(prelude: string): Block | null {
    const [, name, rest = ''] = AT_RULE.exec(prelude) ?? [];
    switch (name?.toLowerCase()) {
      case 'media':
        return holdsOnDesktop(rest)
          ? this.inner({ ...this.place, isResponsive: this.place.isResponsive || rest.includes('(') })
          : null;
      case 'supports':
        return isSupported(rest.toLowerCase()) ? this : null;
      case 'layer':
        return this.inner({ ...this.place, layer: this.place.layer.named(rest.trim()) });
      default:
        return null;
    }
  }

  /** Spells out the selectors of a nested rule, in which `&` stands for those of this one. */
  private resolve(nested: string[], selectors: SelectorList): string[] {
    if (nested.includes('')) return [];
    const outer = selectors.read().map(({ source }) => source);
    if (outer.length === 0) return [];
    const parent = `:is(${outer.join()})`;
    return nested.map((source) => {
      const mask = masked(source);
      const ampersands = mask.split('&').length - 1;
      this.spend(parent.length * (ampersands + 1));
      const resolved = source.replace(/&/g, (char, index) => (mask[index] === '&' ? parent : char));
      return ampersands === 0 || /^[>+~]/.test(source) ? `${parent} ${resolved}` : resolved;
    });
  }
}

/** In source order, with their layers ranked. */
export function readRules(sheets: string[], spend: Spend): SheetRule[] {
  const rules: SheetRule[] = [];
  const outermost = new Layer();
  for (const css of sheets)
    readBlocks(css, new Block(rules, spend, { layer: outermost, selectors: null, depth: 0, isResponsive: false }));
  outermost.rankAll();
  return rules;
}

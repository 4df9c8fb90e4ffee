// Collects the rules of a document's stylesheets that hold on any screen, could match, and set something we read.
import { type BlockReader, readBlocks } from './blocks.js';
import { isEveryScreen, isSupported } from './conditions.js';
import type { Declarations } from './declarations.js';
import { Layer } from './layers.js';
import type { SheetSelector, SheetSelectors } from './sheet-selectors.js';
import { masked, splitList } from './syntax.js';

export interface SheetRule {
  selector: SheetSelector;
  declarations: Declarations;
  layer: Layer;
}

const AT_RULE = /^@(media|supports|layer)(?![\w-])([\s\S]*)/i;

class Block implements BlockReader {
  private read: SheetSelector[] | undefined;

  constructor(
    private readonly rules: SheetRule[],
    private readonly selectors: SheetSelectors,
    private readonly layer: Layer,
    /** The selectors of the style rule that this block is, or is within. */
    private readonly sources: string[] | null,
  ) {}

  get holdsDeclarations(): boolean {
    return this.sources !== null;
  }

  readDeclarations(css: string): void {
    const declarations = this.selectors.readerFor(this.sources ?? [])(css);
    if (declarations === null) return;
    for (const selector of this.readSelectors()) {
      this.selectors.spend(selector.source.length);
      this.rules.push({ selector, declarations, layer: this.layer });
    }
  }

  readStatement(prelude: string): void {
    const [, name, names = ''] = AT_RULE.exec(prelude) ?? [];
    if (name?.toLowerCase() === 'layer') for (const path of splitList(names)) this.layer.named(path);
  }

  enter(prelude: string): Block | null {
    if (prelude[0] === '@') return this.enterAtRule(prelude);
    const written = splitList(prelude);
    const sources = this.sources === null ? written : this.resolve(written);
    if (!sources.some((source) => this.selectors.mayMatch(source))) return null;
    return new Block(this.rules, this.selectors, this.layer, sources);
  }

  private enterAtRule(prelude: string): Block | null {
    const [, name, rest = ''] = AT_RULE.exec(prelude) ?? [];
    switch (name?.toLowerCase()) {
      case 'media':
        return isEveryScreen(rest) ? this : null;
      case 'supports':
        return isSupported(rest.toLowerCase()) ? this : null;
      case 'layer':
        this.selectors.spend(this.sources?.join().length ?? 0);
        return new Block(this.rules, this.selectors, this.layer.named(rest.trim()), this.sources);
      default:
        return null;
    }
  }

  /** One selector that cannot be read spoils the whole list. */
  private readSelectors(): SheetSelector[] {
    if (this.read === undefined) {
      const read = (this.sources ?? []).map((source) => this.selectors.read(source));
      this.read = read.every((selector) => selector !== null) ? read : [];
    }
    return this.read;
  }

  /** Spells out the selectors of a nested rule, in which `&` stands for those of this one. */
  private resolve(nested: string[]): string[] {
    const outer = this.readSelectors().map(({ source }) => source);
    if (outer.length === 0 || nested.includes('')) return [];
    const parent = `:is(${outer.join()})`;
    return nested.map((source) => {
      const mask = masked(source);
      const ampersands = mask.split('&').length - 1;
      this.selectors.spend(parent.length * (ampersands + 1));
      const resolved = source.replace(/&/g, (char, index) => (mask[index] === '&' ? parent : char));
      return ampersands === 0 || /^[>+~]/.test(source) ? `${parent} ${resolved}` : resolved;
    });
  }
}

/** In source order, with their layers ranked. */
export function readRules(sheets: string[], selectors: SheetSelectors): SheetRule[] {
  const rules: SheetRule[] = [];
  const outermost = new Layer();
  for (const css of sheets) readBlocks(css, new Block(rules, selectors, outermost, null));
  outermost.rankAll();
  return rules;
}

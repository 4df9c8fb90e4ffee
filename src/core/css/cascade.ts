// Settles which of several declarations wins.
import { bearsOn, type Declaration, type Declarations, type Properties, readDeclarations } from './declarations.js';
import { readValues, type WrittenValues } from './inline-styles.js';
import { type Concern, NO_STYLE, Style } from './style.js';

/** The body of a rule, or a `style` attribute. It is read only when its declarations are asked for. */
export class DeclarationList {
  private read: Declarations | null = null;
  private written: WrittenValues | null = null;
  /** By `Concern`, what the search has found. */
  private readonly borne: (boolean | undefined)[] = [];

  constructor(
    private readonly css: string,
    private readonly properties: Properties,
  ) {}

  get declarations(): Declarations {
    this.read ??= readDeclarations(this.css, this.properties);
    return this.read;
  }

  get values(): WrittenValues {
    this.written ??= readValues(this.css);
    return this.written;
  }

  bearsOn(concern: Concern): boolean {
    this.borne[concern] ??= bearsOn(this.css, concern, this.properties);
    return this.borne[concern];
  }

  /** What is read already needs no quick test. */
  filter(test: (declaration: Declaration) => boolean): DeclarationList {
    const list = new DeclarationList(this.css, this.properties);
    list.read = this.declarations.filter(test);
    list.borne.push(...this.properties.signs.map(() => true));
    return list;
  }
}

/** The lists of declarations that apply to an element, from the strongest down. Elements that have the same share one. */
export class Declared {
  private cascaded: Style | null = null;
  private lastStronger: Declared | null = null;

  constructor(
    readonly list: DeclarationList,
    readonly weaker: Declared | null,
  ) {}

  /** The values that win. */
  get style(): Style {
    this.cascaded ??= this.cascade();
    return this.cascaded;
  }

  bearsOn(concern: Concern): boolean {
    for (let each: Declared | null = this; each !== null; each = each.weaker) {
      if (each.list.bearsOn(concern)) return true;
    }
    return false;
  }

  writtenValue(property: string): string | undefined {
    let strongest: string | undefined;
    for (let each: Declared | null = this; each !== null; each = each.weaker) {
      const written = each.list.values.get(property);
      if (written?.isImportant) return written.value;
      strongest ??= written?.value;
    }
    return strongest;
  }

  /** These, under a stronger list. */
  under(list: DeclarationList): Declared {
    if (list === this.list) return this;
    if (this.lastStronger?.list !== list) this.lastStronger = new Declared(list, this);
    return this.lastStronger;
  }

  private cascade(): Style {
    const lists: DeclarationList[] = [];
    for (let each: Declared | null = this; each !== null; each = each.weaker) {
      if (each.list.declarations.length > 0) lists.push(each.list);
    }
    if (lists.length === 0) return NO_STYLE;
    const style: Record<keyof Style, unknown> = new Style();
    const important: Declaration[] = [];
    for (const { declarations } of lists.reverse()) {
      for (const declaration of declarations) {
        if (declaration.isImportant) important.push(declaration);
        else style[declaration.key] = declaration.value;
      }
    }
    for (const { key, value } of important) style[key] = value;
    return style as Style;
  }
}

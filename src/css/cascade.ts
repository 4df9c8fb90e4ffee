// Settles which of several declarations wins.
import type { Declarations } from './declarations.js';
import { NO_STYLE, Style } from './style.js';

/** The lists of declarations that apply to an element, from the strongest down. Elements that have the same share one. */
export class Declared {
  private cascaded: Style | null = null;
  private lastStronger: Declared | null = null;

  constructor(
    readonly declarations: Declarations,
    readonly weaker: Declared | null,
  ) {}

  /** The values that win. */
  get style(): Style {
    this.cascaded ??= this.cascade();
    return this.cascaded;
  }

  /** These, under a stronger list. */
  under(declarations: Declarations): Declared {
    if (declarations === this.declarations) return this;
    if (this.lastStronger?.declarations !== declarations) this.lastStronger = new Declared(declarations, this);
    return this.lastStronger;
  }

  private cascade(): Style {
    const lists: Declarations[] = [];
    for (let each: Declared | null = this; each !== null; each = each.weaker) {
      if (each.declarations.length > 0) lists.push(each.declarations);
    }
    if (lists.length === 0) return NO_STYLE;
    const style = new Style();
    if (assign(style, lists, false)) assign(style, lists, true);
    return style;
  }
}

/** Returns whether there are declarations of the other priority. */
function assign(style: Record<keyof Style, unknown>, strongestFirst: Declarations[], important: boolean): boolean {
  let hasOthers = false;
  for (let index = strongestFirst.length - 1; index >= 0; index--) {
    for (const { key, value, isImportant } of strongestFirst[index] as Declarations) {
      if (isImportant === important) style[key] = value;
      else hasOthers = true;
    }
  }
  return hasOthers;
}

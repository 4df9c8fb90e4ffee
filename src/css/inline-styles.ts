import type { Element } from '../parse/tree.js';
import { detach } from '../text/detach.js';
import { memoize } from '../text/memoize.js';
import { cascade, type Declarations, NO_STYLE, type Reader, type Style } from './declarations.js';
import { blankOpaqueParts, readMailDeclarations } from './readers.js';

export interface InlineStyle {
  declarations: Declarations | null;
  style: Style;
}

const LONGEST_REMEMBERED = 1000;

function readInline(css: string, read: Reader): InlineStyle {
  const declarations = read(css);
  return { declarations, style: declarations === null ? NO_STYLE : cascade([declarations]) };
}

/** Most templates have their CSS inlined, and are sent many times. */
const remembered = /* @__PURE__ */ memoize((css) => readInline(css, readMailDeclarations));

/** One document's `style` attributes. Pages repeat the same few, and reopened elements repeat long ones. */
export class InlineStyles {
  private readonly known = new Map<string, InlineStyle>();

  constructor(private readonly read: Reader) {}

  get(css: string): InlineStyle {
    let inline = this.known.get(css);
    if (inline === undefined) {
      const remembers = this.read === readMailDeclarations && css.length <= LONGEST_REMEMBERED;
      inline = remembers ? remembered(detach(css)) : readInline(css, this.read);
      this.known.set(css, inline);
    }
    return inline;
  }
}

/** The value of any property in the element's own `style`, in lower case. For what `Style` has no fact. */
export function inlineValue({ attributes }: Element, property: string): string | undefined {
  const declarations = blankOpaqueParts(attributes.get('style') ?? '')
    .toLowerCase()
    .split(';');
  const last = declarations.map((each) => each.split(':')).findLast(([name]) => name?.trim() === property);
  return last?.slice(1).join(':').replace(/!.*/, '').trim().replace(/\s+/g, ' ');
}

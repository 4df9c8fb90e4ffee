// Decides what an element is, from four sources in rising order: its tag, the conventions, CSS and the user's rules.

import type { Conventions } from '../conventions/lookup.js';
import type { Properties } from '../css/declarations.js';
import { DocumentCss } from '../css/document-css.js';
import { NO_STYLE, type Style } from '../css/style.js';
import type { TextSettings } from '../options/types.js';
import { type Attributes, maskOf } from '../parse/attributes.js';
import { shortText } from '../parse/short-text.js';
import type { Document, Element } from '../parse/tree.js';
import { Box, Contents, Display, DROPPED } from './box.js';
import { withMeaning, withRuling } from './meaning.js';
import { concernOf, restyle } from './restyle.js';
import { htmlBox, tagBox } from './tag-boxes.js';
import type { Ruling, UserRules } from './user-rules.js';

/** All that differs from one kind of document to another, such as a page and an email. */
export interface Medium {
  conventions: Conventions;
  /** The CSS properties that bear on its text. */
  properties: Properties;
  /** Whether it runs no script and loads no stylesheet, so that what it hides stays hidden. */
  isSelfContained: boolean;
  /** Whether it may be a template, in which a placeholder such as `{{ name }}` is kept whole. */
  readsPlaceholders: boolean;
  /** How the `nbsp: 'space'` option reads no-break spaces. People type them for indents and blank lines. */
  nbsp: 'space' | 'typed';
  /** Its own ways to hide an element, besides those of any document. */
  hides: ((name: string, style: Style) => boolean) | null;
  /** What else a style means in it. `flexStyle` is the parent's, where that is a flex or grid container. */
  restyle: ((element: Element, box: Box, style: Style, flexStyle: Style | null) => Box) | null;
  /** The form in which a link's URL is printed, or null if its reader cannot use it. */
  printedUrl(url: string): string | null;
}

/** What these hold is no text, but a rule can put some in their place. */
const EMBEDS = /^(?:iframe|video|audio|canvas)$/;
const EMBED = /* @__PURE__ */ new Box({ display: Display.Spaced });

const STREAMED_BY_REACT = /(?:^|[^A-Z])S:[\da-f]+$/;
const HIDING_ATTRIBUTES = maskOf('hidden', 'popover');

/** Whether the element takes no room at all. */
function isHidden(name: string, attributes: Attributes, { display }: Style): boolean {
  if (display !== undefined && display !== 'revert') return display === 'none';
  if (name === 'dialog' && !attributes.has('open')) return true;
  if (!attributes.mayHave(HIDING_ATTRIBUTES)) return false;
  if (!attributes.has('hidden')) return name !== 'dialog' && attributes.has('popover');
  if (STREAMED_BY_REACT.test(attributes.get('id') ?? '')) return false;
  return attributes.get('hidden')?.toLowerCase() !== 'until-found';
}

/** Works out how each element of one document is shown. */
export class Styles {
  readonly css: DocumentCss;

  constructor(
    readonly document: Document,
    readonly medium: Medium,
    readonly userRules: UserRules | null,
    private readonly settings: TextSettings,
  ) {
    this.css = new DocumentCss(document, settings.stylesheets, medium);
  }

  boxOf(element: Element, parent: Box): Box {
    const tag = tagBox(element);
    const concern = concernOf(element, tag, parent);
    let style = this.css.styleOf(element, concern);
    const meaning = this.medium.conventions.meaningOf(element, tag, parent, style, this.css);
    const ruling = this.userRules?.rulingFor(element);
    if (ruling !== undefined) {
      const isStoodFor = ruling.meaning.replacement && EMBEDS.test(element.name);
      const ruled = withRuling(isStoodFor ? EMBED : tag, meaning, ruling);
      if (ruled === DROPPED || ruling.style.display === 'none') return DROPPED;
      return this.shownBox(element, ruled, this.styleOf(element), parent, ruling);
    }
    const own = meaning === null ? tag : withMeaning(tag, meaning);
    if (own === DROPPED || meaning?.isControl) return own;
    if (own !== tag && concernOf(element, own, parent) !== concern) style = this.css.styleOf(element);
    const isPlain = style === NO_STYLE && parent.isNeutral && !isHidden(element.name, element.attributes, style);
    return isPlain ? own : this.shownBox(element, own, style, parent, undefined);
  }

  /** All that CSS and the user's rules say about the element itself. */
  styleOf(element: Element, css = this.css): Style {
    const style = css.styleOf(element);
    const ruling = this.userRules?.rulingFor(element);
    return ruling === undefined ? style : { ...style, ...ruling.style };
  }

  /** A page's own stylesheets can show text even where they are not read. That is slow, so they are asked last. */
  private shownBox(element: Element, own: Box, style: Style, parent: Box, ruling: Ruling | undefined): Box {
    const box = this.styledBox(element, own, style, parent, ruling);
    if (box.isLegible || this.settings.stylesheets || shortText(element, 0) === '') return box;
    const isInline = style.display === 'none' || style.isVisible === false;
    const hiding = isInline ? 'inline' : box === DROPPED ? 'attribute' : 'inherited';
    if (!box.isShrunk && !this.css.mayBeShown(element, hiding)) return box;
    const shown = this.styledBox(element, own, this.styleOf(element, this.css.withSheets()), parent, ruling);
    return shown.isLegible ? shown : box;
  }

  private styledBox(element: Element, own: Box, style: Style, parent: Box, ruling: Ruling | undefined): Box {
    const { name, attributes } = element;
    const { medium } = this;
    const keepsHidden = this.settings.hidden === 'keep';
    // An animation is about to fade in what `visibility` hides.
    const isVisible = style.isAnimated ? style.isVisible || undefined : style.isVisible;
    const takesNoRoom = isHidden(name, attributes, style) || medium.hides?.(name, style);
    const isShownAnyway =
      keepsHidden || ((takesNoRoom || isVisible === false) && this.opens(element, style, parent, ruling));
    if (takesNoRoom && !isShownAnyway) return DROPPED;
    if (style === NO_STYLE && parent.isNeutral) return own;
    const isSeen = ruling?.style.isVisible ?? (isShownAnyway ? parent.isVisible : (isVisible ?? parent.isVisible));
    const box = restyle(element, own, style, parent, isSeen, !keepsHidden && this.isShrunk(element, style, parent));
    if (medium.restyle === null) return box;
    const flexStyle = parent.contents === Contents.Blocks ? this.css.styleOf(element.parent as Element) : null;
    return medium.restyle(element, box, style, flexStyle);
  }

  /** Whether a script or a reader is about to show what is hidden. */
  private opens(element: Element, style: Style, parent: Box, ruling: Ruling | undefined): boolean {
    if (element.name === 'body' || element.name === 'html') return true;
    if (ruling?.meaning.as !== undefined || element.first === null) return false;
    const { conventions, isSelfContained } = this.medium;
    if (conventions.meaningOf(element, tagBox(element), parent, style, this.css)?.opens) return true;
    return !isSelfContained && conventions.opens(element, parent, this.css);
  }

  private isShrunk({ name, attributes }: Element, style: Style, parent: Box): boolean {
    if (name === 'body' || name === 'html') return false;
    const { fontSize } = style;
    const { isSelfContained } = this.medium;
    if (fontSize === 'relative') return parent.isShrunk;
    if (fontSize !== undefined || !parent.isShrunk)
      return fontSize === 'zero' || (fontSize === 'tiny' && isSelfContained);
    if (name === 'table' || name === 'button' || (name === 'font' && attributes.has('size'))) return false;
    // A page's container has no font size to close the gaps between its children, which a stylesheet gives their own.
    return isSelfContained || (htmlBox(name).display === Display.Inline && name !== 'a' && !attributes.has('class'));
  }
}

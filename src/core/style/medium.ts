import type { Conventions } from '../conventions/lookup.js';
import type { Properties } from '../css/declarations.js';
import type { Style } from '../css/style.js';
import type { Element } from '../parse/tree.js';
import type { Box } from './box.js';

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

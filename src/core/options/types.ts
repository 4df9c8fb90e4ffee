/** What a `replace` function is told. */
export interface RuleElement {
  /** The tag's name. */
  name: string;
  attributes: Record<string, string>;
  /** What the element would give. */
  readonly text: string;
}

/** How to read the elements that a selector matches. Where several rules match, the later one wins, field by field. */
export interface ElementRule {
  selector: string;
  /** Read the element as this tag. `'span'` means nothing special. */
  as?: string | undefined;
  /** CSS declarations, as if inline and `!important`. */
  style?: string | undefined;
  /** Settles whether a table holds data or only lays the page out. */
  table?: 'data' | 'layout' | undefined;
  /** Text that hugs the element's text, and is left out when it has none. */
  before?: string | undefined;
  after?: string | undefined;
  /** Text in place of the contents. A function can return `undefined` to keep them. */
  replace?: string | ((element: RuleElement) => string | undefined) | undefined;
}

/** The options of `toText`. Every other function that reads HTML takes them too. */
export interface TextOptions {
  /** What to read: a selector, or a list tried in order. Default: the whole document. */
  root?: string | readonly string[] | undefined;
  /** What to leave out: a selector or a list. */
  exclude?: string | readonly string[] | undefined;
  /** `'main'` reads only what the page is about. Default: `'all'`. */
  content?: 'all' | 'main' | undefined;
  /** With `content: 'main'`: keep more (`'recall'`) or less (`'precision'`) of what is doubtful. Default: `'balance'`. */
  favor?: 'balance' | 'recall' | 'precision' | undefined;
  /** Your own reading of some elements. It beats the page's styles and the conventions. */
  rules?: readonly ElementRule[] | undefined;
  /** `'keep'` reads hidden content too. Default: `'drop'`. */
  hidden?: 'drop' | 'keep' | undefined;
  /** Let `<style>` elements hide and lay out text, as inline styles do. Default: `false`, but `true` for email. */
  stylesheets?: boolean | undefined;
  /** `'none'` leaves alt text out. Default: `'alt'`, but `'none'` for counts and excerpts. */
  images?: 'alt' | 'none' | undefined;
  /** `'inline'` gives `text [url]` and `'footnote'` gives `text [1]`. Default: `'text'`, but `'inline'` for email and Markdown. */
  links?: 'text' | 'inline' | 'footnote' | undefined;
  /** What stands around an inline URL, except in Markdown. Default: `['[', ']']`. */
  linkBrackets?: readonly [string, string] | undefined;
  /** The absolute URL that relative links resolve against, together with `<base href>`. */
  baseUrl?: string | undefined;
  /** Gets each link's resolved URL, and returns the one to use or `null` for none. */
  rewriteUrl?: ((url: string) => string | null) | undefined;
  /** `'loose'` puts a blank line between items. Default: `'tight'`. */
  lists?: 'tight' | 'loose' | undefined;
  /** What stands between table cells. Default: a tab, but aligned columns for email. */
  cellSeparator?: string | undefined;
  /** `'keep'` leaves no-break spaces as they are. Default: `'space'`. */
  nbsp?: 'space' | 'keep' | undefined;
  /** `'unwrap'` reads the contents of CDATA sections as HTML. Default: `'drop'`. */
  cdata?: 'drop' | 'unwrap' | undefined;
  /** The longest input, in characters. Default: 50,000,000. */
  maxInputLength?: number | undefined;
  /** The most elements and text runs. Default: 2,000,000. */
  maxNodes?: number | undefined;
}

/** Options that have been checked and filled in. */
export type Settings<Options> = { readonly [Name in keyof Options]-?: Exclude<Options[Name], undefined> };

export type TextSettings = Settings<TextOptions>;

// The parts of a record that describe a page.

/** What a page says about itself. What it does not say is null. */
export interface Metadata {
  /** The `title` element, or else `og:title`. */
  title: string | null;
  lang: string | null;
  description: string | null;
  /** The page's own title, without the site's name. */
  headline: string | null;
  authors: string[];
  /** `YYYY-MM-DD`, the day as the page states it. */
  published: string | null;
  modified: string | null;
  siteName: string | null;
  canonical: string | null;
  image: string | null;
  /** Whether `<meta name="robots">` says `noindex` or `none`. */
  noindex: boolean;
}

/** A heading and the text up to the next heading of any level. */
export interface Section {
  /** Empty for the text before the first heading. */
  heading: string;
  /** 1 to 6, or 0 for the text before the first heading. */
  level: number;
  /** The headings above it, then its own. */
  path: string[];
  /** The id that links to it, if the page has one. */
  anchor: string | null;
  /** Where it starts in `text`, heading included. */
  start: number;
  end: number;
}

/** A link and the stretch of `text` that it covers. */
export interface Link {
  text: string;
  href: string;
  /** Whether its `rel` says `nofollow`. */
  nofollow: boolean;
  start: number;
  end: number;
}

/** A table of data, and the stretch of `text` that it covers. */
export interface Table {
  caption: string | null;
  /** One for each column, with stacked headers joined by a space. */
  header: string[] | null;
  /** A cell that spans others is repeated in each. */
  rows: string[][];
  start: number;
  end: number;
}

/** A picture of the page. */
export interface Image {
  /** Its real address, also where it loads lazily. */
  url: string;
  /** Empty if it has none. */
  alt: string;
  caption: string | null;
}

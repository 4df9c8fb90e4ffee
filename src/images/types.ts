/** A picture of the page. */
export interface Image {
  /** Its real address, also where it loads lazily. */
  url: string;
  /** Empty if it has none. */
  alt: string;
  caption: string | null;
}

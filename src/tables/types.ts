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

// Finds the conventions whose marks an element has. Most elements have none, which is learnt without making a string.
import { NO_STYLE, type Style } from '../css/style.js';
import type { Attributes } from '../parse/attributes.js';
import { TagTable } from '../parse/tag-names.js';
import type { Element } from '../parse/tree.js';
import { ANY_VALUE, WordFilter } from '../parse/word-filter.js';

const TAG_MARK = /^[a-z][a-z\d:-]*$/;
const CLASS_MARK = /^\.([\w-]+)$/;
/** The words of `class` have their own form, and `style` is read through its facts. */
const ATTRIBUTE_MARK = /^\[(?!(?:class|style)[=\]])([a-z][a-z\d:-]*)(?:=([\w:-]+))?\]$/;
const FACT_MARK = /^\{(\w+)\}$/;

/** Undefined for none, as on most elements. */
type Rows<Row> = readonly Row[] | undefined;

interface AttributeMark<Row> {
  name: string;
  word: string;
  rows: readonly Row[];
}

function file<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  lists.set(key, [...(lists.get(key) ?? []), value]);
}

/** The rows, followed by those of the others that they lack. */
function including<Row>(rows: Rows<Row>, others: readonly Row[]): readonly Row[] {
  return rows === undefined ? others : rows.concat(others.filter((row) => !rows.includes(row)));
}

export class MarkIndex<Row> {
  readonly whenHidden: Row[] = [];
  private readonly tagRows = new Map<string, Row[]>();
  private readonly marksByKey = new Map<number, AttributeMark<Row>[]>();
  private readonly factRows: [fact: keyof Style, rows: Row[]][] = [];
  private readonly tags: TagTable<Row[]>;
  private readonly filter = new WordFilter();
  /** Elements that the parser has reopened share their attributes, which may be long. */
  private readonly shared = new WeakMap<Attributes, Rows<Row>>();
  private readonly inOrder: (a: Row, b: Row) => number;

  constructor(table: readonly Row[], marksOf: (row: Row) => string) {
    this.inOrder = (a, b) => table.indexOf(a) - table.indexOf(b);
    for (const row of table) for (const mark of marksOf(row).split(/\s+/)) this.add(mark, row);
    this.tags = new TagTable(this.tagRows);
  }

  byTag({ tag }: Element): Rows<Row> {
    return this.tags.get(tag);
  }

  /** The rows for its tag, and then those for its attributes and style in the table's order. */
  rowsFor(element: Element, style: Style): Rows<Row> {
    const { attributes } = element;
    let others = attributes.isShared ? this.byShared(attributes) : this.byAttributes(attributes);
    if (style !== NO_STYLE) for (const [fact, rows] of this.factRows) if (style[fact]) others = including(others, rows);
    return others === undefined ? this.byTag(element) : including(this.byTag(element), others.toSorted(this.inOrder));
  }

  private byShared(attributes: Attributes): Rows<Row> {
    if (!this.shared.has(attributes)) this.shared.set(attributes, this.byAttributes(attributes));
    return this.shared.get(attributes);
  }

  private byAttributes(attributes: Attributes): Rows<Row> {
    const keys = attributes.keysIn(this.filter);
    if (keys === null) return undefined;
    let found: Rows<Row>;
    for (const key of keys) {
      for (const { name, word, rows } of this.marksByKey.get(key) ?? []) {
        if (word === ANY_VALUE ? attributes.has(name) : attributes.hasWord(name, word)) found = including(found, rows);
      }
    }
    return found;
  }

  private add(mark: string, row: Row): void {
    const className = CLASS_MARK.exec(mark)?.[1];
    const [, name, word = ANY_VALUE] = className ? [mark, 'class', className] : (ATTRIBUTE_MARK.exec(mark) ?? []);
    const fact = FACT_MARK.exec(mark)?.[1];
    if (name !== undefined) file(this.marksByKey, this.filter.add(name, word), { name, word, rows: [row] });
    else if (fact !== undefined && fact in NO_STYLE) this.factRows.push([fact as keyof Style, [row]]);
    else if (TAG_MARK.test(mark)) file(this.tagRows, mark, row);
    else if (mark === ':hidden') this.whenHidden.push(row);
    else throw new Error(`No element can match the mark ${JSON.stringify(mark)}.`);
  }
}

// Finds the rows of the table that bear on an element. Most elements have none, and learning that cuts no string.
import { NO_STYLE, type Style } from '../../css/style.js';
import { type Attributes, maskOf, wordsOf } from '../../parse/attributes.js';
import { TagTable } from '../../parse/tag-names.js';
import type { Element } from '../../parse/tree.js';
import { NameTable } from '../../text/name-table.js';

const TAG_MARK = /^[a-z][a-z\d:-]*$/;
const CLASS_MARK = /^\.([\w-]+)$/;
/** The words of `class` have their own form, and `style` is read through its facts. */
const ATTRIBUTE_MARK = /^\[(?!(?:class|style)[=\]])([a-z][a-z\d:-]*)(?:=([\w:-]+))?\]$/;
const FACT_MARK = /^\{(\w+)\}$/;
const NONE: readonly never[] = [];

/** The rows for one attribute: for any value, and for each word of it. */
class AttributeRows<Row> {
  readonly forAny: Row[] = [];
  readonly byWord = new Map<string, Row[]>();
  readonly mask = maskOf(this.name);

  constructor(readonly name: string) {}

  addTo(found: Row[], value: string): void {
    for (const row of this.forAny) found.push(row);
    if (this.byWord.size === 0) return;
    for (const word of wordsOf(value)) {
      for (const row of this.byWord.get(word) ?? NONE) if (!found.includes(row)) found.push(row);
    }
  }
}

function file<Key, Row>(rows: Map<Key, Row[]>, key: Key, row: Row): void {
  rows.set(key, [...(rows.get(key) ?? NONE), row]);
}

export class MarkIndex<Row> {
  readonly whenHidden: Row[] = [];
  private readonly tagRows = new Map<string, Row[]>();
  private readonly attributeRows: AttributeRows<Row>[] = [];
  private readonly factRows = new Map<keyof Style, Row[]>();
  private readonly tags: TagTable<Row[]>;
  private readonly attributeFilter: NameTable<NameTable<unknown> | null>;
  /** Elements that the parser has reopened share their attributes, which may be long. */
  private readonly shared = new WeakMap<Attributes, readonly Row[]>();

  constructor(
    private readonly table: readonly Row[],
    marksOf: (row: Row) => string,
  ) {
    for (const row of table) for (const mark of marksOf(row).split(/\s+/)) this.add(mark, row);
    this.tags = new TagTable(this.tagRows);
    this.attributeFilter = new NameTable(
      this.attributeRows.map(({ name, forAny, byWord }) => [name, forAny.length > 0 ? null : new NameTable(byWord)]),
    );
  }

  byTag({ tag }: Element): readonly Row[] {
    return this.tags.get(tag) ?? NONE;
  }

  /** The rows for its tag, and then those for its attributes and style in the table's order. */
  rowsFor(element: Element, style: Style): readonly Row[] {
    const byTag = this.byTag(element);
    const byAttribute = this.byAttributes(element.attributes);
    const byFact = style === NO_STYLE ? NONE : this.byFacts(style);
    return byAttribute === NONE && byFact === NONE ? byTag : this.joined(byTag, [...byAttribute, ...byFact]);
  }

  private joined(byTag: readonly Row[], others: Row[]): readonly Row[] {
    if (byTag === NONE && others.length === 1) return others;
    others.sort((a, b) => this.table.indexOf(a) - this.table.indexOf(b));
    return [...new Set([...byTag, ...others])];
  }

  private add(mark: string, row: Row): void {
    const className = CLASS_MARK.exec(mark)?.[1];
    const [, attribute, word] =
      className === undefined ? (ATTRIBUTE_MARK.exec(mark) ?? []) : [mark, 'class', className];
    const fact = FACT_MARK.exec(mark)?.[1];
    if (attribute !== undefined) {
      const rows = this.attributeRows.find(({ name }) => name === attribute) ?? new AttributeRows<Row>(attribute);
      if (!this.attributeRows.includes(rows)) this.attributeRows.push(rows);
      if (word === undefined) rows.forAny.push(row);
      else file(rows.byWord, word, row);
    } else if (fact !== undefined && fact in NO_STYLE) file(this.factRows, fact as keyof Style, row);
    else if (TAG_MARK.test(mark)) file(this.tagRows, mark, row);
    else if (mark === ':hidden') this.whenHidden.push(row);
    else throw new Error(`No element can match the mark ${JSON.stringify(mark)}.`);
  }

  private byAttributes(attributes: Attributes): readonly Row[] {
    if (!attributes.isShared) return attributes.mayMatch(this.attributeFilter) ? this.search(attributes) : NONE;
    const rows = this.shared.get(attributes) ?? this.search(attributes);
    this.shared.set(attributes, rows);
    return rows;
  }

  private search(attributes: Attributes): readonly Row[] {
    const found: Row[] = [];
    for (const rows of this.attributeRows) {
      const value = attributes.mayHave(rows.mask) ? attributes.get(rows.name) : undefined;
      if (value !== undefined) rows.addTo(found, value);
    }
    return found.length === 0 ? NONE : found;
  }

  private byFacts(style: Style): readonly Row[] {
    let found: readonly Row[] = NONE;
    for (const [fact, rows] of this.factRows) if (style[fact]) found = [...found, ...rows];
    return found;
  }
}

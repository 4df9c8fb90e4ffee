// Finds the rows of the table that bear on an element. Most elements have none, and learning that cuts no string.
import { NO_STYLE, type Style } from '../../css/style.js';
import { type Attributes, maskOf, wordsOf } from '../../parse/attributes.js';
import { TagTable } from '../../parse/tag-names.js';
import type { Element } from '../../parse/tree.js';
import { fingerprintAt, HashFilter, hashOf } from '../../text/name-table.js';

const TAG_MARK = /^[a-z][a-z\d:-]*$/;
const CLASS_MARK = /^\.([\w-]+)$/;
/** The words of `class` have their own form, and `style` is read through its facts. */
const ATTRIBUTE_MARK = /^\[(?!(?:class|style)[=\]])([a-z][a-z\d:-]*)(?:=([\w:-]+))?\]$/;
const FACT_MARK = /^\{(\w+)\}$/;
const ANY_VALUE = '';

function file<Key, Row>(rows: Map<Key, Row[]>, key: Key, row: Row): void {
  rows.set(key, [...(rows.get(key) ?? []), row]);
}

/** The rows, followed by those of the others that they lack. */
function including<Row>(rows: readonly Row[] | undefined, others: readonly Row[]): readonly Row[] {
  return rows === undefined ? others : rows.concat(others.filter((row) => !rows.includes(row)));
}

/** The rows for one attribute, by the word that they want in its value. */
interface AttributeRows<Row> {
  name: string;
  mask: number;
  byWord: Map<string, Row[]>;
}

export class MarkIndex<Row> {
  readonly whenHidden: Row[] = [];
  private readonly tagRows = new Map<string, Row[]>();
  private readonly attributeRows: AttributeRows<Row>[] = [];
  private readonly factRows = new Map<keyof Style, Row[]>();
  private readonly tags: TagTable<Row[]>;
  private readonly facts: (keyof Style)[];
  private readonly classes: HashFilter;
  private readonly names: HashFilter;
  /** Elements that the parser has reopened share their attributes, which may be long. */
  private readonly shared = new WeakMap<Attributes, readonly Row[] | undefined>();

  constructor(
    private readonly table: readonly Row[],
    marksOf: (row: Row) => string,
  ) {
    for (const row of table) for (const mark of marksOf(row).split(/\s+/)) this.add(mark, row);
    this.tags = new TagTable(this.tagRows);
    this.facts = [...this.factRows.keys()];
    this.classes = new HashFilter([...this.rowsOfAttribute('class').keys()].map(hashOf));
    this.names = new HashFilter(this.attributeRows.map(({ name }) => fingerprintAt(name, 0, name.length)));
  }

  byTag({ tag }: Element): readonly Row[] | undefined {
    return this.tags.get(tag);
  }

  /** The rows for its tag, and then those for its attributes and style in the table's order. Undefined for none. */
  rowsFor(element: Element, style: Style): readonly Row[] | undefined {
    const { attributes } = element;
    const byAttribute = attributes.mayMatch(this.names, this.classes) ? this.byAttributes(attributes) : undefined;
    const others = style === NO_STYLE ? byAttribute : this.withFacts(byAttribute, style);
    return others === undefined ? this.byTag(element) : this.joined(this.byTag(element), others);
  }

  private joined(byTag: readonly Row[] | undefined, others: readonly Row[]): readonly Row[] {
    if (byTag === undefined && others.length === 1) return others;
    const inOrder = others.toSorted((a, b) => this.table.indexOf(a) - this.table.indexOf(b));
    return including(byTag, inOrder);
  }

  private byAttributes(attributes: Attributes): readonly Row[] | undefined {
    if (attributes.isShared && this.shared.has(attributes)) return this.shared.get(attributes);
    let found: readonly Row[] | undefined;
    for (const { name, mask, byWord } of this.attributeRows) {
      const value = attributes.mayHave(mask) ? attributes.get(name) : undefined;
      if (value === undefined) continue;
      for (const word of [ANY_VALUE, ...wordsOf(value)]) {
        const rows = byWord.get(word);
        if (rows !== undefined) found = including(found, rows);
      }
    }
    if (attributes.isShared) this.shared.set(attributes, found);
    return found;
  }

  private withFacts(rows: readonly Row[] | undefined, style: Style): readonly Row[] | undefined {
    let found = rows;
    for (const fact of this.facts) if (style[fact]) found = including(found, this.factRows.get(fact) as Row[]);
    return found;
  }

  private rowsOfAttribute(name: string): Map<string, Row[]> {
    const rows = this.attributeRows.find((each) => each.name === name) ?? {
      name,
      mask: maskOf(name),
      byWord: new Map(),
    };
    if (!this.attributeRows.includes(rows)) this.attributeRows.push(rows);
    return rows.byWord;
  }

  private add(mark: string, row: Row): void {
    const className = CLASS_MARK.exec(mark)?.[1];
    const [, attribute, word = ANY_VALUE] = ATTRIBUTE_MARK.exec(mark) ?? [];
    const fact = FACT_MARK.exec(mark)?.[1];
    if (className !== undefined) file(this.rowsOfAttribute('class'), className, row);
    else if (attribute !== undefined) file(this.rowsOfAttribute(attribute), word, row);
    else if (fact !== undefined && fact in NO_STYLE) file(this.factRows, fact as keyof Style, row);
    else if (TAG_MARK.test(mark)) file(this.tagRows, mark, row);
    else if (mark === ':hidden') this.whenHidden.push(row);
    else throw new Error(`No element can match the mark ${JSON.stringify(mark)}.`);
  }
}

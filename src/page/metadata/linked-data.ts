// Reads schema.org data to a fixed depth, so that no nesting or cycle of references can cost more than its size.
import { decodeHTML } from 'entities/decode';
import type { Element } from '../../core/parse/tree.js';
import { firstOf, LONGEST_SOURCE, shortField } from './field-text.js';
import { jsonLdSources, mended, parseJsonLd } from './json-ld.js';

type Thing = Record<string, unknown>;

const MOST_CHARACTERS = 500_000;
const MOST_VALUES = 100;
const MOST_STEPS_TO_A_TEXT = 3;
/** Breadcrumbs, offers and the like are most of all JSON-LD, and are not worth parsing. */
const MENTIONS_A_FIELD =
  /headline|author|creator|date[PMC]|uploadDate|publisher|image|Web[Ss]ite|Person|Organization|Article|Posting|QAPage/;

/** The types that can stand for the page itself, best first. */
const PAGE_TYPES = [
  /(?:Article|Posting|Report)\b/i,
  /(?:Recipe|HowTo|Question|Episode|CreativeWork|Blog|Course|Dataset|Thesis)\b/,
  /Page\b/i,
  /(?:Product|Review|VideoObject)\b/,
];
/** These are as often a small part of a page, as are the articles of a listing. */
const PART_TYPES = /(?:Review|VideoObject)$/;
const FEWEST_IN_A_LISTING = 3;

function isThing(value: unknown): value is Thing {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value.slice(0, MOST_VALUES) : [value];
}

/** The value of `@type`, as one string. */
export function typesOf(type: unknown): string {
  return typeof type === 'string' ? type : `${listOf(type).filter((name) => typeof name === 'string')}`;
}

function thingsIn(elements: readonly Element[]): Thing[] {
  const things: Thing[] = [];
  const add = (value: unknown) => value && things.push(...listOf(value).filter(isThing));
  let charactersLeft = MOST_CHARACTERS;
  for (const source of jsonLdSources(elements)) {
    if (source.length > charactersLeft || !MENTIONS_A_FIELD.test(source)) continue;
    charactersLeft -= source.length;
    add(parseJsonLd(source) ?? parseJsonLd(mended(source)));
  }
  // What is added is visited in its turn.
  for (let index = 0; index < things.length && index < MOST_VALUES; index++) {
    const { '@graph': graph, mainEntity, publisher } = things[index] as Thing;
    add(graph);
    add(publisher);
    if (isThing(mainEntity)) add(mainEntity);
  }
  return things.slice(0, MOST_VALUES);
}

/** What a page's JSON-LD says about the page itself. */
export class LinkedData {
  private readonly things: Thing[];
  private readonly types: string[];
  private readonly subjects: Thing[] = [];

  constructor(elements: readonly Element[], title: string) {
    this.things = thingsIn(elements);
    this.types = this.things.map((thing) => typesOf(thing['@type']));
    const isListing = new Set(this.things.map(({ headline }) => headline).filter(Boolean)).size >= FEWEST_IN_A_LISTING;
    for (const pattern of PAGE_TYPES) {
      for (const [index, thing] of this.things.entries()) {
        const type = this.types[index] as string;
        if (!pattern.test(type)) continue;
        const mayBeAPart = (isListing && 'headline' in thing) || PART_TYPES.test(type);
        const name = mayBeAPart ? this.textOf(thing.headline ?? thing.name) : '';
        if (name !== null && title.includes(name)) this.subjects.push(thing);
      }
    }
  }

  /** Whether anything that the page describes is of such a type. */
  hasType(pattern: RegExp): boolean {
    return this.types.some((type) => pattern.test(type));
  }

  /** The first value of a property that `read` accepts. */
  first<Value>(property: string, read: (value: unknown) => Value | null): Value | null {
    return firstOf(this.subjects, (subject) => (subject[property] === undefined ? null : read(subject[property])));
  }

  /** The string that a value stands for: its own, its first item's, or that of its `property`, also by reference. */
  stringOf(value: unknown, property = 'name', stepsLeft = MOST_STEPS_TO_A_TEXT): string | null {
    if (typeof value === 'string') return value;
    if (stepsLeft === 0 || value === undefined) return null;
    const inner = Array.isArray(value) ? value[0] : this.propertyOf(value, property);
    return this.stringOf(inner ?? this.propertyOf(value, '@value'), property, stepsLeft - 1);
  }

  /** Generators often escape these strings as if they were HTML. */
  textOf(value: unknown): string | null {
    const text = this.stringOf(value);
    return shortField(text?.includes('&') && text.length <= LONGEST_SOURCE ? decodeHTML(text) : text);
  }

  isId(value: unknown): boolean {
    return typeof value === 'string' && this.things.some((thing) => thing['@id'] === value);
  }

  get siteName(): string | null {
    const sites = this.things.filter((_, at) => /WebSite\b/i.test(this.types[at] as string));
    return firstOf(sites, ({ name }) => this.textOf(name)) ?? this.first('publisher', (value) => this.textOf(value));
  }

  /** Things with the same `@id` are one. */
  propertyOf(value: unknown, property: string): unknown {
    if (!isThing(value)) return undefined;
    const id = value['@id'];
    if (value[property] !== undefined || id === undefined) return value[property];
    return this.things.find((thing) => thing['@id'] === id && thing[property] !== undefined)?.[property];
  }
}

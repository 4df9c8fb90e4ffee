// Reads schema.org data to a fixed depth, so that no nesting or cycle of references can cost more than its size.
import { decodeHTML } from 'entities/decode';
import type { Element } from '../../core/parse/tree.js';
import { firstOf, LONGEST_SOURCE, shortField } from './field-text.js';
import { jsonLdSources, mended, parseJsonLd } from './json-ld.js';

type Thing = Record<string, unknown>;

export type Agent = { name: string; isOrganisation: boolean };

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
/** Schema.org has hundreds of kinds of organisation, so any other type is one. */
const PERSON_TYPES = /^$|Person|Patient|Author|Thing/i;
const FEWEST_IN_A_LISTING = 3;

function isThing(value: unknown): value is Thing {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value.slice(0, MOST_VALUES) : [value];
}

function typesOf({ '@type': type }: Thing): string {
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

/** Generators often escape these strings as if they were HTML. */
function plain(text: string): string | null {
  return text.length > LONGEST_SOURCE ? null : shortField(text.includes('&') ? decodeHTML(text) : text);
}

/** What a page's JSON-LD says about the page itself. */
export class LinkedData {
  private readonly things: Thing[];
  private readonly subjects: Thing[] = [];

  constructor(elements: readonly Element[], title: string) {
    this.things = thingsIn(elements);
    const types = this.things.map(typesOf);
    const isListing = new Set(this.things.map(({ headline }) => headline).filter(Boolean)).size >= FEWEST_IN_A_LISTING;
    for (const pattern of PAGE_TYPES) {
      for (const [index, thing] of this.things.entries()) {
        const type = types[index] as string;
        if (!pattern.test(type)) continue;
        const mayBeAPart = (isListing && 'headline' in thing) || PART_TYPES.test(type);
        const name = mayBeAPart ? this.textOf(thing.headline ?? thing.name) : '';
        if (name !== null && title.includes(name)) this.subjects.push(thing);
      }
    }
  }

  /** Whether anything that the page describes is of such a type. */
  hasType(pattern: RegExp): boolean {
    return this.things.some((thing) => pattern.test(typesOf(thing)));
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

  textOf(value: unknown): string | null {
    const text = this.stringOf(value);
    return text === null ? null : plain(text);
  }

  /** The people and organisations in a value. */
  agentsOf(value: unknown): Agent[] {
    // A Role repeats the property that it stands in.
    const inner = (entry: unknown) =>
      listOf(this.propertyOf(entry, 'author') ?? this.propertyOf(entry, '@list') ?? entry);
    return listOf(listOf(value).flatMap(inner)).flatMap((item) => {
      const agent =
        typeof item === 'string' && this.things.some(({ '@id': id }) => id === item) ? { '@id': item } : item;
      const part = (property: string): string => this.textOf(this.propertyOf(agent, property)) ?? '';
      const isOrganisation = !PERSON_TYPES.test(typesOf({ '@type': this.propertyOf(agent, '@type') }));
      return listOf(this.propertyOf(agent, 'name') ?? agent).map((name) => ({
        name: this.textOf(name) ?? `${part('givenName')} ${part('familyName')}`.trim(),
        isOrganisation,
      }));
    });
  }

  get siteName(): string | null {
    return (
      firstOf(this.things, (thing) => (/WebSite\b/i.test(typesOf(thing)) ? this.textOf(thing.name) : null)) ??
      this.first('publisher', (value) => this.textOf(value))
    );
  }

  /** Things with the same `@id` are one. */
  private propertyOf(value: unknown, property: string): unknown {
    if (!isThing(value)) return undefined;
    const id = value['@id'];
    if (value[property] !== undefined || id === undefined) return value[property];
    return this.things.find((thing) => thing['@id'] === id && thing[property] !== undefined)?.[property];
  }
}

// Reads schema.org data to a fixed depth, so that no nesting or cycle of references can cost more than its size.
import { decodeHTML } from 'entities/decode';
import type { Element } from '../parse/tree.js';
import { firstOf, LONGEST_SOURCE, shortField } from './field-text.js';
import { jsonLdSources, parseJsonLd } from './json-ld.js';

type Thing = Record<string, unknown>;

const MOST_CHARACTERS = 500_000;
const MOST_VALUES = 100;
/** Breadcrumbs, offers and the like are most of all JSON-LD, and are not worth parsing. */
const MENTIONS_A_FIELD = /"(?:headline|author|date[PMC]\w+|uploadDate|publisher|image|WebSite|Person)"/;

/** The types that can stand for the page itself, best first. */
const PAGE_TYPES = [
  /(?:Article|Posting|Report)$/i,
  /(?:Recipe|HowTo|Question|Episode|CreativeWork|Blog|Course|Dataset)$/,
  /Page$/,
  /(?:Product|Review|VideoObject)$/,
];
/** These are as often a small part of a page, as are the articles of a listing. */
const PART_TYPES = /(?:Review|VideoObject)$/;
const FEWEST_IN_A_LISTING = 3;

function isThing(value: unknown): value is Thing {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value.slice(0, MOST_VALUES) : [value];
}

function hasType(thing: Thing, pattern: RegExp): boolean {
  return listOf(thing['@type']).some((type) => typeof type === 'string' && pattern.test(type));
}

function thingsIn(elements: readonly Element[]): Thing[] {
  const things: Thing[] = [];
  let charactersLeft = MOST_CHARACTERS;
  for (const json of jsonLdSources(elements)) {
    if (json.length > charactersLeft || !MENTIONS_A_FIELD.test(json)) continue;
    charactersLeft -= json.length;
    for (const top of listOf(parseJsonLd(json)).filter(isThing)) {
      for (const thing of [top, ...listOf(top['@graph'])].filter(isThing)) {
        things.push(thing);
        if (isThing(thing.mainEntity)) things.push(thing.mainEntity);
      }
    }
  }
  return things.slice(0, MOST_VALUES);
}

/** Generators often escape these strings as if they were HTML. */
export function jsonText(value: unknown): string | null {
  if (typeof value !== 'string' || value.length > LONGEST_SOURCE) return null;
  return shortField(value.includes('&') ? decodeHTML(value) : value);
}

/** What a page's JSON-LD says about the page itself. */
export class LinkedData {
  private readonly things: Thing[];
  private readonly subjects: Thing[];

  constructor(elements: readonly Element[], title: string) {
    this.things = thingsIn(elements);
    const isListing = new Set(this.things.map(({ headline }) => headline).filter(Boolean)).size >= FEWEST_IN_A_LISTING;
    const mayBeAPart = (thing: Thing): boolean => (isListing && 'headline' in thing) || hasType(thing, PART_TYPES);
    const isInTitle = (thing: Thing): boolean => {
      const name = jsonText(thing.headline ?? thing.name);
      return name !== null && title.includes(name);
    };
    const wholes = this.things.filter((thing) => !mayBeAPart(thing) || isInTitle(thing));
    this.subjects = PAGE_TYPES.flatMap((types) => wholes.filter((thing) => hasType(thing, types)));
  }

  /** The first value of a property that `read` accepts. */
  first<Value>(property: string, read: (value: unknown) => Value | null): Value | null {
    return firstOf(this.subjects, (subject) => (subject[property] === undefined ? null : read(subject[property])));
  }

  /** The strings in a value that is a string, a thing with one of these properties, a reference to one, or a list. */
  strings(value: unknown, properties: readonly string[]): string[] {
    return listOf(value).flatMap((item) => {
      if (!isThing(item)) return typeof item === 'string' ? [item] : [];
      const stringIn = (thing: Thing): string | null =>
        firstOf(properties, (name) => {
          const [text] = listOf(thing[name]);
          return typeof text === 'string' ? text : null;
        });
      const id = item['@id'];
      const sameThings = typeof id === 'string' ? this.things.filter((thing) => thing['@id'] === id) : [];
      return firstOf([item, ...sameThings], stringIn) ?? [];
    });
  }

  get siteName(): string | null {
    return (
      firstOf(this.things, (thing) => (hasType(thing, /WebSite$/i) ? jsonText(thing.name) : null)) ??
      this.first('publisher', (value) => jsonText(this.strings(value, ['name'])[0]))
    );
  }
}

import { authorReader, SAYS_BY } from './byline.js';
import type { Agent, LinkedData } from './linked-data.js';
import { type MetaTags, TAGS } from './meta-tags.js';
import { citedNames, declaredNames, MOST_AUTHORS, someOf, wholeName } from './names.js';
import type { Site } from './site.js';
import type { FieldSources } from './sources.js';

function linkedAuthors(data: LinkedData): string[] | null {
  const namesOf = ({ name, isOrganisation }: Agent) => (isOrganisation ? wholeName(name) : declaredNames(name));
  const read = (value: unknown) => someOf(data.agentsOf(value).flatMap(namesOf));
  return data.first('author', read) ?? data.first('creator', read);
}

function tagged(tags: MetaTags, names: string[], read = declaredNames): string[] | null {
  return tags.firstList(names, (contents) => someOf(contents.slice(0, MOST_AUTHORS).flatMap(read)));
}

/** Passes over the site's own name and login names, which are right only when the page has nothing better. */
function ifInFull(names: string[] | null, site: Site): string[] | null {
  const first = names?.[0];
  return first !== undefined && (names?.length !== 1 || (first.includes(' ') && !site.isCalled(first))) ? names : null;
}

export function readAuthors({ data, tags, nearby, page, site }: FieldSources, isDated: boolean): string[] | null {
  const stated = linkedAuthors(data);
  const byline = authorReader(page);
  const sure =
    ifInFull(stated, site) ??
    tagged(tags, TAGS.citedAuthor, citedNames) ??
    tagged(tags, TAGS.author) ??
    nearby.first('below', byline) ??
    nearby.first('above', byline);
  if (sure !== null) return sure;

  const owner = tagged(tags, TAGS.owner) ?? tagged(tags, TAGS.citedOwner, citedNames) ?? tagged(tags, TAGS.itemAuthor);
  // On other pages than posts, a name far from the headline is a customer's or an item's, unless its line says "By".
  const isPost = isDated || tags.has(TAGS.type, (type) => type === 'article');
  return ifInFull(owner, site) ?? nearby.first('end', isPost ? byline : SAYS_BY) ?? stated ?? owner;
}

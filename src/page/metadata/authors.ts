import { authorReader, personReader, SAYS_BY } from './byline.js';
import type { LinkedData } from './linked-data.js';
import { type MetaTags, TAGS } from './meta-tags.js';
import { citedNames, declaredNames, isLabel, MOST_AUTHORS, someOf, wholeName } from './names.js';
import type { Site } from './site.js';
import type { Sources } from './sources.js';

function linked(data: LinkedData, property: string): string[] | null {
  return data.first(property, (value) => {
    const names: string[] = [];
    for (const { name, isOrganisation } of data.agentsOf(value)) {
      names.push(...(isOrganisation ? wholeName(name) : declaredNames(name)));
    }
    return someOf(names);
  });
}

function tagged(tags: MetaTags, names: string[], read = declaredNames): string[] | null {
  return tags.firstList(names, (contents) => someOf(contents.slice(0, MOST_AUTHORS).flatMap(read)));
}

/** Passes over the site's own name and login names, which are right only when the page has nothing better. */
function ifInFull(names: string[] | null, site: Site): string[] | null {
  const first = names?.[0];
  return first !== undefined && (names?.length !== 1 || (first.includes(' ') && !site.isCalled(first))) ? names : null;
}

export function readAuthors({ data, tags, nearby, page, site }: Sources, isDated: boolean): string[] | null {
  const stated = linked(data, 'author');
  const byline = authorReader(page);
  const sure =
    ifInFull(stated, site) ??
    tagged(tags, TAGS.citedAuthor, citedNames) ??
    tagged(tags, TAGS.author) ??
    nearby.first('below', byline) ??
    nearby.first('above', byline);
  if (sure !== null) return sure;

  const owner = tagged(tags, TAGS.owner) ?? tagged(tags, TAGS.citedOwner, citedNames) ?? tagged(tags, TAGS.itemAuthor);
  const onCard = tags.has(TAGS.cardLabel, isLabel) ? tagged(tags, TAGS.cardData) : null;
  // On other pages than posts, a name far from the headline is a customer's or an item's, unless its line says "By".
  const isPost = isDated || tags.has(TAGS.type, (type) => type === 'article');
  return (
    ifInFull(owner, site) ??
    ifInFull(onCard, site) ??
    nearby.first('end', isPost ? byline : SAYS_BY) ??
    stated ??
    linked(data, 'creator') ??
    owner ??
    onCard ??
    tags.firstLike(/author(?:s|.?name)?$/i, (content) => someOf(declaredNames(content))) ??
    (isPost ? nearby.first('below', personReader(page)) : null)
  );
}

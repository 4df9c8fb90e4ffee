import { namesInClue } from './byline.js';
import { Says } from './clues.js';
import { firstOf } from './field-text.js';
import type { MetaTags } from './meta-tags.js';
import { citedNames, declaredNames, isLabel, MOST_AUTHORS, someOf, wholeName } from './names.js';
import type { Place } from './nearby.js';
import type { Sources } from './sources.js';

/** A post is a page that has a date, or calls itself an article. */
type AuthorSource = (sources: Sources, isPost: boolean) => string[] | null;

const SPECIFIC_TAGS = ['citation_author', 'parsely-author', 'sailthru.author', 'byl'];
/** These often name whoever runs the site. */
const GENERAL_TAGS = [
  'author',
  'authors',
  'article:author',
  'og:article:author',
  'og:author',
  'dc.creator',
  'dcterms.creator',
  'itemprop:author',
];
const CITING_TAG = /^(?:citation|dc)/;

function shown(place: Place): AuthorSource {
  return ({ nearby, page }, isPost) => {
    // On other pages, a name far from the headline is a customer's or an item's, unless its line says "By".
    const says = place === 'end' && !isPost ? Says.Nothing : Says.Author;
    return nearby.first(place, (clue) => namesInClue(clue, says, page));
  };
}

const linkToAPerson: AuthorSource = ({ nearby, page }, isPost) =>
  isPost ? nearby.first('below', (clue) => namesInClue(clue, Says.Person, page)) : null;

function linked(property: string): AuthorSource {
  return ({ data }) =>
    data.first(property, (value) =>
      someOf(
        data.agentsOf(value).flatMap(({ name, isOrganisation }) => (isOrganisation ? wholeName : declaredNames)(name)),
      ),
    );
}

function namesInTags(name: string, tags: MetaTags): string[] | null {
  const contents = tags.all(name).slice(0, MOST_AUTHORS);
  return contents.length === 0 ? null : someOf(contents.flatMap(CITING_TAG.test(name) ? citedNames : declaredNames));
}

function tagged(names: string[]): AuthorSource {
  return ({ tags }) => firstOf(names, (name) => namesInTags(name, tags));
}

const onTwitterCard: AuthorSource = ({ tags }) =>
  tags.all('twitter:label1').some(isLabel) ? namesInTags('twitter:data1', tags) : null;

/** Passes over the site's own name and login names, which are right only when the page has nothing better. */
function fullNames(source: AuthorSource): AuthorSource {
  return (sources, isPost) => {
    const names = source(sources, isPost) ?? [];
    return names.length > 1 || names.some((name) => name.includes(' ') && !sources.site.isCalled(name)) ? names : null;
  };
}

const AUTHORS: AuthorSource[] = [
  fullNames(linked('author')),
  tagged(SPECIFIC_TAGS),
  shown('below'),
  shown('above'),
  fullNames(tagged(GENERAL_TAGS)),
  fullNames(onTwitterCard),
  shown('end'),
  linked('author'),
  linked('creator'),
  tagged(GENERAL_TAGS),
  onTwitterCard,
  linkToAPerson,
];

export function readAuthors(sources: Sources, isDated: boolean): string[] {
  const isPost = isDated || sources.tags.all('og:type').includes('article');
  return firstOf(AUTHORS, (source) => source(sources, isPost)) ?? [];
}
